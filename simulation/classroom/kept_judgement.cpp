#include "simulation/classroom/kept_judgement.h"

#include <nlohmann/json.hpp>

#include "simulation/scenario/writer.h"

namespace idemsim {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Wording, english, chinese)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KeptCase, passed, words, scenario, intent)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KeptJudgement, error, notes, cases)

KeptJudgement keptFrom(const Mark& mark, const Catalogue& catalogue,
                       const Text::Translator& chinese) {
  const auto inBoth = [&](const Text& text) {
    return Wording{text.english(), text.translated(chinese)};
  };
  KeptJudgement kept{inBoth(mark.error), inBoth(sentences(mark.judgement.notes))};
  for (const JudgedCase& each : mark.judgement.cases) {
    kept.cases.push_back(
        {each.passed(), inBoth(sentences({sentences(each.misses), each.remark})),
         each.intent == IntentId::none ? "" : writeScenario(each.scenario, catalogue),
         each.intent});
  }
  return kept;
}

std::string writeJudgement(const KeptJudgement& judgement) {
  // A script's own error message may be any bytes.
  return nlohmann::json(judgement).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

KeptJudgement readJudgement(const std::string& text) {
  return text.empty() ? KeptJudgement() : nlohmann::json::parse(text).get<KeptJudgement>();
}

}  // namespace idemsim

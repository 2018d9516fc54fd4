#include "simulation/scenario/handler_code.h"

#include <algorithm>
#include <map>

#include "simulation/kernel/random.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/outline.h"

namespace idemsim {
namespace {

std::vector<CodeRemark> mistakesOf(const Scenario& scenario, const HandlerKeys& handler) {
  const std::string code = scenario[handler.code];
  std::vector<std::string> params;
  for (const Param& param : scenario.params) params.push_back(param.name);
  std::vector<CodeRemark> mistakes = mistakesIn(code, params);
  if (!mistakes.empty()) return mistakes;
  for (const ApiUse& use : surveyOf(code).uses) {
    if (use.entry->verb == Verb::effect && use.subject.empty()) continue;
    const Text why = whyCannotCall(scenario, handler.role, use.entry->verb, use.subject);
    if (!why.empty()) mistakes.push_back({use.line, why});
  }
  return mistakes;
}

// A look-up in a table that no line fills is easily taken for a look-up of what `write` wrote.
void addEmptyTables(const Scenario& scenario, const HandlerKeys& handler,
                    std::vector<CodeRemark>& doubts) {
  std::ptrdiff_t open = 0;
  std::map<std::string, std::ptrdiff_t> mentions;
  for (const HandlerKeys* each : kHandlers) {
    const CodeSurvey survey = surveyOf(scenario[each->code]);
    for (const std::string& text : survey.texts) ++mentions[text];
    for (const ApiUse& use : survey.uses) {
      if (use.entry->verb == Verb::row_get) --mentions[use.subject];
      if (use.entry->verb == Verb::row_insert && use.subject.empty()) ++open;
    }
  }
  for (const ApiUse& use : surveyOf(scenario[handler.code]).uses) {
    if (open > 0 || use.entry->verb != Verb::row_get || use.subject.empty() ||
        use.subject == kWriteEffect || mentions[use.subject] > 0)
      continue;
    doubts.push_back({use.line, Text::tr(R"(Nothing puts a row in "%1". Use db.insert, or )"
                                         R"(write{ table = "%1", row = key }.)")
                                    .arg(excerpt(use.subject))});
  }
}

}  // namespace

const HandlerKeys kServiceKeys{Role::service, "service", settings::service::kSteps,
                               settings::service::kCode, &Scenario::serviceOrigin};
const HandlerKeys kConsumerKeys{Role::consumer, "consumer", settings::consumer::kSteps,
                                settings::consumer::kCode, &Scenario::consumerOrigin};

const CodeOrigin* HandlerKeys::originIn(const Scenario& scenario) const {
  const CodeOrigin& read = scenario.*origin;
  return !read.file.empty() && read.hash == hashName(scenario[code]) ? &read : nullptr;
}

bool hasCode(const Scenario& scenario) {
  return kServiceKeys.isCodeIn(scenario) || kConsumerKeys.isCodeIn(scenario);
}

Problem problemInCode(const HandlerKeys& handler, const CodeOrigin* origin,
                      const CodeRemark& remark) {
  Problem problem{remark.message, std::string(handler.code.key)};
  if (remark.line == LineNumber::none) return problem;
  problem.lineOfCode = static_cast<int>(remark.line);
  problem.message = Text::tr("Line %1: %2").arg(problem.lineOfCode).arg(remark.message);
  if (origin == nullptr) return problem;
  problem.file = origin->file;
  problem.line = origin->firstLine + problem.lineOfCode - 1;
  return problem;
}

Text whyCannotCall(const Scenario& scenario, Role role, Verb verb, std::string_view effect) {
  if (verb == Verb::publish || verb == Verb::outbox) {
    if (role != Role::service) return Text::tr("Only the service can publish.");
    if (!scenario.isOn(settings::broker::kPart))
      return Text::tr("Publishing needs a broker. Add [broker].");
  }
  if ((verb == Verb::charge || (verb == Verb::effect && effect == kChargeEffect)) &&
      !scenario.isOn(settings::payment::kPart))
    return Text::tr("A charge needs a provider. Add [payment].");
  if (verb != Verb::effect || effect == kWriteEffect || effect == kChargeEffect ||
      std::ranges::count(scenario.ownEffects, effect) > 0)
    return {};
  const Text add = Text::tr(R"(Add [effect.%1], with at = "database" or at = "outside".)")
                       .arg(canonicalName(excerpt(effect)));
  return scenario.ownEffects.empty() ? add
                                     : sentences({unknownName(effect, scenario.ownEffects), add});
}

std::vector<Problem> conflictsInCode(const Scenario& scenario, const Catalogue& whole) {
  std::vector<Problem> found;
  if (!hasCode(scenario)) return found;
  for (const HandlerKeys* handler : kHandlers) {
    if (!handler->isCodeIn(scenario)) continue;
    const std::string key(handler->code.key);
    if (!whole.codeLayer())
      found.push_back({Text::tr("Code is a layer too, and there is no room for another."), key});
    if (handler->role == Role::consumer && !scenario.isOn(settings::broker::kPart))
      found.push_back({Text::tr("A consumer needs a broker. Add [broker]."), key});
    for (const CodeRemark& mistake : mistakesOf(scenario, *handler))
      found.push_back(problemInCode(*handler, handler->originIn(scenario), mistake));
  }
  for (const Section& table : whole.sections()) {
    if (table.ownName != kCodeLayer && table.ownName != "sleep") continue;
    found.push_back({Text::tr(R"("%1" already names a part of the system. Choose another name.)")
                         .arg(table.ownName),
                     std::string(table.name)});
  }
  return found;
}

std::vector<Problem> oversightsInCode(const Scenario& scenario, const Catalogue& whole) {
  std::vector<Problem> found;
  if (!hasCode(scenario)) return found;
  const Outline outline = outlineOf(scenario, whole);
  for (const HandlerKeys* handler : kHandlers) {
    if (!handler->isCodeIn(scenario)) continue;
    std::vector<CodeRemark> doubts = doubtsAbout(scenario[handler->code]);
    addEmptyTables(scenario, *handler, doubts);
    for (const ListedStep& step : outline.stepsOf(handler->role)) {
      if (!step.isUnwritten) continue;
      doubts.push_back(
          {{}, Text::tr(R"(Each intent needs "%1", and no line does that.)").arg(step.name)});
    }
    for (const CodeRemark& doubt : doubts)
      found.push_back(problemInCode(*handler, handler->originIn(scenario), doubt));
  }
  for (const LayerId layer : whole.layers()) {
    if (!outline.replaced.contains(layer) || outline.placements[layer]) continue;
    found.push_back({Text::tr("The handler's code takes its place."),
                     std::string(whole.defence(layer).table())});
  }
  return found;
}

}  // namespace idemsim

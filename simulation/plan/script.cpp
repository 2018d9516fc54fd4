#include "simulation/plan/script.h"

#include <map>

#include "simulation/kernel/problem.h"
#include "simulation/scenario/luck_format.h"

namespace idemsim {
namespace {

std::vector<ScriptedIntent> scriptedIntents(const Scenario& scenario) {
  using namespace settings::intent;
  const auto shared = [](IdKind kind, std::optional<std::int64_t> number) {
    return number ? Id::shared(kind, *number) : Id();
  };
  std::vector<ScriptedIntent> intents;
  // A request id is numbered by the first intent that uses its text.
  std::map<std::string, Id> ids{{"", Id()}};
  for (const Fields& each : scenario.intents()) {
    const Id requestId =
        ids.emplace(each[kRequestId], Id::shared(IdKind::request, std::ssize(intents) + 1))
            .first->second;
    const TokenKind token =
        scenario.isOn(settings::scheduler::kPart) ? TokenKind::own : each[kToken];
    Due due = token == TokenKind::stolen ? Due::stolen_token : Due::once;
    if (each[kMistake]) due = Due::mistaken;
    if (each[kOrder] == OrderStatus::cancelled) due = Due::cancelled;
    intents.push_back({Instant(each[kAt]), each[kClicks], each[kReloads],
                       shared(IdKind::user, each[kUser]), shared(IdKind::item, each[kItem]),
                       requestId, token, due});
  }
  return intents;
}

}  // namespace

Script scriptOf(const Scenario& scenario, const Legend& legend) {
  const auto pointNamed = [&](const std::string& name) {
    if (const std::optional<PointId> point = legend.pointNamed(name)) return *point;
    throw BadInput(Text::tr(R"("%1" is no step of this system.)").arg(name));
  };
  Script script{scriptedIntents(scenario), {}, {}};
  for (const TypedDraw& draw : parseLuck(scenario[settings::traffic::kLuck])) {
    const PointId point = draw.point.empty() ? PointId{} : pointNamed(draw.point);
    script.draws.push_back({{point, draw.purpose, draw.nth}, draw.rank});
  }
  for (const Fields& each : scenario.faults()) {
    using namespace settings::fault;
    script.faults.push_back({static_cast<IntentId>(each[kIntent]), each[kKind],
                             pointNamed(each[kPoint]), each[kNth], each[kFor]});
  }
  for (const Fields& each : scenario.incidents()) {
    using namespace settings::incident;
    script.incidents.push_back({each[kKind], Instant(each[kAt]), each[kFor], each[kLoseLast],
                                static_cast<Pod>(each[kNode].value_or(0))});
  }
  return script;
}

}  // namespace idemsim

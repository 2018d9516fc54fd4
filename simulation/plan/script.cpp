#include "simulation/plan/script.h"

#include <map>

#include "simulation/kernel/problem.h"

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
    if (each[kOrder] == OrderStatus::cancelled) due = Due::cancelled;
    intents.push_back({Instant(each[kAt]), each[kClicks], each[kReloads],
                       shared(IdKind::user, each[kUser]), shared(IdKind::item, each[kItem]),
                       requestId, token, due});
  }
  return intents;
}

}  // namespace

Script scriptOf(const Scenario& scenario, const Legend& legend) {
  Script script{scriptedIntents(scenario), {}, {}};
  for (const Fields& each : scenario.faults()) {
    using namespace settings::fault;
    const std::optional<PointId> point = legend.pointNamed(each[kPoint]);
    if (!point) throw BadInput(Text::tr(R"("%1" is no step of this system.)").arg(each[kPoint]));
    script.faults.push_back(
        {static_cast<IntentId>(each[kIntent]), each[kKind], *point, each[kNth], each[kFor]});
  }
  for (const Fields& each : scenario.incidents()) {
    using namespace settings::incident;
    script.incidents.push_back({each[kKind], Instant(each[kAt]), each[kFor], each[kLoseLast],
                                static_cast<Pod>(each[kNode].value_or(0))});
  }
  return script;
}

}  // namespace idemsim

#include "tests/handlers/scripts.h"

#include "simulation/world/run.h"
#include "tests/support/scenarios.h"

namespace idemsim::test {

Scenario handlerOf(std::string_view body, std::string_view toml,
                   const std::vector<std::string>& assignments) {
  std::vector<std::string> all{"service.code=function handle(req)\n" + std::string(body) +
                               "\nend\n"};
  all.insert(all.end(), assignments.begin(), assignments.end());
  return scenarioFrom(toml, all);
}

std::string endOfHandler(std::string_view body, std::string_view toml,
                         const std::vector<std::string>& assignments) {
  try {
    return std::string(
        describe(metricsFrom(handlerOf(body, toml, assignments)).worstOutcome()).name);
  } catch (const BadInput& bad) {
    return "mistake: " + bad.problems().front().message.english();
  } catch (const LimitPassed& limit) {
    return std::string("stopped: ") + limit.what();
  }
}

}  // namespace idemsim::test

#include "simulation/scenario/file_assignment.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "simulation/kernel/words.h"
#include "simulation/scenario/overrides.h"

namespace idemsim {

const HandlerKeys* handlerOfFileKey(std::string_view key) {
  const auto* const handler = std::ranges::find_if(kHandlers, [&](const HandlerKeys* each) {
    return canonicalName(key) == fmt::format("{}.{}", each->table, kCodeFileKey);
  });
  return handler != kHandlers.end() ? *handler : nullptr;
}

void applyAssignmentOrFile(Scenario& scenario, const Catalogue& catalogue,
                           const std::string& assignment, const CodeFiles& files) {
  const std::vector<std::string> sides = split(assignment, "=");
  const HandlerKeys* handler = sides.size() == 2 ? handlerOfFileKey(sides[0]) : nullptr;
  if (handler == nullptr) return applyAssignment(scenario, catalogue, assignment);
  readCodeFile(scenario, *handler, files, sides[1]);
}

}  // namespace idemsim

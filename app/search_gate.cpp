#include "app/search_gate.h"

#include <algorithm>

#include "app/console.h"

namespace idemsim {

std::vector<CheckedCase> SearchGate::cases(const SearchResult& result) const {
  std::vector<CheckedCase> all;
  for (auto harm = kOutcomes.rbegin(); isHarm(*harm); ++harm) {
    if (!failsOn.contains(*harm)) continue;
    CheckedCase& checked = all.emplace_back();
    checked.name = describe(*harm).name;
    for (const Finding& way : result.waysTo(*harm)) {
      if (!fails(way)) continue;
      checked.status = ExitCode::failed;
      checked.messages.push_back(spoken(way.summary()));
    }
  }
  if (strict) {
    const bool complete = result.exhausted() && result.cutShort == 0;
    all.push_back({"complete",
                   complete ? ExitCode::done : ExitCode::limit_passed,
                   {spoken(result.coverage())}});
  }
  return all;
}

ExitCode SearchGate::status(const SearchResult& result) const {
  ExitCode highest = ExitCode::done;
  for (const CheckedCase& each : cases(result)) highest = std::max(highest, each.status);
  return highest;
}

}  // namespace idemsim

#include "simulation/world/faults.h"

#include <algorithm>

namespace idemsim {

void Faults::start(const Plan& plan, const Script& script) {
  plan_ = &plan;
  faults_.clear();
  for (const ScriptedFault& fault : script.faults) faults_.push_back({fault, faults_.size()});
  std::ranges::sort(faults_, {},
                    [](const ArmedFault& each) { return std::pair(each.intent, each.entry); });
}

std::span<ArmedFault> Faults::of(IntentId intent) {
  const auto range = std::ranges::equal_range(faults_, intent, {}, &ArmedFault::intent);
  return {range.begin(), range.end()};
}

std::vector<std::size_t> Faults::unfired() const {
  std::vector<std::size_t> entries;
  for (const ArmedFault& fault : faults_) {
    if (!fault.fired) entries.push_back(fault.entry);
  }
  std::ranges::sort(entries);
  return entries;
}

}  // namespace idemsim

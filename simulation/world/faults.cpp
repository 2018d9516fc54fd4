#include "simulation/world/faults.h"

#include <algorithm>

namespace idemsim {

void Faults::start(const Plan& plan, const Script& script) {
  plan_ = &plan;
  draws_ = &script.draws;
  faults_.clear();
  for (const ScriptedFault& fault : script.faults) faults_.push_back({fault, faults_.size()});
  std::ranges::sort(faults_, {},
                    [](const ArmedFault& each) { return std::pair(each.intent, each.entry); });
}

std::span<ArmedFault> Faults::of(IntentId intent) {
  const auto range = std::ranges::equal_range(faults_, intent, {}, &ArmedFault::intent);
  return {range.begin(), range.end()};
}

double Faults::rankAt(DrawSite site, Dice dice, Chance chance) {
  constexpr double kLeastRank = 0x1p-53;
  const auto fixed = std::ranges::find(*draws_, site, &FixedDraw::site);
  if (fixed == draws_->end()) return dice.uniform(site.purpose);
  // A delay has no quantile at 0 or 1.
  return std::clamp(fixed->rank, chance.share > 0 ? 0 : kLeastRank, 1 - kLeastRank);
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

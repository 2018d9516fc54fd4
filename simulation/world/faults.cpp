#include "simulation/world/faults.h"

#include <algorithm>

namespace idemsim {

Faults::Faults(const Scenario& scenario, const Catalogue& catalogue) {
  for (const Fields& fault : scenario.faults()) {
    const std::optional<PointId> point = catalogue.pointNamed(fault[settings::fault::kPoint]);
    faults_.push_back({static_cast<IntentId>(fault[settings::fault::kIntent]),
                       fault[settings::fault::kKind], point.value_or(PointId{}),
                       fault[settings::fault::kNth], fault[settings::fault::kFor], faults_.size()});
  }
  std::ranges::stable_sort(faults_, {}, &ScriptedFault::intent);
  pointHashes_.reserve(catalogue.points().size());
  for (const PointSpec& point : catalogue.points()) pointHashes_.push_back(hashName(point.name));
}

std::span<ScriptedFault> Faults::of(IntentId intent) {
  const auto range = std::ranges::equal_range(faults_, intent, {}, &ScriptedFault::intent);
  return {range.begin(), range.end()};
}

std::vector<std::size_t> Faults::unfired() const {
  std::vector<std::size_t> entries;
  for (const ScriptedFault& fault : faults_) {
    if (!fault.fired) entries.push_back(fault.entry);
  }
  std::ranges::sort(entries);
  return entries;
}

}  // namespace idemsim

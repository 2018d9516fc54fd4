#pragma once

#include <optional>

#include "simulation/scenario/changes.h"
#include "simulation/sweep/recommendation.h"

namespace idemsim {

// The one cell to choose, among those that meet the goals under both tails: the scenario's present
// values if they do; else the middle of the longest range, and of equally long ones the least
// harmful.
std::optional<std::size_t> recommendedCell(const Tuning& tuning, const Scenario& scenario,
                                           const Catalogue& catalogue);

// What would differ if the scenario took the cell's values.
std::vector<SettingChange> changesForCell(const SweepPlan& plan, std::size_t cell,
                                          const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim

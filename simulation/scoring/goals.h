#pragma once

#include <optional>
#include <vector>

#include "simulation/scenario/metric_table.h"

namespace idemsim {

// A metric with no value meets no goal.
bool meets(const Goal& goal, std::optional<double> value);

struct GoalResult {
  Goal goal;
  Reading reading;
  bool met = false;

  // "outcomes.lost is 2; expected 0."
  Text describe() const;
};

std::vector<GoalResult> judgeGoals(const std::vector<Goal>& goals, const Metrics& metrics,
                                   const Catalogue& catalogue);

}  // namespace idemsim

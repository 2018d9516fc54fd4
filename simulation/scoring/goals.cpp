#include "simulation/scoring/goals.h"

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/goal_format.h"

namespace idemsim {

bool meets(const Goal& goal, std::optional<double> value) {
  return value && *value >= goal.min.value_or(*value) && *value <= goal.max.value_or(*value);
}

Text GoalResult::describe() const {
  const Text pattern = reading.value ? Text::tr("%1 is %3; expected %2.")
                                     : Text::tr("%1 has no value in this run; expected %2.");
  return pattern.arg(goal.metric)
      .arg(describeBounds(goal))
      .arg(formatNumber(reading.value.value_or(0)));
}

std::vector<GoalResult> judgeGoals(const std::vector<Goal>& goals, const Metrics& metrics,
                                   const Catalogue& catalogue) {
  std::vector<GoalResult> results;
  for (const Goal& goal : goals) {
    const std::optional<MetricSpec> metric = findMetric(catalogue, goal.metric);
    const Reading reading = metric ? metric->read(metrics) : Reading{};
    results.push_back({goal, reading, meets(goal, reading.value)});
  }
  return results;
}

}  // namespace idemsim

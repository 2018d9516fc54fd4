#pragma once

#include <string>
#include <string_view>

#include "simulation/scenario/catalogue.h"
#include "simulation/scenario/metric_table.h"
#include "simulation/scenario/raw_value.h"

namespace idemsim {

// A value, or a table with `min`, `max` or both. Throws BadInput.
Goal parseGoal(const Catalogue& catalogue, std::string_view metric, const RawValue& raw,
               const GoalTable& table = kExpectTable);

// One bound as a person would type it: "0.1%", "8s", "256MB".
std::string typedBound(MetricUnit unit, double bound);
// "3", or "{ min = 1, max = 5 }".
std::string tomlGoal(const Goal& goal, const GoalTable& table = kExpectTable);
// "3", "at most 5", "from 1 to 5".
Text describeBounds(const Goal& goal);

// Replaces the goal on the same metric, or adds it.
void putGoal(Scenario& scenario, Goal goal, const GoalTable& table = kExpectTable);
// Null if no table of goals has this name.
const GoalTable* goalTableNamed(std::string_view name);

}  // namespace idemsim

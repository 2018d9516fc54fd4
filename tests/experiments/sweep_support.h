#pragma once

#include <string>
#include <vector>

#include "simulation/sweep/sweep_advice.h"
#include "tests/support/scenarios.h"

namespace idemsim::test {

inline SweepPlan sweepPlanFrom(std::string_view toml, const std::vector<std::string>& axes,
                               const std::vector<std::string>& assignments = {}) {
  Scenario scenario = scenarioFrom(toml, assignments);
  putSweep(scenario, axes);
  return planSweep(scenario, standardCatalogue());
}

inline Interval intervalAt(const SweepResult& sweep, std::size_t cell, std::string_view path) {
  return sweep.cells.at(cell)->estimate(path).value_or(Estimate{{-1, -1, -1}}).interval;
}

// The message of the BadInput that `action` throws, or "accepted".
template <class Action>
std::string refusalBy(const Action& action) {
  try {
    action();
  } catch (const BadInput& bad) {
    return bad.what();
  }
  return "accepted";
}

}  // namespace idemsim::test

#pragma once

// Whether a scenario, as it is, meets its goals.

#include <string>
#include <vector>

#include "simulation/odds/odds.h"
#include "simulation/odds/verdict.h"
#include "simulation/replay/run_record.h"

namespace idemsim {

struct JudgedGoal {
  Goal goal;
  GoalVerdict verdict = GoalVerdict::undecided;
  Text figure{};  // With its interval, and the runs that it rests on if those are not the odds'.
};

// A share of intents is judged by the odds, if there are any. Any other goal is judged as in a
// sweep's cell: by `sweep.runs` runs, or as many as `mostIntents` allows. Throws Cancelled.
std::vector<JudgedGoal> judgedGoals(const RunRecord& record, const Odds* odds,
                                    std::int64_t mostIntents, const Control& control);

// "shares.lost"
std::string shareMetricOf(Outcome outcome);

}  // namespace idemsim

#pragma once

// From a sweep's cells to an answer: which values meet the goals, and how far that can be trusted.

#include <cstddef>
#include <optional>
#include <vector>

#include "simulation/sweep/sweep.h"

namespace idemsim {

// Neighbouring values of the first axis that meet the goals, at one value of the second. On an axis
// with no order, each value stands alone.
struct GoodRange {
  std::size_t row = 0;
  std::vector<std::size_t> cells;  // From least to most.
  // The cells that are not met just past each end; none where the sweep itself ends.
  std::optional<std::size_t> below{};
  std::optional<std::size_t> above{};
};

// What was met at first is undecided if fresh seeds do not meet it too.
GoalVerdict verdictAt(const SweepResult& sweep, std::size_t cell);
bool holdsAt(const SweepResult& sweep, std::size_t cell);
// The fresh runs of a cell that was met at first and has them, or else its first.
const SweepCell& decidingRuns(const SweepResult& sweep, std::size_t cell);
// The `sweep.runs` that should decide each undecided cell that an allowed number can decide.
std::optional<std::int64_t> runsToDecide(const SweepResult& sweep);
// None if there are no goals.
std::vector<GoodRange> goodRanges(const SweepResult& sweep);

// Runs each range's ends on fresh seeds. An end that is not met there is given up and its
// neighbour tried, since picking the last value that passed favours one that passed by luck.
void confirmRanges(SweepResult& sweep, const Catalogue& catalogue, const SweepOptions& options);

// A confirmed sweep. If it has goals and rests on an assumed tail, the same under the other tail.
struct Tuning {
  SweepResult sweep;
  std::optional<SweepResult> otherTail{};
  Text otherTailFailure{};  // The limit that the other tail passed, in place of its result.
};

// `options.onCell` hears of the first sweep's cells only. Runs are taken from `earlier`, which must
// differ in nothing but its goals. Throws Cancelled or LimitPassed.
Tuning runTuning(const SweepPlan& plan, const Catalogue& catalogue,
                 const SweepOptions& options = {}, const Tuning* earlier = nullptr);

}  // namespace idemsim

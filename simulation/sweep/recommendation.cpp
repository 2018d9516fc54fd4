#include "simulation/sweep/recommendation.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "simulation/odds/randomness.h"

namespace idemsim {
namespace {

bool restsOnAssumedTail(const SweepPlan& plan, const Catalogue& catalogue) {
  const bool tailIsVaried =
      std::ranges::any_of(plan.axes, [](const Axis& axis) { return axis.key.ends_with(".tail"); });
  if (plan.goals.empty() || tailIsVaried) return false;
  for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
    if (!delaysWithTails(plan.scenarioOf(cell, 0, catalogue), catalogue).empty()) return true;
  }
  return false;
}

SweepResult judgedAgain(const SweepResult& earlier, const SweepPlan& plan,
                        const Catalogue& catalogue, const SweepOptions& options) {
  SweepResult sweep(plan);
  const auto judgeAll = [&](const std::vector<SharedCell>& from, std::vector<SharedCell>& to,
                            std::size_t firstRun, const SweepOptions& stage) {
    std::vector<std::size_t> cells;
    std::vector<SharedCell> results;
    for (std::size_t cell = 0; cell < from.size(); ++cell) {
      if (!from[cell]) continue;
      cells.push_back(cell);
      results.push_back(from[cell]);
    }
    results = judgeCells(plan, cells, results, firstRun, catalogue, {stage.jobs, stage.control});
    for (std::size_t i = 0; i < cells.size(); ++i) to[cells[i]] = results[i];
  };
  judgeAll(earlier.cells, sweep.cells, 0, forStage(options, 0, 0.8));
  judgeAll(earlier.fresh, sweep.fresh, plan.runs, forStage(options, 0.8, 1));
  return sweep;
}

SweepResult runConfirmed(const SweepPlan& plan, const Catalogue& catalogue,
                         const SweepOptions& options, const SweepResult* earlier) {
  if (earlier != nullptr) {
    SweepResult sweep = judgedAgain(*earlier, plan, catalogue, forStage(options, 0, 0.5));
    for (std::size_t i = 0; options.onCell && i < sweep.cells.size(); ++i) {
      options.onCell(i, sweep.cells[i]);
    }
    confirmRanges(sweep, catalogue, forStage(options, 0.5, 1));
    return sweep;
  }
  const auto cells = static_cast<double>(plan.cellCount());
  const double likelyEnds =
      plan.goals.empty() ? 0 : std::min(cells, 2 * static_cast<double>(plan.rowCount()));
  const double share = cells / (cells + likelyEnds);
  SweepResult sweep = runSweep(plan, catalogue, forStage(options, 0, share));
  confirmRanges(sweep, catalogue, forStage(options, share, 1));
  return sweep;
}

}  // namespace

GoalVerdict verdictAt(const SweepResult& sweep, std::size_t cell) {
  if (!sweep.cells[cell]) return GoalVerdict::undecided;
  const GoalVerdict first = sweep.cells[cell]->verdict();
  const bool isDoubted =
      first == GoalVerdict::met && sweep.fresh[cell] && sweep.fresh[cell]->verdict() != first;
  return isDoubted ? GoalVerdict::undecided : first;
}

bool holdsAt(const SweepResult& sweep, std::size_t cell) {
  return verdictAt(sweep, cell) == GoalVerdict::met;
}

const SweepCell& decidingRuns(const SweepResult& sweep, std::size_t cell) {
  const bool isConfirmed = sweep.cells[cell]->verdict() == GoalVerdict::met && sweep.fresh[cell];
  return isConfirmed ? *sweep.fresh[cell] : *sweep.cells[cell];
}

std::optional<std::int64_t> runsToDecide(const SweepResult& sweep) {
  constexpr double kMostRuns = 10'000;
  std::optional<std::int64_t> runs;
  for (std::size_t cell = 0; cell < sweep.cells.size(); ++cell) {
    if (!sweep.cells[cell] || verdictAt(sweep, cell) != GoalVerdict::undecided) continue;
    const SweepCell& result = decidingRuns(sweep, cell);
    const std::optional<double> intents = result.intentsToDecide(sweep.plan.goals);
    if (!intents || sweep.plan.goals.empty()) continue;
    const double needed = std::max(2 * result.runs, *intents / result.intents);
    const double step = std::pow(10, std::floor(std::log10(needed)));
    const double rounded = std::ceil(needed / step) * step;
    if (rounded <= kMostRuns) runs = std::max(runs.value_or(0), static_cast<std::int64_t>(rounded));
  }
  return runs;
}

std::vector<GoodRange> goodRanges(const SweepResult& sweep) {
  const SweepPlan& plan = sweep.plan;
  std::vector<GoodRange> ranges;
  if (plan.goals.empty()) return ranges;
  const bool ordered = plan.axes.front().isOrdered();
  const std::vector<std::size_t> columns = plan.axes.front().ascending();
  for (std::size_t row = 0; row < plan.rowCount(); ++row) {
    std::optional<std::size_t> previous;
    for (const std::size_t column : columns) {
      const std::size_t cell = plan.cellAt(column, row);
      const bool open = previous && holdsAt(sweep, *previous);
      if (holdsAt(sweep, cell)) {
        if (!open) ranges.push_back({row, {}, previous});
        ranges.back().cells.push_back(cell);
      } else if (open) {
        ranges.back().above = cell;
      }
      if (ordered) previous = cell;
    }
  }
  return ranges;
}

void confirmRanges(SweepResult& sweep, const Catalogue& catalogue, const SweepOptions& options) {
  // How many rounds it takes is not known, so each fills most of what the last one left.
  constexpr double kLeftForLaterRounds = 0.1;
  for (double left = 1;; left *= kLeftForLaterRounds) {
    std::set<std::size_t> ends;
    for (const GoodRange& range : goodRanges(sweep)) {
      ends.insert({range.cells.front(), range.cells.back()});
    }
    std::erase_if(ends, [&](std::size_t cell) { return sweep.fresh[cell] != nullptr; });
    if (ends.empty()) return;
    const std::vector<std::size_t> cells(ends.begin(), ends.end());
    const SweepOptions round =
        forStage({options.jobs, options.control}, 1 - left, 1 - left * kLeftForLaterRounds);
    const auto results = runCells(sweep.plan, cells, sweep.plan.runs, catalogue, round);
    for (std::size_t i = 0; i < cells.size(); ++i) sweep.fresh[cells[i]] = results[i];
  }
}

Tuning runTuning(const SweepPlan& plan, const Catalogue& catalogue, const SweepOptions& options,
                 const Tuning* earlier) {
  const bool bothTails = restsOnAssumedTail(plan, catalogue);
  Tuning tuning{runConfirmed(plan, catalogue, forStage(options, 0, bothTails ? 0.5 : 1),
                             earlier != nullptr ? &earlier->sweep : nullptr)};
  if (!bothTails) return tuning;
  SweepPlan swapped = plan;
  swapped.tails = Tails::swapped;
  try {
    tuning.otherTail =
        runConfirmed(swapped, catalogue, forStage({options.jobs, options.control}, 0.5, 1),
                     earlier != nullptr && earlier->otherTail ? &*earlier->otherTail : nullptr);
  } catch (const LimitPassed& passed) {
    tuning.otherTailFailure = passed.message();
  }
  return tuning;
}

}  // namespace idemsim

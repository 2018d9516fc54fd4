#pragma once

// Runs every cell of a plan several times, on all cores. The result does not depend on how many.
//
//   putSweep(scenario, {"lock.ttl=1s..30s:8:log"});
//   const SweepResult result = runSweep(planSweep(scenario, catalogue), catalogue);

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "simulation/kernel/parallel.h"
#include "simulation/sweep/sweep_cell.h"
#include "simulation/sweep/sweep_plan.h"

namespace idemsim {

using SharedCell = std::shared_ptr<const SweepCell>;

struct SweepResult {
  explicit SweepResult(SweepPlan planned)
      : plan(std::move(planned)), cells(plan.cellCount()), fresh(plan.cellCount()) {}

  // The standard metrics, and the causes that occurred in any cell or that a goal names.
  std::vector<MetricSpec> metrics(const Catalogue& catalogue) const;

  SweepPlan plan;
  std::vector<SharedCell> cells;  // Null until a cell is done.
  std::vector<SharedCell> fresh;  // The same cells on the seeds that follow, where they were run.
};

struct SweepOptions {
  Jobs jobs = Jobs::all;
  Control control{};
  // Called as each cell is done, and again if its odds are found, from one thread at a time.
  std::function<void(std::size_t cell, const SharedCell& result)> onCell{};
};

// Throws Cancelled, or LimitPassed with the cell's name and seed.
SweepResult runSweep(const SweepPlan& plan, const Catalogue& catalogue,
                     const SweepOptions& options = {});

// The same cells under the plan's goals, with the odds of any harm that is too rare for their runs.
std::vector<SharedCell> judgeCells(const SweepPlan& plan, const std::vector<std::size_t>& cells,
                                   std::vector<SharedCell> results, std::size_t firstRun,
                                   const Catalogue& catalogue, const SweepOptions& options);

// The options for one stage, whose progress fills its own stretch of the whole.
SweepOptions forStage(SweepOptions options, double from, double to);

// Some of the cells, in the order asked for, from run number `firstRun` on.
std::vector<SharedCell> runCells(const SweepPlan& plan, const std::vector<std::size_t>& cells,
                                 std::size_t firstRun, const Catalogue& catalogue,
                                 const SweepOptions& options);

}  // namespace idemsim

#include "simulation/sweep/sweep.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <set>

#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

// A cell's runs are kept only until its last one ends, so memory follows the number of cells.
struct CellUnderWay {
  std::vector<RunResult> runs;
  std::size_t finished = 0;
};

RunResult runNamingCell(const Scenario& scenario, const std::string& cellName,
                        const Catalogue& catalogue, const Control& control) {
  try {
    return runScenario(scenario, catalogue, {.control = control.withoutProgress()});
  } catch (const LimitPassed& passed) {
    throw LimitPassed(Text::tr("At %1, with seed %2: %3")
                          .arg(cellName)
                          .arg(scenario[settings::kSeed])
                          .arg(passed.message()));
  }
}

}  // namespace

std::vector<MetricSpec> SweepResult::metrics(const Catalogue& catalogue) const {
  const Catalogue& whole = catalogue.of(plan.base);
  std::set<std::string> causes;
  const auto note = [&](const std::string& path) {
    if (isOfCause(path)) causes.insert(path);
  };
  for (const Goal& goal : plan.base.goals) note(goal.metric);
  for (const SharedCell& cell : cells) {
    if (!cell) continue;
    for (const auto& [path, estimate] : cell->estimates) note(path);
  }
  std::vector<MetricSpec> all = standardMetrics(whole);
  for (const std::string& path : causes) {
    if (auto metric = findMetric(whole, path)) all.push_back(std::move(*metric));
  }
  return all;
}

std::vector<SharedCell> runCells(const SweepPlan& plan, const std::vector<std::size_t>& cells,
                                 std::size_t firstRun, const Catalogue& catalogue,
                                 const SweepOptions& options) {
  std::vector<CellUnderWay> underWay(cells.size());
  std::vector<SharedCell> done(cells.size());
  std::mutex mutex;
  forEachIndex(cells.size() * plan.runs, options.jobs, options.control, [&](std::size_t index) {
    const std::size_t slot = index / plan.runs;
    const std::size_t run = index % plan.runs;
    const Scenario scenario = plan.scenarioOf(cells[slot], firstRun + run, catalogue);
    RunResult result =
        runNamingCell(scenario, plan.nameOf(cells[slot]), catalogue, options.control);

    CellUnderWay& cell = underWay[slot];
    {
      const std::scoped_lock lock(mutex);
      cell.runs.resize(plan.runs);
      cell.runs[run] = std::move(result);
      if (++cell.finished < plan.runs) return;
    }
    const std::vector<RunResult> runs = std::move(cell.runs);
    done[slot] = std::make_shared<const SweepCell>(summariseCell(scenario, catalogue, runs));
    const std::scoped_lock lock(mutex);
    if (options.onCell) options.onCell(cells[slot], done[slot]);
  });
  return done;
}

SweepResult runSweep(const SweepPlan& plan, const Catalogue& catalogue,
                     const SweepOptions& options) {
  std::vector<std::size_t> every(plan.cellCount());
  std::iota(every.begin(), every.end(), 0);
  SweepResult result(plan);
  result.cells = runCells(plan, every, 0, catalogue, options);
  return result;
}

}  // namespace idemsim

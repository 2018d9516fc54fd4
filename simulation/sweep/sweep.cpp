#include "simulation/sweep/sweep.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <set>

#include "simulation/scenario/settings.h"
#include "simulation/sweep/rare_harm.h"

namespace idemsim {
namespace {

// A cell's runs are kept only until its last one ends, so memory follows the number of cells.
struct CellUnderWay {
  std::vector<std::vector<RunResult>> runs;  // Of each variant.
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
  for (const Goal& goal : plan.goals) note(goal.metric);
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

SweepOptions forStage(SweepOptions options, double from, double to) {
  options.control.progress = [whole = options.control, from, to](double done) {
    whole.report(from + (to - from) * done);
  };
  return options;
}

std::vector<SharedCell> judgeCells(const SweepPlan& plan, const std::vector<std::size_t>& cells,
                                   std::vector<SharedCell> results, std::size_t firstRun,
                                   const Catalogue& catalogue, const SweepOptions& options) {
  std::mutex mutex;
  forEachIndex(cells.size(), options.jobs, options.control, [&](std::size_t slot) {
    const Scenario scenario = plan.scenarioOf(cells[slot], firstRun, catalogue);
    SweepCell cell = *results[slot];
    cell.judge(scenario, plan.goals);
    const bool isRare = needsOdds(cell, scenario, catalogue, plan.goals);
    if (isRare)
      cell = withOdds(cell, scenario, catalogue, plan.goals, options.control.withoutProgress());
    results[slot] = std::make_shared<const SweepCell>(std::move(cell));
    const std::scoped_lock lock(mutex);
    if (isRare && options.onCell) options.onCell(cells[slot], results[slot]);
  });
  return results;
}

std::vector<SharedCell> runCells(const SweepPlan& plan, const std::vector<std::size_t>& cells,
                                 std::size_t firstRun, const Catalogue& catalogue,
                                 const SweepOptions& options) {
  const double forRuns = plan.goals.empty() ? 1 : 0.7;
  std::vector<CellUnderWay> underWay(cells.size());
  std::vector<SharedCell> done(cells.size());
  std::mutex mutex;
  const Control control = forStage(options, 0, forRuns).control;
  forEachIndex(cells.size() * plan.runs, options.jobs, control, [&](std::size_t index) {
    const std::size_t slot = index / plan.runs;
    const std::size_t run = index % plan.runs;
    const Scenario scenario = plan.scenarioOf(cells[slot], firstRun + run, catalogue);
    std::vector<RunResult> results;
    for (const Scenario& variant : variantsOf(scenario))
      results.push_back(runNamingCell(variant, plan.nameOf(cells[slot]), catalogue, control));

    CellUnderWay& cell = underWay[slot];
    {
      const std::scoped_lock lock(mutex);
      cell.runs.resize(results.size());
      for (std::size_t variant = 0; variant < results.size(); ++variant) {
        cell.runs[variant].resize(plan.runs);
        cell.runs[variant][run] = std::move(results[variant]);
      }
      if (++cell.finished < plan.runs) return;
    }
    SweepCell summary = summariseCell(scenario, catalogue, std::exchange(cell.runs, {}));
    summary.judge(scenario, plan.goals);
    done[slot] = std::make_shared<const SweepCell>(std::move(summary));
    const std::scoped_lock lock(mutex);
    if (options.onCell) options.onCell(cells[slot], done[slot]);
  });
  if (plan.goals.empty()) return done;
  return judgeCells(plan, cells, std::move(done), firstRun, catalogue,
                    forStage(options, forRuns, 1));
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

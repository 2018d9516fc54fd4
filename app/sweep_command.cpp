#include "app/commands.h"
#include "app/console.h"
#include "app/jobs_option.h"
#include "app/outputs.h"
#include "app/scenario_arguments.h"
#include "simulation/kernel/quantities.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/sweep/sweep_advice.h"
#include "simulation/sweep/sweep_panels.h"
#include "simulation/sweep/sweep_tables.h"
#include "strategies/catalogue.h"
#include "ui/export/sweep_export.h"

namespace idemsim {
namespace {

struct SweepArguments {
  ScenarioArguments scenario;
  std::vector<std::string> axes;
  std::optional<std::string> runs;
  JobsOption jobs;
  bool json = false;
  Outputs outputs;
};

SweepPlan planFrom(const SweepArguments& arguments) {
  const Catalogue& catalogue = standardCatalogue();
  ScenarioFile file = arguments.scenario.load();
  if (arguments.runs)
    applyOverride(file.scenario, catalogue, settings::sweep::kRuns.key, *arguments.runs);
  if (!arguments.axes.empty()) putSweep(file.scenario, arguments.axes);
  try {
    return planSweep(file.scenario, catalogue);
  } catch (const BadInput& bad) {
    const Problem& problem = bad.problems().front();
    const bool typedHere =
        !arguments.axes.empty() && problem.key.starts_with(settings::sweep::kSection);
    throw BadInput({typedHere ? Problem{problem.message, "--vary"} : file.locate(problem)});
  }
}

// A block for each metric, so that a line stays narrow however many there are.
void printMetric(const SweepResult& sweep, const MetricSpec& metric) {
  const std::vector<Goal>& goals = sweep.plan.goals;
  const auto goal = std::ranges::find(goals, metric.path, &Goal::metric);
  std::vector<std::vector<std::string>> rows;
  for (std::size_t cell = 0; cell < sweep.cells.size(); ++cell) {
    rows.push_back(
        {sweep.plan.nameOf(cell), spoken(describeEstimate(*sweep.cells[cell], metric)), ""});
    if (goal == goals.end()) continue;
    const GoalVerdict verdict =
        sweep.cells[cell]->verdicts[static_cast<std::size_t>(goal - goals.begin())];
    rows.back().back() = spoken(describe(verdict).label);
  }
  print("\n");
  printLine(metric.label);
  printTable(rows, rows.front().size());
}

void printTuning(const Tuning& tuning) {
  const SweepResult& sweep = tuning.sweep;
  const Catalogue& catalogue = standardCatalogue().of(sweep.plan.base);
  printLine(Text::tr("Cells: %1. Runs of each: %2, from seed %3. Each figure is a mean, with its "
                     "95% interval.")
                .arg(sweep.cells.size())
                .arg(sweep.plan.runs)
                .arg(sweep.plan.base[settings::kSeed]));
  std::vector<MetricSpec> metrics = leadingMetrics(sweep, catalogue);
  for (const SweepPanel& panel : sweepPanels(sweep, catalogue)) {
    if (panel.kind != PanelKind::cost) continue;
    const auto cost = findMetric(catalogue, panel.metrics[panel.metrics.size() / 2].path);
    if (cost && std::ranges::count(metrics, cost->path, &MetricSpec::path) == 0) {
      metrics.push_back(*cost);
    }
  }
  for (const MetricSpec& metric : metrics) printMetric(sweep, metric);
  for (const Advice& advice : adviceOn(tuning, catalogue)) {
    print("\n");
    printLine(advice.headline);
    for (const Text& reason : advice.reasons) print("  " + spoken(reason) + "\n");
  }
}

ExitCode sweepAndReport(const SweepArguments& arguments) {
  const Jobs jobs = arguments.jobs.value();
  arguments.outputs.check();
  const SweepPlan plan = planFrom(arguments);
  const Catalogue& catalogue = standardCatalogue().of(plan.base);
  const auto tuning =
      std::make_shared<const Tuning>(runTuning(plan, catalogue, {jobs, consoleControl()}));
  if (arguments.json) {
    print(sweepJson(*tuning, catalogue));
  } else {
    printTuning(*tuning);
  }
  for (const Text& warning : sweepWarnings(tuning->sweep, catalogue)) printWarning(warning);
  arguments.outputs.write(exportableSweep(tuning, catalogue));
  return ExitCode::done;
}

}  // namespace

void addSweepCommand(CommandLine& line) {
  const auto arguments = std::make_shared<SweepArguments>();
  Command& command = line.add(
      "sweep", Text::tr("Vary one or two settings, and find the values that meet the goals"));
  arguments->scenario.addTo(command);
  command
      .repeatedOption("--vary", "KEY=VALUES", arguments->axes,
                      Text::tr("KEY=A,B,C or KEY=FROM..TO:COUNT[:log], once or twice, for at most "
                               "%1 cells; by default the file's [sweep]")
                          .arg(groupedDigits(kMostSweepCells)))
      .option("--runs", "N", arguments->runs,
              Text::tr("Runs of each cell; by default the file's, or 10"))
      .flag("--json", arguments->json, Text::tr("Print every cell's metrics as one JSON object"));
  arguments->outputs.addTo(command, {ExportKind::tables, ExportKind::report, ExportKind::picture});
  arguments->jobs.addTo(command);
  command.onRun([arguments] { return sweepAndReport(*arguments); });
}

}  // namespace idemsim

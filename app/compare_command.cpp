#include <fmt/format.h>

#include "app/commands.h"
#include "app/console.h"
#include "app/outputs.h"
#include "app/scenario_arguments.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/changes.h"
#include "simulation/storage/dataset.h"
#include "simulation/storage/kept_metrics.h"
#include "simulation/tables/metrics_json.h"
#include "strategies/catalogue.h"
#include "ui/export/run_exports.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {
namespace {

struct CompareArguments {
  ScenarioArguments scenario;
  std::string after;
  std::vector<std::string> changes;
  bool json = false;
  bool events = false;
  Outputs outputs;
};

struct ComparedRun {
  Scenario scenario;
  Metrics metrics;
};

ComparedRun runToCompare(const ScenarioFile& file, std::size_t side) {
  RunResult result =
      runScenario(file.scenario, standardCatalogue(), {partOf(consoleControl(), side, 2)});
  printWarnings(file, result.unfiredFaults);
  return {file.scenario, std::move(result.metrics)};
}

void printComparison(const ComparedRun& before, const ComparedRun& after) {
  const Catalogue& catalogue = standardCatalogue();
  const std::vector<SettingChange> changes =
      changesBetween(before.scenario, after.scenario, catalogue);
  if (changes.empty()) printLine(Text::tr("No setting differs."));
  for (const SettingChange& change : changes) printLine(change.describe());
  std::vector<std::vector<std::string>> rows{
      {"", spoken(Text::tr("Before")), spoken(Text::tr("After")), spoken(Text::tr("Change"))}};
  for (const MetricLine& line : beforeAndAfter(sideOf(before.scenario, before.metrics, catalogue),
                                               sideOf(after.scenario, after.metrics, catalogue))) {
    rows.push_back(
        {spoken(line.label), spoken(line.figures[0]), spoken(line.figures[1]), line.change});
  }
  print("\n");
  printTable(rows);
}

// Both runs' timelines of the worst intent in either.
Picture comparisonPicture(const ComparedRun& before, const ComparedRun& after) {
  const ComparedRun& worse =
      after.metrics.worstOutcome() > before.metrics.worstOutcome() ? after : before;
  const IntentId intent = worse.metrics.worstIntent();
  const auto episode = [&](const ComparedRun& run) {
    const bool exists = static_cast<std::int64_t>(intent) <= run.metrics.intents;
    return std::make_shared<const Episode>(replayIntent(run.scenario, standardCatalogue(),
                                                        exists ? intent : run.metrics.worstIntent(),
                                                        consoleControl()));
  };
  return scenePicture(comparisonScene(episode(before), episode(after)));
}

ExitCode compare(const CompareArguments& arguments) {
  if (arguments.after.empty() && arguments.changes.empty()) {
    throw BadInput(Text::tr("Give a second file, or --change KEY=VALUE."));
  }
  arguments.outputs.check();
  ScenarioArguments changed = arguments.scenario;
  if (!arguments.after.empty()) changed.file = arguments.after;
  const ScenarioFile beforeFile = arguments.scenario.load();
  // The changes come last, so that one of them can be the seed.
  changed.sets = changed.assignments();
  changed.seed.reset();
  changed.sets.insert(changed.sets.end(), arguments.changes.begin(), arguments.changes.end());
  const ScenarioFile afterFile = changed.load();
  const ComparedRun before = runToCompare(beforeFile, 0);
  const ComparedRun after = runToCompare(afterFile, 1);

  const Catalogue& catalogue = standardCatalogue();
  Exportable what = reviewedRuns({after.scenario, before.scenario}, catalogue,
                                 arguments.events ? Events::included : Events::left_out);
  what.picture = [&] { return comparisonPicture(before, after); };
  arguments.outputs.write(what);
  if (arguments.json) {
    print(fmt::format("{{\"before\": {}, \"after\": {}}}\n",
                      metricsJson(before.scenario, catalogue, before.metrics),
                      metricsJson(after.scenario, catalogue, after.metrics)));
  } else {
    printComparison(before, after);
  }
  return ExitCode::done;
}

}  // namespace

void addCompareCommand(CommandLine& line) {
  const auto arguments = std::make_shared<CompareArguments>();
  Command& command =
      line.add("compare", Text::tr("Run two designs and set their results side by side"));
  arguments->scenario.addTo(command);
  command
      .optionalArgument("AFTER", arguments->after,
                        Text::tr("The second scenario; by default FILE again"))
      .repeatedOption("--change", "KEY=VALUE", arguments->changes,
                      Text::tr("Change a setting of the second run only"))
      .flag("--json", arguments->json, Text::tr("Print both runs' metrics as one JSON object"))
      .flag("--events", arguments->events, Text::tr("Export the table of events too"));
  arguments->outputs.addTo(
      command, {ExportKind::tables, ExportKind::trace, ExportKind::report, ExportKind::picture});
  command.onRun([arguments] { return compare(*arguments); });
}

}  // namespace idemsim

#include "app/commands.h"
#include "app/console.h"
#include "app/outputs.h"
#include "app/scenario_arguments.h"
#include "simulation/kernel/quantities.h"
#include "simulation/plan/compile.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/settings.h"
#include "simulation/scoring/goals.h"
#include "simulation/tables/metrics_json.h"
#include "strategies/catalogue.h"
#include "ui/export/run_exports.h"
#include "ui/map/map_picture.h"

namespace idemsim {
namespace {

using SummaryRows = std::vector<std::vector<std::string>>;

void printSection(const Text& heading, const SummaryRows& rows) {
  if (rows.empty()) return;
  print("\n");
  printLine(heading);
  printTable(rows);
}

SummaryRows outcomeRows(const Metrics& metrics) {
  SummaryRows rows;
  for (const Outcome outcome : kOutcomes) {
    const std::int64_t count = metrics.outcomes[outcome].count;
    const double share = static_cast<double>(count) / static_cast<double>(metrics.intents);
    if (count > 0)
      rows.push_back({spoken(describe(outcome).label), groupedDigits(count),
                      formatMetric(MetricUnit::share, share)});
  }
  return rows;
}

SummaryRows harmRows(const Metrics& metrics) {
  SummaryRows rows;
  for (const HarmTally& each : metrics.harms) {
    rows.push_back(
        {spoken(Text::tr("%1: %2").arg(describe(each.outcome).label).arg(each.cause->label)),
         groupedDigits(each.tally.count)});
  }
  return rows;
}

SummaryRows effectRows(const Legend& legend, const Metrics& metrics) {
  if (!legend.tellsEffectsApart()) return {};
  constexpr auto kColumns = enumeratorsThrough<Doneness::missing>();
  SummaryRows rows{{""}};
  for (const Doneness doneness : kColumns) rows.back().push_back(spoken(describe(doneness).label));
  for (const EffectId effect : legend.effectsInOrder) {
    rows.push_back({spoken(legend.effects[effect].label)});
    for (const Doneness doneness : kColumns)
      rows.back().push_back(groupedDigits(metrics.effect(effect, doneness).count));
  }
  return rows;
}

void printLayers(const Legend& legend, const Metrics& metrics) {
  SummaryRows rows{{""}};
  SummaryRows causes;
  for (const Verdict verdict : kVerdicts) rows.back().push_back(spoken(describe(verdict).label));
  for (const LayerId layer : legend.layersInOrder) {
    const Text& label = legend.layers[layer].label;
    rows.push_back({spoken(label)});
    for (const Verdict verdict : kVerdicts)
      rows.back().push_back(groupedDigits(metrics.layer(layer).verdicts[verdict].count));
    for (const CauseTally& each : metrics.layer(layer).causes) {
      causes.push_back({spoken(Text::tr("%1: %2 (%3)")
                                   .arg(label)
                                   .arg(describe(each.verdict).label)
                                   .arg(each.cause->label)),
                        groupedDigits(each.tally.count)});
    }
  }
  if (rows.size() > 1) printSection(Text::tr("Layers"), rows);
  printSection(Text::tr("Causes"), causes);
}

SummaryRows costRows(const Metrics& metrics) {
  SummaryRows rows;
  for (const MetricSpec& metric : standardMetrics(standardCatalogue())) {
    const double value = metric.read(metrics).value.value_or(0);
    if (isCost(metric) && value > 0)
      rows.push_back({spoken(metric.label), formatMetric(metric.unit, value)});
  }
  return rows;
}

void printSummary(const ScenarioFile& file, const Metrics& metrics) {
  const Scenario& scenario = file.scenario;
  const std::string title = scenario[settings::kTitle];
  print((title.empty() ? file.name : shownTitle(title).toStdString()) + "\n");
  printLine(Text::tr("Intents: %1. Seed: %2.")
                .arg(groupedDigits(metrics.intents))
                .arg(scenario[settings::kSeed]));
  printSection(Text::tr("Outcomes"), outcomeRows(metrics));
  const std::shared_ptr<const Legend> legend = compile(scenario, standardCatalogue()).legend;
  printSection(Text::tr("Effects"), effectRows(*legend, metrics));
  printSection(Text::tr("Harm by cause"), harmRows(metrics));
  printLayers(*legend, metrics);
  printSection(Text::tr("Counts and costs"), costRows(metrics));
  SummaryRows missed;
  for (const GoalResult& goal :
       judgeGoals(scenario.goals, metrics, standardCatalogue().of(scenario))) {
    if (!goal.met) missed.push_back({spoken(goal.describe())});
  }
  printSection(Text::tr("Expectations missed"), missed);
  if (metrics.harmed() == 0) return;
  print("\n");
  printLine(Text::tr("The worst is intent %1. \"idemsim explain\" tells its story.")
                .arg(indexOf(metrics.worstIntent())));
}

struct RunArguments {
  ScenarioArguments scenario;
  bool json = false;
  bool events = false;
  Outputs outputs;
};

ExitCode runOnce(const RunArguments& arguments) {
  arguments.outputs.check();
  const ScenarioFile file = arguments.scenario.load();
  const RunResult result =
      runScenario(file.scenario, standardCatalogue(), {.control = consoleControl()});
  printWarnings(file, result.unfiredFaults);
  Exportable what = reviewedRuns({file.scenario}, standardCatalogue(),
                                 arguments.events ? Events::included : Events::left_out);
  what.picture = [&] {
    return runPicture(file.scenario, result.metrics, standardCatalogue(), consoleControl());
  };
  what.map = [&] {
    return mapPicture(recordRun(file.scenario, standardCatalogue(), consoleControl()));
  };
  what.moment = [&] {
    const auto worst = std::make_shared<const Episode>(replayIntent(
        file.scenario, standardCatalogue(), result.metrics.worstIntent(), consoleControl()));
    return SlideSource{file.scenario, &standardCatalogue(), worst, tellStory(*worst).deciding};
  };
  arguments.outputs.write(what);
  if (arguments.json) {
    print(metricsJson(file.scenario, standardCatalogue(), result.metrics) + "\n");
  } else {
    printSummary(file, result.metrics);
  }
  return ExitCode::done;
}

}  // namespace

void addRunCommand(CommandLine& line) {
  const auto arguments = std::make_shared<RunArguments>();
  Command& command = line.add("run", Text::tr("Run a scenario once"));
  arguments->scenario.addTo(command);
  command.flag("--json", arguments->json, Text::tr("Print the metrics as one JSON object"));
  command.flag("--events", arguments->events, Text::tr("Export the table of events too"));
  arguments->outputs.addTo(command, {ExportKind::tables, ExportKind::trace, ExportKind::report,
                                     ExportKind::picture, ExportKind::map, ExportKind::moment});
  command.onRun([arguments] { return runOnce(*arguments); });
}

}  // namespace idemsim

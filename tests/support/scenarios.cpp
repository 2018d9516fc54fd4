#include "tests/support/scenarios.h"

#include <fmt/format.h>

#include <algorithm>

#include "simulation/scenario/metric_table.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/reader.h"
#include "simulation/scoring/goals.h"

namespace idemsim::test {

std::filesystem::path sourcePath(std::string_view fromTop) {
  return std::filesystem::path(IDEMSIM_SOURCE_DIR) / fromTop;
}

std::vector<std::filesystem::path> scenarioFilesIn(std::string_view fromTop) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(fromTop))) {
    if (entry.path().extension() == ".toml") files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

Scenario scenarioFrom(std::string_view toml, const std::vector<std::string>& assignments) {
  ScenarioFile file =
      parseScenario("format = 1\n" + std::string(toml), "test.toml", standardCatalogue());
  for (const std::string& assignment : assignments)
    applyAssignment(file.scenario, standardCatalogue(), assignment);
  requireRunnable(file, standardCatalogue());
  return file.scenario;
}

Metrics metricsFrom(const Scenario& scenario) {
  return runScenario(scenario, standardCatalogue()).metrics;
}

double metric(const Metrics& metrics, std::string_view path) {
  return findMetric(standardCatalogue(), path).value().read(metrics).value.value();
}

double metric(const Scenario& scenario, std::string_view path) {
  return findMetric(standardCatalogue().of(scenario), path)
      .value()
      .read(metricsFrom(scenario))
      .value.value();
}

std::string everyMetric(const Metrics& metrics) {
  std::string text;
  for (const MetricSpec& spec : metricsOf(standardCatalogue(), {&metrics})) {
    const Reading reading = spec.read(metrics);
    text +=
        fmt::format("{} {} #{}\n", spec.path, reading.value.value_or(-1), indexOf(reading.example));
  }
  return text;
}

std::string shortcomings(const Scenario& scenario) {
  const RunResult result = runScenario(scenario, standardCatalogue());
  std::string text = scenario.goals.empty() ? "The scenario expects nothing.\n" : "";
  for (const GoalResult& goal :
       judgeGoals(scenario.goals, result.metrics, standardCatalogue().of(scenario))) {
    if (!goal.met) text += goal.describe().english() + "\n";
  }
  for (const Problem& fault : result.unfiredFaults) text += fault.located().english() + "\n";
  return text;
}

TracedRun traceEverything(const Scenario& scenario) {
  TracedRun run;
  run.intents.resize(static_cast<std::size_t>(intentCount(scenario)));
  const RunOptions options{
      .traces = [](IntentId /*intent*/) { return true; },
      .onIntent =
          [&](const IntentSummary& summary, std::vector<Event>& events) {
            run.intents.at(indexOf(summary.id) - 1) = {summary, std::move(events)};
            return Proceed::yes;
          }};
  run.metrics = runScenario(scenario, standardCatalogue(), options).metrics;
  return run;
}

}  // namespace idemsim::test

#pragma once

// Scenarios from text, and runs of them, with the standard catalogue.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/scenario.h"
#include "simulation/trace/events.h"
#include "simulation/world/run.h"
#include "strategies/catalogue.h"

namespace idemsim::test {

std::filesystem::path sourcePath(std::string_view fromTop);
// Every .toml file under a folder of the repository, in order.
std::vector<std::filesystem::path> scenarioFilesIn(std::string_view fromTop);

// `toml` goes without its format line. The assignments are as for `--set`. Throws BadInput.
Scenario scenarioFrom(std::string_view toml, const std::vector<std::string>& assignments = {});

Metrics metricsFrom(const Scenario& scenario);
// Throws if there is no such metric, or if it has no value.
double metric(const Metrics& metrics, std::string_view path);
// Of a run of it, so its own layers and effects can be named too.
double metric(const Scenario& scenario, std::string_view path);
// Every metric to its last digit, for comparing two runs.
std::string everyMetric(const Metrics& metrics);

// Runs the scenario, and gives a line for each goal that it misses and each fault that never fires.
std::string shortcomings(const Scenario& scenario);

struct TracedRun {
  Metrics metrics;
  std::vector<IntentTrace> intents;  // By number, so intent 1 is first.
};
TracedRun traceEverything(const Scenario& scenario);

}  // namespace idemsim::test

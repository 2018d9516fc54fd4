#pragma once

// Every metric by its dotted path, as `run --json`, `[expect]` and the exports name it.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/catalogue.h"
#include "simulation/trace/metrics.h"

namespace idemsim {

enum class MetricUnit : std::uint8_t {
  count,  // Of events in the run, so it grows with the run's length.
  share,
  keys,
  bytes,
  millis,
};

struct Reading {
  std::optional<double> value;
  IntentId example = IntentId::none;
};

struct MetricSpec {
  std::string path;
  Text label;
  MetricUnit unit;
  std::function<Reading(const Metrics&)> read;
};

// `causes.*` and `harms.*`, which are listed only where they occurred and are otherwise 0.
bool isOfCause(std::string_view path);
// Those that every run has: all the others.
std::vector<MetricSpec> standardMetrics(const Catalogue& catalogue);
// The standard ones, and the causes that occurred in any of the runs.
std::vector<MetricSpec> metricsOf(const Catalogue& catalogue,
                                  const std::vector<const Metrics*>& runs);

std::optional<MetricSpec> findMetric(const Catalogue& catalogue, std::string_view path);
std::vector<std::string> allMetricPaths(const Catalogue& catalogue);

// Of intents that ended well, as against harm and cost.
bool moreIsBetter(std::string_view path);
// Counts of work, memory and time to answer, as against outcomes and verdicts.
bool isCost(const MetricSpec& metric);

const Term& describe(Counter counter);
// For reading: "1,204", "2.5%", "0.1 ppm", "2.6 GB", "224 ms".
std::string formatMetric(MetricUnit unit, double value);
// The same for a sentence, where a small share is "1 in 10 million".
Text describeMetric(MetricUnit unit, double value);

}  // namespace idemsim

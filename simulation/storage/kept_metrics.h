#pragma once

// Metrics as plain figures, which outlast the version that computed them.

#include <optional>
#include <string>
#include <vector>

#include "simulation/scenario/metric_table.h"

namespace idemsim {

struct SweepResult;

struct KeptMetric {
  std::string cell;  // Of a sweep: "lock.ttl=5s". Empty for a run.
  std::string path;
  std::optional<double> value{};
  std::optional<double> low{};  // A sweep's 95% interval.
  std::optional<double> high{};

  bool operator==(const KeptMetric&) const = default;
};

std::vector<KeptMetric> keptMetrics(const Scenario& scenario, const Metrics& metrics,
                                    const Catalogue& catalogue);
std::vector<KeptMetric> keptMetrics(const SweepResult& sweep, const Catalogue& catalogue);

struct WorstOutcome {
  Outcome outcome = Outcome::correct;
  double count = 0;
  double intents = 0;
};

// Of a run.
WorstOutcome worstOutcomeIn(const std::vector<KeptMetric>& metrics);

struct MetricLine {
  std::string cell;
  std::string path;
  Text label;
  std::vector<Text> figures;  // One for each side; empty where that side has none.
  std::string change{};       // From the first of two sides to the second: "+3", "-12 ms".
};

struct MetricSide {
  std::vector<KeptMetric> metrics;
  const Catalogue* catalogue;
  Scenario scenario{};  // For its own parts and its `[names]`.
};

MetricSide sideOf(const Scenario& scenario, const Metrics& metrics, const Catalogue& catalogue);

// For reading, with a line for each metric that is not zero on every side. The sides' own layers
// and effects are matched by name.
std::vector<MetricLine> sideBySide(const std::vector<MetricSide>& sides);
// The same for two runs, without the shares, which only repeat the counts.
std::vector<MetricLine> beforeAndAfter(const MetricSide& before, const MetricSide& after);

}  // namespace idemsim

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "simulation/scenario/metric_table.h"
#include "simulation/tables/table.h"

namespace idemsim {

// What `run --json` prints: the metrics nested by their dotted paths, beside format, version and
// seed. It ends with no newline.
std::string metricsJson(const Scenario& scenario, const Catalogue& catalogue,
                        const Metrics& metrics);

// A count as an integer, and a metric with no value as an empty cell.
Cell metricCell(const MetricSpec& metric, const Metrics& metrics);

using MetricCells = std::vector<std::pair<std::string, Cell>>;
std::string nestedJson(const Scenario& scenario, const MetricCells& metrics);

}  // namespace idemsim

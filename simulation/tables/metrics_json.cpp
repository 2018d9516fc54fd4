#include "simulation/tables/metrics_json.h"

#include <nlohmann/json.hpp>

#include "simulation/kernel/overloaded.h"
#include "simulation/kernel/version.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/settings.h"

namespace idemsim {

Cell metricCell(const MetricSpec& metric, const Metrics& metrics) {
  const std::optional<double> value = metric.read(metrics).value;
  if (!value) return {};
  if (metric.unit == MetricUnit::count || metric.path == "cache.peak_keys") {
    return static_cast<std::int64_t>(*value);
  }
  return *value;
}

std::string nestedJson(const Scenario& scenario, const MetricCells& metrics) {
  using Json = nlohmann::ordered_json;
  Json root{
      {"format", kFormat}, {"version", programVersion()}, {"seed", scenario[settings::kSeed]}};
  for (const auto& [path, cell] : metrics) {
    Json* member = &root;
    for (const std::string& name : split(path, ".")) member = &(*member)[name];
    *member = std::visit(Overloaded{[](std::monostate /*empty*/) { return Json(); },
                                    [](const auto& value) { return Json(value); }},
                         cell);
  }
  if (!metrics.empty() && !root.contains("causes")) root["causes"] = Json::object();
  return root.dump(2);
}

std::string metricsJson(const Scenario& scenario, const Catalogue& catalogue,
                        const Metrics& metrics) {
  MetricCells cells;
  for (const MetricSpec& metric : metricsOf(catalogue.of(scenario), {&metrics})) {
    cells.emplace_back(metric.path, metricCell(metric, metrics));
  }
  return nestedJson(scenario, cells);
}

}  // namespace idemsim

// What k6's --summary-export and handleSummary write: a row for each percentile of each metric.

#include <nlohmann/json.hpp>

#include "simulation/samples/column_names.h"
#include "simulation/samples/converted_table.h"

namespace idemsim {
namespace {

// Null if there is none.
const nlohmann::json& memberOf(const nlohmann::json& object, const std::string& name) {
  static const nlohmann::json kNone;
  return object.contains(name) ? object.at(name) : kNone;
}

// handleSummary has them one level down.
const nlohmann::json& figuresOfMetric(const nlohmann::json& metrics, const std::string& name) {
  const nlohmann::json& metric = memberOf(metrics, name);
  return metric.contains("values") ? metric.at("values") : metric;
}

void addTrend(ConvertedTable& table, const nlohmann::json& metrics, const std::string& name) {
  const nlohmann::json& figures = figuresOfMetric(metrics, name);
  // A gauge has a maximum too.
  if (!figures.is_object() || figures.contains("value")) return;
  const bool isOfEveryRequest = name == "http_req_duration" && !figures.contains("count");
  const nlohmann::json& count =
      memberOf(isOfEveryRequest ? figuresOfMetric(metrics, "http_reqs") : figures, "count");
  for (const auto& [label, figure] : figures.get_ref<const nlohmann::json::object_t&>()) {
    if (!figure.is_number() || !rankInName(label)) continue;
    if (label == "p(50)" && figures.contains("med")) continue;
    if (label == "p(100)" && figures.contains("max")) continue;
    table.set("metric", name);
    table.set("percentile", label);
    table.set("value", figure.dump());
    table.set("TotalCount", count.is_number() ? count.dump() : "");
    table.endRow();
  }
}

}  // namespace

std::optional<ConvertedTable> tableOfK6Summary(std::string_view text, const Control& control) {
  if (text.find(R"("metrics")") == std::string_view::npos) return std::nullopt;
  const nlohmann::json summary = nlohmann::json::parse(text, nullptr, false);
  const nlohmann::json& metrics = memberOf(summary, "metrics");
  if (!metrics.is_object() || !summary.contains("root_group")) return std::nullopt;
  ConvertedTable table;
  for (const auto& [name, metric] : metrics.get_ref<const nlohmann::json::object_t&>()) {
    control.throwIfStopped();
    addTrend(table, metrics, name);
  }
  return table;
}

}  // namespace idemsim

// What a /metrics page holds: a row for each bucket of a histogram and each quantile of a summary.

#include <algorithm>
#include <set>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/converted_table.h"

namespace idemsim {
namespace {

constexpr std::string_view kBucketSuffix = "_bucket";

struct MetricLine {
  bool has(std::string_view label) const { return labels.contains(label); }
  bool isBucket() const { return name.ends_with(kBucketSuffix) && has("le"); }
  std::string_view family() const {
    return isBucket() ? name.substr(0, name.size() - kBucketSuffix.size()) : name;
  }

  std::string_view name;
  std::map<std::string_view, std::string> labels{};
  std::string_view value{};
};

// Takes a label's value and its closing quote.
std::optional<std::string> takeLabelValue(std::string_view& rest) {
  std::string value;
  for (std::size_t i = 0; i < rest.size(); ++i) {
    if (rest[i] == '"') {
      rest = trimmed(rest.substr(i + 1));
      return value;
    }
    if (rest[i] == '\\' && i + 1 < rest.size()) ++i;
    value += rest[i];
  }
  return std::nullopt;
}

// None unless it is `name{label="value",...} value`, with anything after it.
std::optional<MetricLine> labelledMetricIn(std::string_view line) {
  const std::size_t brace = line.find('{');
  MetricLine metric{trimmed(line.substr(0, brace))};
  if (brace == std::string_view::npos || metric.name.find_first_of(" \t,;\"#") != std::string::npos)
    return std::nullopt;
  std::string_view rest = trimmed(line.substr(brace + 1));
  while (!rest.starts_with('}')) {
    const std::size_t equals = rest.find('=');
    if (equals == std::string_view::npos) return std::nullopt;
    const std::string_view label = trimmed(rest.substr(0, equals));
    rest = trimmed(rest.substr(equals + 1));
    if (!rest.starts_with('"')) return std::nullopt;
    rest.remove_prefix(1);
    const std::optional<std::string> value = takeLabelValue(rest);
    if (!value) return std::nullopt;
    metric.labels[label] = *value;
    if (rest.starts_with(',')) rest = trimmed(rest.substr(1));
  }
  rest = trimmed(rest.substr(1));
  metric.value = rest.substr(0, rest.find_first_of(" \t"));
  if (metric.value.empty() || metric.value.find_first_of(",;") != std::string::npos)
    return std::nullopt;
  return metric;
}

}  // namespace

std::optional<ConvertedTable> tableOfPrometheus(std::string_view text, const Control& control) {
  if (std::ranges::none_of(openingLines(text), [](std::string_view line) {
        return line.starts_with("# TYPE ") || labelledMetricIn(line);
      }))
    return std::nullopt;
  // Some libraries give a metric both buckets and quantiles. Only buckets can be added up.
  std::set<std::string_view> histograms;
  ConvertedTable().addLines(text, control, [&](std::string_view line) {
    const std::optional<MetricLine> metric = labelledMetricIn(line);
    if (metric && metric->isBucket()) histograms.insert(metric->family());
  });
  ConvertedTable table;
  table.addLines(text, control, [&](std::string_view line) {
    const std::optional<MetricLine> metric = labelledMetricIn(line);
    if (!metric && !line.starts_with('#') && line.find("_bucket{") != std::string_view::npos)
      table.refuse(Text::tr("This bucket's line is cut short or malformed."));
    if (!metric) return;
    if (!metric->isBucket() && (!metric->has("quantile") || histograms.contains(metric->name)))
      return;
    table.set("metric", metric->family());
    for (const auto& [label, value] : metric->labels)
      table.set((label == "metric" || label == "value" ? "label_" : "") + std::string(label),
                value);
    table.set("value", metric->value);
  });
  if (table.columns.empty()) {
    throw BadInput(
        Text::tr("These metrics hold no distribution. Export a histogram's _bucket "
                 "lines; a sum and a count give only the mean."));
  }
  return table;
}

}  // namespace idemsim

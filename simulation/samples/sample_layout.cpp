#include "simulation/samples/sample_layout.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/column_names.h"

namespace idemsim {
namespace {

using ColumnPlaces = std::vector<std::size_t>;
using LayoutShape = SampleLayout::Shape;

bool namesTime(const std::string& name) {
  return soundsLikeLatency(name) || !unitInName(name).empty();
}

// It may be the only number in a log that has no times.
bool namesOtherThanTime(const std::string& name) {
  return !namesTime(name) && hasWord(name, {"status", "code", "bytes", "size", "port", "id"});
}

bool namesEdge(const std::string& name) {
  return hasWord(name, {"le", "upper", "lower", "bucket", "bin", "bound", "区间"});
}

template <class Wanted>
ColumnPlaces columnsThat(const SampleFile& file, Wanted wanted) {
  ColumnPlaces places;
  for (std::size_t i = 0; i < file.columns.size(); ++i) {
    if (wanted(file.columns[i])) places.push_back(i);
  }
  return places;
}

std::optional<std::size_t> rankColumnOf(const SampleFile& file) {
  return file.find({"percentile", "percentiles", "quantile", "percentage_served", "percent", "pct",
                    "%", "cdf", "cumulative_percent", "cumulative_%", "百分位", "分位"});
}

// Those that may hold times, narrowed by each clue in turn.
ColumnPlaces likelyTimes(const SampleFile& file, std::optional<std::size_t> apartFrom = {}) {
  ColumnPlaces likely = columnsThat(file, std::not_fn(namesSummary));
  std::erase(likely, apartFrom);
  const auto narrowTo = [&](const auto& wanted) {
    if (std::ranges::any_of(likely, wanted)) std::erase_if(likely, std::not_fn(wanted));
  };
  narrowTo([&](std::size_t i) {
    return namesTime(file.columns[i]) || (apartFrom && namesEdge(file.columns[i]));
  });
  if (apartFrom) {
    narrowTo([&](std::size_t i) { return hasWord(file.columns[i], {"le", "upper", "to", "end"}); });
    narrowTo([&](std::size_t i) { return canonicalName(file.columns[i]) == "value"; });
  }
  narrowTo([&](std::size_t i) {
    return canonicalName(file.columns[i]).find("timestamp") == std::string::npos;
  });
  narrowTo([&](std::size_t i) {
    return std::ranges::any_of(file.firstRows, [i](const CsvRow& row) {
      return WrittenNumber::in(cellOf(row, i)).has_value();
    });
  });
  return likely;
}

std::size_t onlyOneOf(const ColumnPlaces& likely, const SampleFile& file) {
  std::vector<std::string> names;
  for (const std::size_t i : likely) names.push_back(file.columns[i]);
  if (names.size() == 1 && !namesOtherThanTime(names.front())) return likely.front();
  if (names.size() < 2) names = file.columns;
  throw BadInput(Text::tr("Say which column holds the latency: %1.")
                     .arg(excerpt(fmt::to_string(fmt::join(names, ", ")))),
                 "--column");
}

// Edges rise, and start again with each endpoint. Samples go up and down.
bool runsInOrder(const SampleFile& file, std::size_t column) {
  int rises = 0;
  int falls = 0;
  std::optional<double> last;
  for (const CsvRow& row : file.firstRows) {
    const std::optional<WrittenNumber> number = WrittenNumber::in(cellOf(row, column));
    if (!number) continue;
    const auto value = number->read(number->provenMark().value_or(DecimalMark::point));
    if (last && value != last) ++(value > last ? rises : falls);
    last = value;
  }
  return std::max(rises, falls) >= 4 * std::min(rises, falls);
}

std::optional<SampleLayout> asBuckets(const SampleFile& file, std::optional<std::size_t> chosen) {
  const std::optional<std::size_t> counts =
      file.find({"le"}) && file.find({"value"}) ? file.find({"value"}) : countColumnOf(file);
  if (!counts || file.columns.size() < 2) return std::nullopt;
  const ColumnPlaces likely =
      chosen && chosen != counts ? ColumnPlaces{*chosen} : likelyTimes(file, counts);
  if (likely.empty()) return std::nullopt;
  const std::string& name = file.columns[likely.front()];
  const bool areEdges = file.columns.size() == 2 || namesEdge(name) ||
                        ((chosen || namesTime(name)) && runsInOrder(file, likely.front()));
  if (!areEdges || namesSummary(name)) return std::nullopt;
  return SampleLayout{LayoutShape::bucket_rows, onlyOneOf(likely, file), *counts};
}

[[noreturn]] void refuseSummary(const std::string& name) {
  refuseAsNoDistribution(Text::tr("\"%1\" sums up many requests in each row.").arg(excerpt(name)));
}

SampleLayout shapeOfTable(const SampleFile& file, SampleTool tool,
                          std::optional<std::size_t> chosen) {
  if (const std::optional<std::size_t> times = timeColumnOf(file, tool))
    return {LayoutShape::sample_rows, chosen.value_or(*times)};
  if (tool != SampleTool::hdr) {
    if (const std::optional<SampleLayout> buckets = asBuckets(file, chosen)) return *buckets;
  }
  if (const std::optional<std::size_t> ranks = rankColumnOf(file);
      ranks && file.columns.size() > 1) {
    const ColumnPlaces likely = chosen ? ColumnPlaces{*chosen} : likelyTimes(file, ranks);
    if (!likely.empty()) return {LayoutShape::percentile_rows, onlyOneOf(likely, file), *ranks};
  }
  if (chosen) {
    if (namesSummary(file.columns[*chosen])) refuseSummary(file.columns[*chosen]);
    return {LayoutShape::sample_rows, *chosen};
  }
  const ColumnPlaces likely = likelyTimes(file);
  const ColumnPlaces summaries = columnsThat(file, namesSummary);
  if (summaries.empty() || (!likely.empty() && namesTime(file.columns[likely.front()]) &&
                            !hasWord(file.columns[likely.front()], {"timestamp"})))
    return {LayoutShape::sample_rows, onlyOneOf(likely, file)};
  const ColumnPlaces percentiles =
      columnsThat(file, [](const std::string& name) { return rankInName(name).value_or(1) < 1; });
  if (percentiles.size() < 2) refuseSummary(file.columns[summaries.front()]);
  return {LayoutShape::percentile_columns, percentiles.front()};
}

SampleLayout shapeOfMetric(const SampleRows& rows) {
  const SampleFile& file = rows.file();
  const std::size_t values = file.find({"value"}).value();
  const std::optional<std::size_t> edges = file.find({"le"});
  if (edges && !rows.valuesOf(*edges).empty()) return {LayoutShape::bucket_rows, *edges, values};
  return {LayoutShape::percentile_rows, values, file.column("quantile", "")};
}

}  // namespace

std::string SampleLayout::knownUnitOf(std::string_view column) const {
  const std::string named = unitInName(column);
  return named.empty() ? usualUnit(tool, column, metric) : named;
}

std::optional<std::size_t> countColumnOf(const SampleFile& file) {
  return file.find({"count",
                    "counts",
                    "frequency",
                    "freq",
                    "bucket_count",
                    "request_count",
                    "total_request_count",
                    "#_samples",
                    "#_requests",
                    "aggregate_report_count",
                    "requests",
                    "samples",
                    "hits",
                    "occurrences",
                    "doc_count",
                    "count()",
                    "count(*)",
                    "cnt",
                    "次数",
                    "数量",
                    "频数",
                    "请求数",
                    "#_样本",
                    "cumulative_count",
                    "cumulative",
                    "cum_count",
                    "累计"});
}

void refuseAsNoDistribution(const Text& why) {
  throw BadInput(sentences(
      {Text::tr("This file holds no distribution."), why,
       Text::tr("Export a row for each request (JMeter's .jtl, k6's --out csv, an access log), a "
                "histogram's buckets, or several percentiles of the whole period.")}));
}

SampleLayout layoutOf(SampleRows& rows, const SampleChoice& choice) {
  const SampleFile& file = rows.file();
  if (!choice.unit.empty() && !microsInUnit(choice.unit))
    throw BadInput(unknownName(choice.unit, {"ns", "us", "ms", "s", "min"}), "--unit");
  std::optional<std::size_t> chosen;
  if (!choice.column.empty()) chosen = file.column(choice.column, "--column");
  const SampleTool tool = toolOf(file);
  const std::string metric = narrowToOneMetric(rows, tool);
  SampleLayout layout =
      tool == SampleTool::prometheus ? shapeOfMetric(rows) : shapeOfTable(file, tool, chosen);
  if (layout.shape == LayoutShape::sample_rows && tool == SampleTool::unknown &&
      namesSummary(metric))
    refuseSummary(metric);
  layout.tool = tool;
  layout.metric = metric;
  layout.givenUnit = choice.unit;
  return layout;
}

}  // namespace idemsim

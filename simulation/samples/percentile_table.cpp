// Percentiles of one period: a row for each, or a column for each.

#include <algorithm>
#include <cmath>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/column_names.h"
#include "simulation/samples/sample_layout.h"

namespace idemsim {
namespace {

Samples ofPercentiles(std::vector<CurvePoint> curve, std::optional<double> count, Text source) {
  std::ranges::stable_sort(curve, {}, &CurvePoint::share);
  if (!std::ranges::is_sorted(curve, {}, &CurvePoint::time))
    throw BadInput(Text::tr("A higher percentile cannot be a shorter time, as one here is."));
  if (count && (*count < 0 || *count > 1e15)) count.reset();
  return {Samples::Form::percentiles, {}, std::move(curve), count, std::move(source)};
}

// None if the cell is empty, or "N/A".
std::optional<WrittenNumber> figureIn(const SampleRows& rows, const CsvRow& row,
                                      std::size_t column) {
  rows.requireNoSpareCells(row, column);
  std::optional<WrittenNumber> number = WrittenNumber::in(cellOf(row, column));
  if (!number && !isMissingSample(cellOf(row, column)))
    rows.refuse(row, column, Text::tr("Expected a number, not \"%1\"."));
  return number;
}

[[noreturn]] void refuseSeveralSets() {
  throw BadInput(
      Text::tr("There are percentiles of several endpoints or periods, and percentiles cannot be "
               "added up. Pick one, as COLUMN=VALUE, or export a histogram of the whole period."),
      "--where");
}

// Locust rounds its percentiles to two digits, and to whole milliseconds.
bool disagree(const SampleFile& file, const CsvRow& row, std::string_view percentile,
              std::string_view ofWholeRun) {
  const auto figure = [&](std::string_view name) -> std::optional<double> {
    const std::optional<std::size_t> column = file.find({name});
    const auto number = WrittenNumber::in(column ? cellOf(row, *column) : "");
    return number ? number->read(number->provenMark().value_or(DecimalMark::point)) : std::nullopt;
  };
  const std::optional<double> rounded = figure(percentile);
  const std::optional<double> exact = figure(ofWholeRun);
  return rounded && exact && std::abs(*rounded - *exact) > 1 + 0.06 * *exact;
}

// Each row of a history sums up the run so far, unless it has rows for endpoints too, or is from an
// early version.
const CsvRow& lastOfLocustHistory(const SampleRows& rows, const std::vector<CsvRow>& chosen) {
  const Control unstoppable;
  const SampleRows everyRow(rows.file(), {}, unstoppable);
  const bool isBeforeVersion1 = rows.file().find({"#_requests"}).has_value();
  if (!isBeforeVersion1 && !everyRow.valuesOf(rows.file().find({"type"}).value_or(0)).empty()) {
    throw BadInput(
        Text::tr("With --csv-full-history, each of Locust's rows covers only the last "
                 "few seconds. Use the _stats.csv file of the same run."));
  }
  const std::size_t clock = rows.file().find({"timestamp"}).value();
  const auto timeOf = [&](const CsvRow& row) {
    const std::optional<WrittenNumber> number = WrittenNumber::in(cellOf(row, clock));
    return std::pair(number ? number->read(DecimalMark::point).value_or(0) : 0, row.line);
  };
  const CsvRow& last = *std::ranges::max_element(chosen, {}, timeOf);
  if (isBeforeVersion1 || disagree(rows.file(), last, "100%", "total_max_response_time") ||
      disagree(rows.file(), last, "50%", "total_median_response_time")) {
    throw BadInput(
        Text::tr("The percentiles in this history cover only the last few seconds. Use "
                 "the _stats.csv file of the same run."));
  }
  return last;
}

bool isLocustsTotal(std::string_view name) {
  const std::string lower = canonicalName(name);
  return lower == "aggregated" || lower == "total" || lower == "none_total";
}

CsvRow rowOfWholeRun(const SampleRows& rows, const SampleLayout& layout) {
  std::vector<CsvRow> chosen = rows.all();
  if (chosen.empty()) throw BadInput(Text::tr("The file holds no numbers."));
  if (layout.tool == SampleTool::locust && rows.file().find({"timestamp"}))
    return lastOfLocustHistory(rows, chosen);
  // A spreadsheet's total would add percentiles up. These two tools work theirs out afresh.
  const bool trustsTotal = layout.tool != SampleTool::unknown;
  const std::size_t name = rows.file().find({"name"}).value_or(0);
  const auto isPassedOver = [&](const CsvRow& row) {
    const bool isTotal =
        layout.tool == SampleTool::locust ? isLocustsTotal(cellOf(row, name)) : isSummaryRow(row);
    return isTotal != trustsTotal;
  };
  if (!std::ranges::all_of(chosen, isPassedOver)) std::erase_if(chosen, isPassedOver);
  if (chosen.size() == 1) return chosen.front();
  if (!rows.file().find({"time", "timestamp", "@timestamp", "_time", "date", "时间"}))
    refuseSeveralSets();
  refuseAsNoDistribution(Text::tr("Each row has the percentiles of one moment."));
}

}  // namespace

Samples readPercentileRows(const SampleRows& rows, const SampleLayout& layout) {
  const SampleFile& file = rows.file();
  std::vector<CsvRow> table = rows.all();
  std::erase_if(table, isSummaryRow);
  NumberReader numbers(rows);
  for (const CsvRow& row : table) {
    for (const std::size_t column : {layout.amounts, layout.times}) {
      if (const auto number = WrittenNumber::in(cellOf(row, column)))
        numbers.learnFrom(*number, row, column);
    }
  }
  const auto rankOf = [&](const CsvRow& row) -> std::optional<double> {
    const auto number = WrittenNumber::in(cellOf(row, layout.amounts));
    return number ? std::optional(numbers.amount(*number, row, layout.amounts)) : std::nullopt;
  };
  const bool inPercent = std::ranges::any_of(table, [&](auto& row) { return rankOf(row) > 1; });

  std::vector<CurvePoint> curve;
  std::set<double> seen;
  std::optional<double> count;
  const std::optional<std::size_t> counted = file.find({"totalcount"});
  for (const CsvRow& row : table) {
    const std::optional<WrittenNumber> time = figureIn(rows, row, layout.times);
    const std::string_view label = cellOf(row, layout.amounts);
    const std::optional<double> rank =
        rankOf(row) ? *rankOf(row) / (inPercent ? 100 : 1) : rankInName(label);
    if (!time || (!rank && namesSummary(label))) continue;
    if (!rank || *rank < 0 || *rank > 1)
      rows.refuse(row, layout.amounts, Text::tr("Expected a percentile, not \"%1\"."));
    // HdrHistogram's last rows can round to the same.
    if (!seen.insert(*rank).second && layout.tool != SampleTool::hdr) refuseSeveralSets();
    curve.push_back(
        {numbers.time(*time, row, layout.times, layout.unitOf(file.columns[layout.times])), *rank});
    if (const auto soFar = counted ? figureIn(rows, row, *counted) : std::nullopt;
        soFar && *rank > 0)
      count = std::max(count.value_or(0), numbers.amount(*soFar, row, *counted));
  }
  if (layout.tool == SampleTool::hdr && !seen.contains(1))
    throw BadInput(
        Text::tr("The table stops before the percentile 1.0, so the file is cut short."));
  return ofPercentiles(
      std::move(curve), count,
      Text::tr("Percentiles, in the column %1.").arg(excerpt(file.columns[layout.times])));
}

Samples readPercentileColumns(const SampleRows& rows, const SampleLayout& layout) {
  const SampleFile& file = rows.file();
  const CsvRow row = rowOfWholeRun(rows, layout);
  NumberReader numbers(rows);
  std::map<double, std::size_t> columns;
  for (std::size_t i = 0; i < file.columns.size(); ++i) {
    if (const auto number = WrittenNumber::in(cellOf(row, i))) numbers.learnFrom(*number, row, i);
    const std::optional<double> rank = rankInName(file.columns[i]);
    // Locust has its median and its maximum twice, rounded differently.
    if (!rank || (layout.tool == SampleTool::locust && !file.columns[i].ends_with('%'))) continue;
    if (!columns.emplace(*rank, i).second) {
      throw BadInput(Text::tr("\"%1\" and \"%2\" are the same percentile. Keep the columns of one "
                              "measurement.")
                         .arg(excerpt(file.columns[columns[*rank]]))
                         .arg(excerpt(file.columns[i])));
    }
  }
  std::vector<CurvePoint> curve;
  for (const auto& [rank, column] : columns) {
    if (const std::optional<WrittenNumber> time = figureIn(rows, row, column))
      curve.push_back(
          {numbers.time(*time, row, column, layout.unitOf(file.columns[column])), rank});
  }
  std::optional<double> count;
  if (const std::optional<std::size_t> counted = countColumnOf(file)) {
    if (const auto number = figureIn(rows, row, *counted))
      count = numbers.amount(*number, row, *counted);
  }
  return ofPercentiles(std::move(curve), count,
                       Text::tr("The percentiles on line %1.").arg(row.line));
}

}  // namespace idemsim

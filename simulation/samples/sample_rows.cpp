#include "simulation/samples/sample_rows.h"

#include <algorithm>
#include <array>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"

namespace idemsim {

std::string_view cellOf(const CsvRow& row, std::size_t column) {
  return column < row.cells.size() ? std::string_view(row.cells[column]) : std::string_view();
}

bool isSummaryRow(const CsvRow& row) {
  constexpr std::array<std::string_view, 12> kLabels{"total", "totals", "grand_total", "subtotal",
                                                     "sum",   "mean",   "average",     "合计",
                                                     "总计",  "平均",   "aggregated",  "总体"};
  const auto label = std::ranges::find_if_not(row.cells, &std::string::empty);
  return std::ranges::count(kLabels, canonicalName(split(*label, ":")[0])) > 0;
}

SampleRows::SampleRows(const SampleFile& file, const std::vector<std::string>& where,
                       const Control& control)
    : file_(file), control_(control) {
  for (const std::string& condition : where) add(condition);
  bool isEmpty = isNarrowed();
  forEach([&](const CsvRow& /*row*/) {
    isEmpty = false;
    return Proceed::no;
  });
  if (isEmpty) throw BadInput(Text::tr("No row meets all of these conditions."), "--where");
}

void SampleRows::add(std::string_view condition) {
  const std::size_t equals = condition.find('=');
  if (equals == std::string_view::npos) {
    throw BadInput(Text::tr("Expected COLUMN=VALUE, not \"%1\".").arg(excerpt(condition)),
                   "--where");
  }
  const std::size_t column = file_.column(condition.substr(0, equals), "--where");
  const std::string value(trimmed(condition.substr(equals + 1)));
  const SampleRows everyRow(file_, {}, control_);
  bool isThere = false;
  everyRow.forEach([&](const CsvRow& row) {
    isThere = cellOf(row, column) == value;
    return isThere ? Proceed::no : Proceed::yes;
  });
  if (!isThere) {
    std::vector<std::string> values = everyRow.valuesOf(column);
    for (std::string& each : values) each = excerpt(each);
    throw BadInput(unknownName(value, values), "--where");
  }
  wanted_[column].insert(value);
}

void SampleRows::forEach(const std::function<Proceed(const CsvRow&)>& visit) const {
  forEachCsvRow(file_.text, file_.separator, [&](const CsvRow& row) {
    control_.throwIfStopped();
    const bool isData = row.line >= file_.firstRows.front().line && row.cells != file_.columns &&
                        !row.cells[0].starts_with("# ");
    const bool isChosen = std::ranges::all_of(wanted_, [&](const auto& condition) {
      return condition.second.contains(cellOf(row, condition.first));
    });
    return isData && isChosen ? visit(row) : Proceed::yes;
  });
}

std::vector<CsvRow> SampleRows::all() const {
  constexpr std::int64_t kMostCells = 10'000'000;
  std::vector<CsvRow> rows;
  std::int64_t cells = 0;
  forEach([&](const CsvRow& row) {
    cells += std::ssize(row.cells);
    if (cells > kMostCells) {
      throw BadInput(Text::tr("Expected at most %1 cells in a table of buckets or percentiles.")
                         .arg(groupedDigits(kMostCells)));
    }
    rows.push_back(row);
    return Proceed::yes;
  });
  return rows;
}

std::vector<std::string> SampleRows::valuesOf(std::size_t column) const {
  constexpr std::size_t kMostValues = 5000;
  std::vector<std::string> values;
  std::set<std::string, std::less<>> seen;
  forEach([&](const CsvRow& row) {
    const std::string_view cell = cellOf(row, column);
    if (!cell.empty() && !isSummaryRow(row) && !seen.contains(cell))
      values.push_back(*seen.emplace(cell).first);
    return values.size() < kMostValues ? Proceed::yes : Proceed::no;
  });
  return values;
}

void SampleRows::refuse(const CsvRow& row, std::size_t column, const Text& pattern) const {
  throw BadInput(
      {{pattern.arg(excerpt(cellOf(row, column))), file_.columns[column], "", row.line}});
}

void SampleRows::requireNoSpareCells(const CsvRow& row, std::size_t column) const {
  if (row.cells.size() <= file_.columns.size() ||
      std::all_of(row.cells.begin() + std::ssize(file_.columns), row.cells.end(),
                  [](const std::string& cell) { return cell.empty(); }))
    return;
  refuse(row, column,
         Text::tr("This row has more cells than the header, so \"%1\" may be the wrong one. Put "
                  "quotes around a cell that holds the separator."));
}

Proceed NumberReader::learnFrom(const WrittenNumber& number, const CsvRow& row,
                                std::size_t column) {
  if (!proven_) proven_ = number.provenMark();
  // Files with semicolons come from where a point may group thousands.
  const char* unsure = rows_.file().separator == ';' ? ",." : ",";
  if (!doubtful_ && number.digits.find_first_of(unsure) != std::string::npos)
    doubtful_.emplace(row, column);
  return proven_ ? Proceed::no : Proceed::yes;
}

double NumberReader::amount(const WrittenNumber& number, const CsvRow& row,
                            std::size_t column) const {
  if (!proven_ && doubtful_) {
    rows_.refuse(doubtful_->first, doubtful_->second,
                 Text::tr("The mark in \"%1\" could be for decimals or thousands. Save the column "
                          "with no mark for thousands."));
  }
  const std::optional<double> value = number.read(proven_.value_or(DecimalMark::point));
  if (!value)
    rows_.refuse(row, column, Text::tr("\"%1\" marks decimals differently from the rows above."));
  return *value;
}

Duration NumberReader::time(const WrittenNumber& number, const CsvRow& row, std::size_t column,
                            std::string_view unit) const {
  const double value = amount(number, row, column);
  const std::optional<double> micros =
      number.microsInItsUnit ? number.microsInItsUnit : microsInUnit(unit);
  if (!micros) {
    throw BadInput(Text::tr("Say which unit the column \"%1\" is in: ns, us, ms, s or min.")
                       .arg(excerpt(rows_.file().columns[column])),
                   "--unit");
  }
  if (value < 0) rows_.refuse(row, column, Text::tr("A latency cannot be negative, as \"%1\" is."));
  const Duration time = Duration::nearest(value * *micros);
  if (time > kLongestDuration) {
    rows_.refuse(row, column,
                 Text::tr("\"%1\" is too long for a latency. Check the column and the unit."));
  }
  return time;
}

}  // namespace idemsim

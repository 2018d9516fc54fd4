#include "simulation/samples/sample_file.h"

#include <algorithm>
#include <array>
#include <span>

#include "simulation/kernel/paths.h"
#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/column_names.h"
#include "simulation/samples/converted_table.h"
#include "simulation/samples/written_number.h"

namespace idemsim {
namespace {

constexpr std::size_t kRowsForLayout = 200;
// Text never holds it, so each line is one cell.
constexpr char kNoSeparator = '\0';

bool holdsNumber(const CsvRow& row, std::size_t column) {
  return column < row.cells.size() && WrittenNumber::in(row.cells[column]).has_value();
}

bool isHeaderLike(const CsvRow& row) {
  // A dashboard may name its series by number, as in "Time,0.5,0.99".
  if (row.cells[0] == "Time") return true;
  return std::ranges::none_of(
             row.cells, [](const auto& cell) { return WrittenNumber::in(cell).has_value(); }) &&
         !std::ranges::all_of(row.cells, isMissingSample);
}

std::vector<CsvRow> openingRows(std::string_view text, char separator) {
  std::vector<CsvRow> rows;
  forEachCsvRow(text, separator, [&](const CsvRow& row) {
    rows.push_back(row);
    return rows.size() < kRowsForLayout ? Proceed::yes : Proceed::no;
  });
  return rows;
}

// A sample such as "/pay,timeout" has no number either, so a header as wide as the rows above it
// must stand apart from them and name a latency.
bool startsTable(const CsvRow& row, const CsvRow& above) {
  return row.line > above.line + 1 && std::ranges::any_of(row.cells, soundsLikeLatency);
}

// The first row with a number that no header follows; a title may hold a number too.
std::size_t firstSampleRow(const std::vector<CsvRow>& rows) {
  constexpr std::size_t kLongestTitle = 10;
  const auto isSampleLike = [](const CsvRow& row) { return !isHeaderLike(row); };
  const auto first = std::ranges::find_if(rows, isSampleLike);
  const auto header = std::find_if(first, rows.end(), isHeaderLike);
  const auto index = [&](auto row) { return static_cast<std::size_t>(row - rows.begin()); };
  const auto hasLabel = [](const CsvRow& row) {
    return !row.cells[0].empty() && !holdsNumber(row, 0);
  };
  // Rows such as "Exported, 2024" above a header are told from samples by not being under one.
  const bool isTitle =
      header != rows.end() && index(header) <= kLongestTitle &&
      std::all_of(first, header, hasLabel) &&
      (first == rows.begin() || std::prev(first)->cells.size() < first->cells.size() ||
       header->cells.size() > first->cells.size() ||
       (startsTable(*header, *std::prev(header)) && header->cells != std::prev(first)->cells));
  return index(isTitle ? std::find_if(header, rows.end(), isSampleLike) : first);
}

char separatorOf(std::string_view text) {
  for (const char separator : {'\t', ';', '|', ','}) {
    std::vector<CsvRow> rows;
    try {
      rows = openingRows(text, separator);
    } catch (const BadInput&) {
      // With the wrong separator, sound quotes can look unclosed.
      if (separator == ',') throw;
    }
    const auto several = [](const CsvRow& row) { return row.cells.size() > 1; };
    const std::size_t first = firstSampleRow(rows);
    if (first == rows.size()) continue;
    // Under a header of one name, "12,5" is one number.
    const bool fits = first > 0 ? several(rows[first - 1]) : std::ranges::all_of(rows, several);
    if (fits && several(rows[first])) return separator;
  }
  return kNoSeparator;
}

// JMeter's fields have a fixed order, and older versions write no header.
void nameJmetersColumns(SampleFile& file) {
  constexpr std::array kNames{"timeStamp",       "elapsed",    "label",    "responseCode",
                              "responseMessage", "threadName", "dataType", "success"};
  constexpr std::size_t kDigitsOfClock = 13;
  const bool isJmeterLog = std::ranges::all_of(file.firstRows, [&](const CsvRow& row) {
    if (row.cells.size() < kNames.size()) return false;
    const std::string success = canonicalName(row.cells[kNames.size() - 1]);
    return row.cells[0].size() >= kDigitsOfClock && holdsNumber(row, 1) &&
           (success == "true" || success == "false") &&
           row.cells[5].find('-') != std::string::npos;  // A thread is "Group 1-1".
  });
  if (isJmeterLog) std::ranges::copy(kNames, file.columns.begin());
}

bool isUnitOfTime(const std::string& cell) {
  const std::string unit = unitInName(cell);
  return !unit.empty() && cell.size() <= unit.size() + std::string_view("[]").size();
}

// The names in the last of these rows, or in the one before if the last holds only their units.
std::vector<std::string> namesIn(std::span<const CsvRow> heading) {
  const std::vector<std::string>& last = heading.back().cells;
  const bool areUnits = std::ranges::all_of(last, [](const std::string& cell) {
    return isUnitOfTime(cell) || isMissingSample(cell) || cell == "%" || cell == "#";
  });
  if (!areUnits || heading.size() < 2 || last.size() < 2) return last;
  std::vector<std::string> names = heading[heading.size() - 2].cells;
  if (names.size() != last.size() || names[1].empty()) return last;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (isUnitOfTime(last[i]) && unitInName(names[i]) != unitInName(last[i]))
      names[i] += " (" + unitInName(last[i]) + ")";
  }
  return names;
}

void findHeader(SampleFile& file) {
  file.separator = separatorOf(file.text);
  file.firstRows = openingRows(file.text, file.separator);
  const std::size_t first = firstSampleRow(file.firstRows);
  if (first == file.firstRows.size()) {
    const bool hasDigits = file.text.find_first_of("0123456789") != std::string::npos;
    throw BadInput(hasDigits && file.firstRows.size() > 1
                       ? Text::tr("No column of numbers was found. A report that a tool prints on "
                                  "the screen is not read; export its results as CSV or JSON.")
                       : Text::tr("The file holds no numbers."));
  }
  file.columns = first > 0 ? namesIn(std::span(file.firstRows).first(first))
                           : std::vector<std::string>(file.firstRows[0].cells.size());
  for (std::size_t i = 0; i < file.columns.size(); ++i) {
    if (file.columns[i].empty()) file.columns[i] = std::to_string(i + 1);
  }
  if (first == 0) nameJmetersColumns(file);
  file.firstRows.erase(file.firstRows.begin(),
                       file.firstRows.begin() + static_cast<std::ptrdiff_t>(first));
}

void findTable(SampleFile& file, const Control& control) {
  if (const std::string_view text = trimmed(file.text);
      text.starts_with("<?xml") || text.starts_with("<testResults")) {
    throw BadInput(
        Text::tr("XML is not read. In JMeter, save the results as CSV, with "
                 "jmeter.save.saveservice.output_format=csv."));
  }
  for (const auto& [syntax, convert] :
       {std::pair(SampleSyntax::k6_summary, &tableOfK6Summary),
        std::pair(SampleSyntax::json_lines, &tableOfJsonLines),
        std::pair(SampleSyntax::prometheus, &tableOfPrometheus),
        std::pair(SampleSyntax::hdr_histogram, &tableOfHdrHistogram),
        std::pair(SampleSyntax::access_log, &tableOfAccessLog)}) {
    std::optional<ConvertedTable> table = convert(file.text, control);
    if (!table) continue;
    file.syntax = syntax;
    file.text = std::move(table->csv);
    file.columns = std::move(table->columns);
    file.firstRows = openingRows(file.text, file.separator);
    if (file.firstRows.empty()) throw BadInput(Text::tr("The file holds no numbers."));
    return;
  }
  findHeader(file);
}

}  // namespace

bool isMissingSample(std::string_view cell) {
  constexpr std::array<std::string_view, 9> kWords{"",    "_",    "na",   "n/a", "#n/a",
                                                   "nan", "null", "none", "—"};
  return std::ranges::count(kWords, canonicalName(cell)) > 0;
}

std::optional<std::size_t> SampleFile::find(std::initializer_list<std::string_view> names) const {
  for (const std::string_view wanted : names) {
    auto found = std::ranges::find(columns, wanted, canonicalName);
    if (found == columns.end() && syntax == SampleSyntax::json_lines) {
      found = std::ranges::find_if(columns, [&](const std::string& each) {
        return canonicalName(each).ends_with("." + std::string(wanted));
      });
    }
    if (found != columns.end()) return static_cast<std::size_t>(found - columns.begin());
  }
  return std::nullopt;
}

std::size_t SampleFile::column(std::string_view wanted, const std::string& option) const {
  const std::string key = canonicalName(wanted);
  const auto isNested = [&](const std::string& each) {
    return syntax == SampleSyntax::json_lines && canonicalName(each).ends_with("." + key);
  };
  const auto exact = std::ranges::count(columns, key, canonicalName);
  if (exact > 1 || (exact == 0 && std::ranges::count_if(columns, isNested) > 1)) {
    throw BadInput(Text::tr("Several columns are called \"%1\". Give the number of one, from 1.")
                       .arg(excerpt(wanted)),
                   option);
  }
  if (const std::optional<std::size_t> named = find({key})) return *named;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (key == std::to_string(i + 1)) return i;
  }
  std::vector<std::string> names;
  for (const std::string& each : columns) names.push_back(excerpt(each));
  throw BadInput(unknownName(wanted, names), option);
}

SampleFile parseSampleFile(std::string text, std::string fileName, const Control& control) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  SampleFile file{std::move(fileName), std::move(text), ',', {}, {}};
  try {
    findTable(file, control);
  } catch (const BadInput& bad) {
    throw BadInput({{bad.problems().front().message, "", file.name, bad.problems().front().line}});
  }
  return file;
}

SampleFile loadSampleFile(const std::filesystem::path& path, const Control& control) {
  if (path.extension() == ".gz")
    throw BadInput({{Text::tr("This file is compressed. Unpack it first."), "", utf8Of(path)}});
  return parseSampleFile(readTextFile(path, kLargestSampleFile), utf8Of(path), control);
}

}  // namespace idemsim

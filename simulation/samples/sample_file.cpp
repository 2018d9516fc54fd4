#include "simulation/samples/sample_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "simulation/kernel/paths.h"
#include "simulation/kernel/words.h"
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

bool soundsLikeLatency(const std::string& name) {
  constexpr std::array kWords{"latency", "duration", "elapsed", "response_time", "延迟", "耗时"};
  return std::ranges::any_of(kWords, [lower = canonicalName(name)](const char* word) {
    return lower.find(word) != std::string::npos;
  });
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

std::size_t onlyLikelyColumn(const SampleFile& file) {
  std::vector<std::size_t> likely(file.columns.size());
  std::iota(likely.begin(), likely.end(), 0);
  const auto narrowTo = [&](const auto& wanted) {
    if (std::ranges::any_of(likely, wanted)) std::erase_if(likely, std::not_fn(wanted));
  };
  narrowTo([&](std::size_t i) {
    return soundsLikeLatency(file.columns[i]) || !file.unitInName(i).empty();
  });
  narrowTo([&](std::size_t i) {
    return canonicalName(file.columns[i]).find("timestamp") == std::string::npos;
  });
  narrowTo([&](std::size_t i) {
    return std::ranges::any_of(file.firstRows,
                               [i](const CsvRow& row) { return holdsNumber(row, i); });
  });
  if (likely.size() == 1) return likely.front();
  std::vector<std::string> names;
  for (const std::size_t i : likely) names.push_back(file.columns[i]);
  throw BadInput({{Text::tr("Say which column holds the latency: %1.")
                       .arg(excerpt(fmt::to_string(fmt::join(names, ", ")))),
                   "--column", file.name}});
}

}  // namespace

bool isMissingSample(std::string_view cell) {
  constexpr std::array<std::string_view, 9> kWords{"",    "_",    "na",   "n/a", "#n/a",
                                                   "nan", "null", "none", "—"};
  return std::ranges::count(kWords, canonicalName(cell)) > 0;
}

std::size_t SampleFile::column(std::string_view wanted) const {
  if (wanted.empty()) return onlyLikelyColumn(*this);
  const std::string key = canonicalName(wanted);
  if (std::ranges::count(columns, key, canonicalName) > 1) {
    throw BadInput({{Text::tr("Several columns are called \"%1\". Give the number of one, from 1.")
                         .arg(excerpt(wanted)),
                     "--column", name}});
  }
  const auto named = std::ranges::find(columns, key, canonicalName);
  if (named != columns.end()) return static_cast<std::size_t>(named - columns.begin());
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (key == std::to_string(i + 1)) return i;
  }
  throw BadInput({{unknownName(wanted, columns), "--column", name}});
}

std::string SampleFile::unitInName(std::size_t column) const {
  std::string spaced;
  for (const char letter : columns[column]) {
    const bool wordStart =
        letter >= 'A' && letter <= 'Z' && !spaced.empty() && spaced.back() >= 'a';
    spaced += wordStart ? std::string{' ', letter} : std::string{letter};
  }
  for (const std::string_view bracket : {"（", "）"}) {
    const std::size_t at = spaced.find(bracket);
    if (at != std::string::npos) spaced.replace(at, bracket.size(), 1, ' ');
  }
  std::vector<std::string> words = split(spaced, " _-.,/()[]");
  std::erase(words, "");
  // "latency_min" is a minimum and "hour" a time of day, so only the small units count.
  const std::optional<double> micros = words.empty() ? std::nullopt : microsInUnit(words.back());
  return micros && *micros <= 1e6 ? canonicalName(words.back()) : "";
}

SampleFile parseSampleFile(std::string text, std::string fileName) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  SampleFile file{std::move(fileName), std::move(text), kNoSeparator, {}, {}};
  try {
    file.separator = separatorOf(file.text);
    file.firstRows = openingRows(file.text, file.separator);
  } catch (const BadInput& bad) {
    throw BadInput({{bad.problems().front().message, "", file.name, bad.problems().front().line}});
  }
  const std::size_t first = firstSampleRow(file.firstRows);
  if (first == file.firstRows.size()) {
    throw BadInput({{Text::tr("The file holds no numbers."), "", file.name}});
  }
  file.columns = first > 0 ? file.firstRows[first - 1].cells
                           : std::vector<std::string>(file.firstRows[0].cells.size());
  for (std::size_t i = 0; i < file.columns.size(); ++i) {
    if (file.columns[i].empty()) file.columns[i] = std::to_string(i + 1);
  }
  file.firstRows.erase(file.firstRows.begin(),
                       file.firstRows.begin() + static_cast<std::ptrdiff_t>(first));
  return file;
}

SampleFile loadSampleFile(const std::filesystem::path& path) {
  return parseSampleFile(readTextFile(path, kLargestSampleFile), utf8Of(path));
}

}  // namespace idemsim

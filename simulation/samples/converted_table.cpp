#include "simulation/samples/converted_table.h"

#include <algorithm>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/sample_file.h"

namespace idemsim {
namespace {

std::string_view takeLine(std::string_view& text) {
  const auto length = static_cast<std::size_t>(
      std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin());
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(length);
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return trimmed(line);
}

}  // namespace

void ConvertedTable::addLines(std::string_view text, const Control& control,
                              const std::function<void(std::string_view line)>& convert) {
  while (!text.empty()) {
    control.throwIfStopped();
    ++line_;
    if (const std::string_view line = takeLine(text); !line.empty()) convert(line);
    endRow();
  }
}

void ConvertedTable::set(std::string_view column, std::string_view cell) {
  constexpr std::size_t kMostFields = 2000;
  auto place = places_.find(column);
  if (place == places_.end()) {
    if (columns.size() == kMostFields)
      refuse(Text::tr("Expected at most %1 columns.").arg("2,000"));
    place = places_.emplace(column, columns.size()).first;
    columns.emplace_back(column);
  }
  cells_.resize(std::max(cells_.size(), place->second + 1));
  cells_[place->second] = cell;
}

void ConvertedTable::refuse(const Text& why) const { throw BadInput({{why, "", "", line_}}); }

void ConvertedTable::endRow() {
  for (const std::string& cell : cells_) {
    if (&cell != &cells_.front()) csv += ',';
    if (cell.empty()) continue;
    csv += '"';
    for (const char letter : cell) {
      if (letter == '"') csv += '"';
      csv += letter == '\n' || letter == '\r' ? ' ' : letter;
    }
    csv += '"';
  }
  csv += '\n';
  cells_.clear();
  if (csv.size() > 4 * kLargestSampleFile)
    refuse(Text::tr("The lines have too many different fields. Keep only those that you need."));
}

std::vector<std::string_view> openingLines(std::string_view text) {
  constexpr std::size_t kOpening = 100;
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < kOpening) {
    if (const std::string_view line = takeLine(text); !line.empty()) lines.push_back(line);
  }
  return lines;
}

}  // namespace idemsim

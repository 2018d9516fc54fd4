#pragma once

// A file of latencies as a table, whichever tool or spreadsheet saved it. All of it throws
// BadInput.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/samples/csv_rows.h"
#include "simulation/scenario/files.h"

namespace idemsim {

inline constexpr std::size_t kLargestSampleFile = 64 * kMebibyte;

enum class SampleSyntax : std::uint8_t {
  csv,
  k6_summary,
  json_lines,
  prometheus,
  hdr_histogram,
  access_log
};

struct SampleFile {
  // The column of this name, or of this number from 1. `option` is where the user typed it.
  std::size_t column(std::string_view wanted, const std::string& option) const;
  // The column with the first of these canonical names that there is. "name" finds "tags.name" too.
  std::optional<std::size_t> find(std::initializer_list<std::string_view> names) const;

  std::string name;
  std::string text;  // As CSV, with the lines of the file.
  char separator = ',';
  std::vector<std::string> columns;  // With no header, "1", "2" and so on.
  std::vector<CsvRow> firstRows;     // Below the header; never empty.
  SampleSyntax syntax = SampleSyntax::csv;
};

// Finds the syntax, and of a CSV file the separator and the header, under any title.
SampleFile parseSampleFile(std::string text, std::string fileName, const Control& control = {});
SampleFile loadSampleFile(const std::filesystem::path& path, const Control& control = {});

// An empty cell, or a word that stands for one, such as "NA".
bool isMissingSample(std::string_view cell);

}  // namespace idemsim

#pragma once

// A CSV file of latency samples, as a dashboard or a spreadsheet saves it. All of it throws
// BadInput.

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/samples/csv_rows.h"
#include "simulation/scenario/files.h"

namespace idemsim {

inline constexpr std::size_t kLargestSampleFile = 64 * kMebibyte;

struct SampleFile {
  // The column of this name, or of this number from 1. With no name, the only likely one.
  std::size_t column(std::string_view wanted) const;
  // The unit that the column's name ends in, as in "latency_ms" or "Duration (s)"; else empty.
  std::string unitInName(std::size_t column) const;

  std::string name;
  std::string text;
  char separator = ',';
  std::vector<std::string> columns;  // With no header, "1", "2" and so on.
  std::vector<CsvRow> firstRows;     // Below the header; never empty.
};

// Finds the separator and the header, under any title.
SampleFile parseSampleFile(std::string text, std::string fileName);
SampleFile loadSampleFile(const std::filesystem::path& path);

struct Samples {
  std::vector<Duration> sorted;
  std::vector<Text> notes;  // On what was left out.
};

// `unit` is for numbers that have none of their own; if empty, the column's name must give it.
Samples readSamples(const SampleFile& file, std::size_t column, std::string_view unit,
                    const Control& control = {});

// An empty cell, or a word that stands for one, such as "NA".
bool isMissingSample(std::string_view cell);

}  // namespace idemsim

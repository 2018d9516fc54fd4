#pragma once

// The rows of a file that the user has chosen, and the numbers in them. All of it throws BadInput.

#include <map>
#include <set>

#include "simulation/kernel/text.h"
#include "simulation/samples/sample_file.h"
#include "simulation/samples/written_number.h"

namespace idemsim {

class SampleRows {
 public:
  SampleRows(const SampleFile& file, const std::vector<std::string>& where, const Control& control);

  const SampleFile& file() const { return file_; }
  bool isNarrowed() const { return !wanted_.empty(); }
  bool isNarrowedBy(std::size_t column) const { return wanted_.contains(column); }
  void narrow(std::size_t column, const std::string& value) { wanted_[column] = {value}; }

  // Passes over titles, comments and repeated headers.
  void forEach(const std::function<Proceed(const CsvRow&)>& visit) const;
  // For a table that is short by nature.
  std::vector<CsvRow> all() const;
  // The first few thousand different ones, in order of appearance.
  std::vector<std::string> valuesOf(std::size_t column) const;

  // `pattern` takes the cell.
  [[noreturn]] void refuse(const CsvRow& row, std::size_t column, const Text& pattern) const;
  void requireNoSpareCells(const CsvRow& row, std::size_t column) const;

 private:
  void add(std::string_view condition);

  const SampleFile& file_;
  const Control& control_;
  std::map<std::size_t, std::set<std::string, std::less<>>> wanted_;
};

std::string_view cellOf(const CsvRow& row, std::size_t column);
// Such as "Total" or "Average", under the rows that it sums up.
bool isSummaryRow(const CsvRow& row);

// "1,234" alone could be either, so it is shown the other numbers before it reads any.
class NumberReader {
 public:
  explicit NumberReader(const SampleRows& rows) : rows_(rows) {}

  // Says whether it needs to see more.
  Proceed learnFrom(const WrittenNumber& number, const CsvRow& row, std::size_t column);
  double amount(const WrittenNumber& number, const CsvRow& row, std::size_t column) const;
  // `unit` is for a number with none of its own.
  Duration time(const WrittenNumber& number, const CsvRow& row, std::size_t column,
                std::string_view unit) const;

 private:
  const SampleRows& rows_;
  std::optional<DecimalMark> proven_;
  std::optional<std::pair<CsvRow, std::size_t>> doubtful_;
};

}  // namespace idemsim

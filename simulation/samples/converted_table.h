#pragma once

// Text that is not CSV is turned into it line for line, so that one reader serves every kind of
// file and its messages give the file's own line numbers. All of it throws BadInput.

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/kernel/control.h"
#include "simulation/kernel/text.h"

namespace idemsim {

class ConvertedTable {
 public:
  // Calls `convert` for each line that is not blank. It sets that line's cells, if it has any.
  void addLines(std::string_view text, const Control& control,
                const std::function<void(std::string_view line)>& convert);
  void set(std::string_view column, std::string_view cell);
  // For text whose lines are not its rows.
  void endRow();
  [[noreturn]] void refuse(const Text& why) const;

  std::vector<std::string> columns;  // In the order in which they first came.
  std::string csv;                   // With no header.

 private:
  std::map<std::string, std::size_t, std::less<>> places_;
  std::vector<std::string> cells_;
  int line_ = 0;
};

// The first few that are not blank, trimmed.
std::vector<std::string_view> openingLines(std::string_view text);

// The column of an access log whose times have no names.
inline constexpr std::string_view kLongestUnnamedTime = "longest_time";

// Each gives none if the text is not of its kind.
std::optional<ConvertedTable> tableOfK6Summary(std::string_view text, const Control& control);
std::optional<ConvertedTable> tableOfJsonLines(std::string_view text, const Control& control);
std::optional<ConvertedTable> tableOfPrometheus(std::string_view text, const Control& control);
std::optional<ConvertedTable> tableOfHdrHistogram(std::string_view text, const Control& control);
std::optional<ConvertedTable> tableOfAccessLog(std::string_view text, const Control& control);

}  // namespace idemsim

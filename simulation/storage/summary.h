#pragma once

// A workbook's first sheet, which is for a person to read.

#include <cstdint>
#include <string>
#include <vector>

namespace idemsim {

struct SummaryLine {
  // A table's header and rows have a cell for each column. The others have one, across the sheet.
  enum class Kind : std::uint8_t { heading, strong, text, header, row };

  Kind kind;
  std::vector<std::string> cells;
};
using Summary = std::vector<SummaryLine>;

}  // namespace idemsim

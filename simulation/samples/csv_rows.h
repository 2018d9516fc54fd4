#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/kernel/control.h"

namespace idemsim {

struct CsvRow {
  std::vector<std::string> cells;  // Trimmed.
  int line = 0;                    // Where the row ends, from 1.
};

// Visits each row that is not blank, until told to stop. Throws BadInput for a quote left open or
// a row of more than 10,000 cells.
void forEachCsvRow(std::string_view text, char separator,
                   const std::function<Proceed(const CsvRow&)>& visit);

}  // namespace idemsim

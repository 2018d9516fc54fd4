#pragma once

#include "simulation/storage/summary.h"
#include "ui/report/report.h"

namespace idemsim {

// The report's title and front, for a workbook. Figures are left out.
Summary summaryOf(const Report& report);

}  // namespace idemsim

#pragma once

#include "simulation/search/finding.h"

namespace idemsim {

// Why its intent ends as it does, as the timeline tells it; or why that cannot be told.
Text explanationOf(const Finding& finding, const Catalogue& catalogue);

}  // namespace idemsim

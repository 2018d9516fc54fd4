#pragma once

#include <vector>

#include "simulation/plan/plan.h"

namespace idemsim {

// The page and each handler, as code.
std::vector<CodeLine> listingOf(const Plan& plan, const Legend& legend);

}  // namespace idemsim

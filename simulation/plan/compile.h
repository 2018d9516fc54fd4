#pragma once

#include "simulation/plan/plan.h"

namespace idemsim {

// The scenario must be free of conflicts. Throws BadInput for an impossible list of steps.
Plan compile(const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim

#pragma once

// Whether the steps, effects and layers of a system fit together. See validation.h.

#include <vector>

#include "simulation/kernel/problem.h"
#include "simulation/scenario/catalogue.h"

namespace idemsim {

std::vector<Problem> conflictsInSystem(const Scenario& scenario, const Catalogue& whole);
std::vector<Problem> oversightsInSystem(const Scenario& scenario, const Catalogue& whole);

}  // namespace idemsim

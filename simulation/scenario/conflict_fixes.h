#pragma once

#include <vector>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

struct ConflictFix {
  Text label;
  Scenario scenario;
};

// Single edits that each leave the scenario with fewer conflicts. Those that add come first.
std::vector<ConflictFix> fixesFor(const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim

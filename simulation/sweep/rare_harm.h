#pragma once

// Goals below what a cell's runs can show are judged by the odds.

#include "simulation/sweep/sweep_cell.h"

namespace idemsim {

// Whether some goal is undecided for want of enough harmed intents, and weights could be valid.
bool needsOdds(const SweepCell& cell, const Scenario& scenario, const Catalogue& catalogue,
               const std::vector<Goal>& goals);

// The cell with each count and share of intents that the odds know better taken from them. It is
// the same on every machine, since the intents are limited and not the time.
SweepCell withOdds(SweepCell cell, const Scenario& scenario, const Catalogue& catalogue,
                   const std::vector<Goal>& goals, const Control& control);

}  // namespace idemsim

#pragma once

// Odds to stand beside another result: soon done, and the same on every machine.

#include "simulation/odds/odds.h"

namespace idemsim {

// None if nothing is left to chance, or if the scenario cannot run or needs long plain runs.
// Throws Cancelled.
std::optional<Odds> quickOdds(const Scenario& given, const Catalogue& catalogue, Jobs jobs,
                              const Control& control);

// "On your traffic, by any way: 0.2% (0.18% to 0.22%)." Of a harm that was not seen, its bound.
Text describeOddsOf(Outcome harm, const Odds& odds);

}  // namespace idemsim

#pragma once

// Odds for a person to read.

#include <vector>

#include "simulation/odds/odds.h"
#include "simulation/odds/verdict.h"

namespace idemsim {

// One harm that was seen, or that has a goal.
struct OddsLine {
  std::string metric;
  Text label;
  Text figure;
  std::vector<Text> notes;  // What it comes to in a day, and in an incident.
  std::optional<Goal> goal;
  GoalVerdict verdict = GoalVerdict::undecided;
};

// The worst first.
std::vector<OddsLine> linesOf(const Odds& odds, const Catalogue& catalogue);
// "too slow; then Lock: expired"
Text describeWay(const WayKey& way, const Catalogue& whole);
Text describeOdd(const Odd& odd);
// How the odds were found, and what they leave open.
std::vector<Text> remarksOn(const Odds& odds, const Catalogue& catalogue);

}  // namespace idemsim

#pragma once

// A finished sweep in words.

#include <string>
#include <vector>

#include "simulation/sweep/recommendation.h"

namespace idemsim {

struct Advice {
  Text headline;              // The values that meet the goals, or that none does.
  std::vector<Text> reasons;  // What sets each end, and what the fresh seeds showed.
};

// The answer with the scenario as it is, then the one under the other tail if that was run.
std::vector<Advice> adviceOn(const Tuning& tuning, const Catalogue& catalogue);

// Why the figures may say less than they seem to.
std::vector<Text> sweepWarnings(const SweepResult& sweep, const Catalogue& catalogue);

// To three digits, for an extrapolation of which more would claim too much: "5,180".
std::string roughCount(double count);
// "12 (9.1 to 15)", or "none seen (at most 0.3)".
Text describeInterval(MetricUnit unit, const Interval& interval);
// A cell's figure, and what it comes to in a day if that has a meaning.
Text describeEstimate(const SweepCell& cell, const MetricSpec& metric);
// "Blocked (share) at most 0.1%"
Text describeGoal(const Goal& goal, const Catalogue& catalogue);

}  // namespace idemsim

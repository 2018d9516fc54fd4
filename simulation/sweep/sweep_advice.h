#pragma once

// A finished sweep in words.

#include <vector>

#include "simulation/sweep/recommendation.h"

namespace idemsim {

struct Advice {
  Text headline;              // The values that meet the goals, or that none does.
  std::vector<Text> reasons;  // What sets each end, the harm that is left, and what is undecided.
};

// The answer with the scenario as it is, then the one under the other tail if that was run.
std::vector<Advice> adviceOn(const Tuning& tuning, const Catalogue& catalogue);

// Why the figures may say less than they seem to.
std::vector<Text> sweepWarnings(const SweepResult& sweep, const Catalogue& catalogue);

// A cell's figure, and what it comes to in a day if that has a meaning.
Text describeEstimate(const SweepCell& cell, const MetricSpec& metric);

// Of a goal that no cell meets: where it is missed, and where only undecided.
Text whereUnmet(const SweepResult& sweep, std::size_t goal, const Text& name);

}  // namespace idemsim

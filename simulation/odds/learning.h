#pragma once

// Finds tilts that bring harm about, from intents that were harmed. Nothing here bears on whether
// an estimate is right, only on how soon it is close.

#include <vector>

#include "simulation/odds/tilt.h"

namespace idemsim {

struct HarmedDraws {
  std::vector<Draw> draws;
  // The part that this intent made up of the estimates that are wanted.
  double importance = 0;
};

struct Exploring {
  double fairShare;
  // Past it an intent may never end, as under a watchdog that renews a lock for years.
  Depth deepest;
};

// The fair tilt first; then some that bend every draw a little, to find new ways; then one for each
// of the sets of rare draws that mattered most.
Mixture mixtureFrom(const std::vector<HarmedDraws>& harmed, const Exploring& exploring);

}  // namespace idemsim

#pragma once

#include <vector>

#include "simulation/trace/episode.h"

namespace idemsim {

// What became of an intent and why, made from its trace alone.
struct Story {
  Outcome outcome = Outcome::correct;
  Text stored;  // "2 orders, 1 charge"
  Text told;    // "success"
  Text why;
  EventIndex deciding = EventIndex::none;
  std::vector<EventIndex> keyMoments;
};

Story tellStory(const Episode& episode);

}  // namespace idemsim

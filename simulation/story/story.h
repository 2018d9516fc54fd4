#pragma once

#include <vector>

#include "simulation/story/episode.h"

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

// "1 order", "3 items taken": in the words of the scenario's operation.
Text countOfWrites(const Scenario& scenario, std::int64_t writes);
Text countOfCharges(std::int64_t charges);

}  // namespace idemsim

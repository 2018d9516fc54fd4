#pragma once

#include "simulation/trace/episode.h"
#include "ui/map/map_overlay.h"

namespace idemsim {

// A moment of an episode.
struct MapMoment {
  EventIndex cursor;
  double towardsNext = 0;  // While playing, from 0 to 1.
  bool concealed = false;  // Nothing may give the outcome away.
};

// Where one intent's requests have been and are, and what the stores hold. `map` is of the
// episode's scenario.
MapOverlay intentOverlay(const SystemMap& map, const Episode& episode, const MapMoment& moment);

}  // namespace idemsim

#pragma once

#include <vector>

#include "simulation/trace/episode.h"

namespace idemsim {

// The shared state as an episode's intents see it, just after one event.
struct Snapshot {
  struct Line {
    StoreId store;
    Text subject;
    Text detail;
    bool justChanged = false;
    bool gone = false;
  };
  // Where a live execution is in its handler.
  struct Cursor {
    Author execution;
    std::optional<PointId> step;  // None before its first.
    bool acting = false;          // The event is its own.
  };

  std::vector<Line> lines;  // By store.
  std::vector<Cursor> cursors;
};

// `now` may lie between that event and the next.
Snapshot snapshotAt(const Episode& episode, EventIndex cursor, Instant now);

}  // namespace idemsim

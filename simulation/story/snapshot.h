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
    Key key{};                         // Of a key or a row.
    std::optional<EffectId> effect{};  // Or else of an effect,
    std::uint32_t count = 0;           // which has happened this often.
    bool pending = false;              // It is not committed.
    Role by = Role::nobody;            // Who last changed it.
  };
  // Where a live execution is in its handler.
  struct Cursor {
    Author execution;
    std::optional<PointId> step;         // None before its first.
    LineNumber line = LineNumber::none;  // If the step is one of the user's own code.
    bool acting = false;                 // The event is its own.
  };

  std::vector<Line> lines;  // By store.
  std::vector<Cursor> cursors;
};

// `now` may lie between that event and the next.
Snapshot snapshotAt(const Episode& episode, EventIndex cursor, Instant now);

// Whether the execution is at this line of the legend's listing, just after the event `upTo`.
bool isAtLine(const Episode& episode, EventIndex upTo, const Snapshot::Cursor& cursor,
              std::size_t place);

}  // namespace idemsim

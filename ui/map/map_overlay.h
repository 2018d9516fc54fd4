#pragma once

// What happened in a system, by station but not yet in pixels.

#include "simulation/trace/flow_counts.h"
#include "ui/map/system_map.h"

namespace idemsim {

// Words above a station, in its store, or at the end of the map.
struct MapNote {
  QString text;
  Tone tone = &Theme::ink;
  std::optional<Glyph> glyph{};
  bool bold = false;
  Tally tally{};  // What it counts, and an intent that shows it.
};

// Either one request, in a lane of its own, or many, as wide as their count.
struct MapFlow {
  Tally tally;
  Tone tone = &Theme::ink;
  std::optional<int> lane{};
  std::optional<Glyph> cut{};  // What befell it on the way.
  bool arrives = true;
};

struct StationOverlay {
  std::vector<MapFlow> arriving;  // From the station before it.
  std::vector<MapFlow> caught;
  std::vector<MapFlow> wronglyStopped;
  std::vector<MapNote> notes;
  std::vector<MapNote> entries;  // In its store.
  Tone edge = &Theme::accent;    // Of a layer.
};

struct MapTraveller {
  double place;  // From 3 to 4 is the way from station 2 to station 3.
  int lane;
  Tone tone;
  QString number{};  // Of an execution.
  bool returning = false;
};

struct MapOverlay {
  static constexpr int kLanes = 3;

  explicit MapOverlay(const SystemMap& map) : stations(map.stations.size()) {}

  std::vector<StationOverlay> stations;
  std::vector<MapTraveller> travellers;
  std::vector<MapNote> outcomes;  // Of a whole run.
  std::int64_t widest = 1;        // The count of a flow at full width.
};

// Notes what was sent, lost and crashed, and what each layer did. `layers` are by LayerId.
void noteCounts(const SystemMap& map, const Legend& legend, const FlowCounts& flows,
                const std::vector<LayerTally>& layers, MapOverlay& overlay);

// "605 caught"
QString countedAs(const Tally& tally, const Text& label);

}  // namespace idemsim

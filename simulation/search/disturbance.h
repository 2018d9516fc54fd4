#pragma once

// One thing that search does to a design: a fault, a further click, a neighbour, an incident, or
// a setting that is worse for the whole run.

#include <cstdint>
#include <vector>

#include "simulation/plan/script.h"
#include "simulation/scenario/catalogue.h"

namespace idemsim {

// The matrix's columns. From the most everyday to the least, which is how examples are preferred.
enum class DisturbanceKind : std::uint8_t {
  none,
  lost_message,
  second_click,
  crash,
  error,
  lost_reply,
  stall,
  late_message,
  copied_message,
  reload,
  neighbour,
  cache_incident,
  rebalance,
  kill,
  other_node,
  stale_read,
};
inline constexpr auto kDisturbanceKinds = enumeratorsThrough<DisturbanceKind::stale_read>();
template <class T>
using ByDisturbanceKind = EnumArray<DisturbanceKind::stale_read, T>;

const Term& describe(DisturbanceKind kind);
DisturbanceKind kindOfFault(FaultKind fault, PointKind point);

struct Disturbance {
  bool isFault() const {
    return kind == DisturbanceKind::lost_message ||
           (kind >= DisturbanceKind::crash && kind <= DisturbanceKind::copied_message);
  }
  bool isCaller() const {
    return kind == DisturbanceKind::second_click || kind == DisturbanceKind::reload ||
           kind == DisturbanceKind::neighbour;
  }
  bool isSetting() const { return kind >= DisturbanceKind::other_node; }
  bool operator==(const Disturbance&) const = default;

  DisturbanceKind kind = DisturbanceKind::none;
  // When it begins. A fault is placed by its point instead, and this only orders it among others.
  Instant at{};
  Duration length{};  // A fault's or an outage's `for`, a failover's `lose_last`, or the lag.
  FaultKind fault = FaultKind::drop;
  PointId point{};
  IntentId intent = IntentId::none;
  std::uint32_t nth = 0;
  IncidentKind incident = IncidentKind::cache_down;
  Pod pod = Pod::none;  // That is killed; none if there is only one.
  // Of a finding's fault in code: its line, and for one between steps the line before.
  LineNumber line = LineNumber::none;
  LineNumber lineBefore = LineNumber::none;
};

using Disturbances = std::vector<Disturbance>;

// The longest that any of them lasts, or that a caller lets pass after the first click.
Duration longestWait(const Disturbances& disturbances, Instant firstClick);

// Up to a minute, up to an hour, and beyond.
enum class WaitClass : std::uint8_t { seconds, minutes, hours };
WaitClass classOfWait(Duration wait);

// The scenario's design alone: one intent, no chances, each delay at its median, and no faults,
// incidents or goals. Of a first scripted intent, the token and the order's state are kept. Random
// routing becomes round robin, so that a repeat meets another node whatever the seed.
Scenario undisturbed(const Scenario& scenario, const Catalogue& catalogue);

// `base` must be undisturbed.
Scenario disturbed(Scenario base, const Disturbances& disturbances, const Catalogue& catalogue);

// The same for the script of its plan, which spares compiling it again. Settings are left out.
void disturb(Script& script, const Disturbances& disturbances, Instant firstClick);

// What a scenario adds to `base`, as far as kinds and waits go. Any but a fault that strikes once
// and an incident that search tries is of the kind `none`.
Disturbances disturbancesIn(const Scenario& scenario, const Scenario& base,
                            const Catalogue& catalogue);

// Whether search sees no difference between them.
bool isSameDesign(const Scenario& one, const Scenario& other, const Catalogue& catalogue);

// Its optional parts: "Broker + Marker + Unique index".
Text partsOfDesign(const Scenario& scenario, const Catalogue& catalogue);

Instant firstClickOf(const Scenario& base);

// "the response is lost, and the user clicks again after 50 ms"
Text describe(const Disturbances& disturbances, const Scenario& base, const Catalogue& catalogue);

}  // namespace idemsim

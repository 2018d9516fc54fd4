#pragma once

// The disturbances of a run that are written out, as against those left to chance.

#include <optional>
#include <vector>

#include "simulation/plan/luck.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/legend.h"

namespace idemsim {

struct ScriptedIntent {
  Instant at{};
  std::vector<Duration> clicks{};  // These two count from the first click.
  std::vector<Duration> reloads{};
  Id user{};  // These three are none unless they are scripted.
  Id item{};
  Id requestId{};
  TokenKind token = TokenKind::own;
  Due due = Due::once;
};

struct ScriptedFault {
  IntentId intent;
  FaultKind kind;
  PointId point;
  std::optional<std::int64_t> nth;  // None for every time.
  Duration length;
};

struct ScriptedIncident {
  IncidentKind kind;
  Instant at;
  Duration length;
  Duration loseLast;
  Pod pod = Pod::none;  // That a kill strikes; none for all.
};

struct Script {
  std::vector<ScriptedIntent> intents;  // If there are any, none are generated.
  std::vector<ScriptedFault> faults;
  std::vector<ScriptedIncident> incidents;
  std::vector<FixedDraw> draws{};  // Of the first intent.
};

// Throws BadInput for a fault at a point that the legend lacks.
Script scriptOf(const Scenario& scenario, const Legend& legend);

}  // namespace idemsim

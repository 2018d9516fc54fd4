#pragma once

// What a change of design does to the scenario's own intents, under its own chances and faults.

#include <optional>

#include "simulation/scenario/catalogue.h"
#include "simulation/world/run.h"

namespace idemsim {

using OutcomeCounts = EnumArray<Outcome::lost, std::int64_t>;

// One intent that nothing disturbs is no traffic.
bool hasTraffic(const Scenario& scenario);
// Of its first 200,000 intents at most. Throws LimitPassed.
OutcomeCounts outcomesOfTraffic(Scenario scenario, const Catalogue& catalogue,
                                const Control& control);

struct TrafficEffect {
  // Whether there is more of `repaired` or of a worse harm, or clearly more harm down to any
  // milder class. Turning a harm into a milder one is no worse.
  bool isWorse(Outcome repaired) const;
  // "On your 50,000 intents: Duplicated 104 → 0."
  Text describe() const;
  std::int64_t intents() const;

  OutcomeCounts before;
  OutcomeCounts after;
};

}  // namespace idemsim

#pragma once

// How often each harm happens under a scenario's own chances and delays, down to 1 in a billion.

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "simulation/kernel/parallel.h"
#include "simulation/odds/incident_harm.h"
#include "simulation/odds/statistics.h"
#include "simulation/world/run.h"

namespace idemsim {

// What tells one way to a harm from another.
struct WayKey {
  static WayKey of(const IntentSummary& harmed);
  bool operator==(const WayKey&) const = default;
  // By names, since addresses differ between launches.
  bool operator<(const WayKey& other) const;

  Outcome outcome;
  std::optional<LayerId> layer;
  Cause cause;
  Cause trouble;
};

// An intent that shows a harm, in a run of this scenario.
struct OddsExample {
  Scenario scenario;
  IntentId intent = IntentId::none;
};

struct Odd {
  Interval share;
  // False if it rests on a few heavy weights. The interval is then that of the fair intents alone.
  bool isSteady = true;
};

struct OddsWay {
  WayKey key;
  Odd odd;
  OddsExample example;
};

enum class OddsMethod : std::uint8_t { weighted, plain };

struct Odds {
  // Null if none was seen.
  const OddsWay* likeliestWayTo(Outcome outcome) const;

  Scenario scenario;
  OddsMethod method = OddsMethod::weighted;
  Text whyPlain{};
  std::int64_t intents = 0;
  std::int64_t fairIntents = 0;  // Of those, the ones whose luck was not bent.
  std::int64_t cutShort = 0;     // Bent ones that passed a limit. Each may be any harm.
  std::int64_t calmIntents = 0;  // Further ones, weighted, for the harm between incidents.
  bool isCloseEnough = false;    // Or else the time or the intents ran out.
  std::map<std::string, Odd, std::less<>> metrics{};  // Every `shares.*` and `effect_shares.*`.
  std::vector<OddsWay> ways{};                        // The worst first, and then the likeliest.
  // For a scenario with incidents or scripted faults, of each harm in `metrics`.
  std::map<std::string, SplitHarm, std::less<>> splits{};
};

struct OddsOptions {
  // It stops when each harm that has a goal, or else each that is seen, is known this closely.
  double within = 0.2;
  // And, with this, when each of those goals is met or missed.
  bool untilDecided = false;
  // A result that is stopped by the clock is not the same twice.
  std::optional<std::chrono::duration<double>> time = std::chrono::seconds(10);
  std::optional<std::int64_t> mostIntents{};
  Jobs jobs = Jobs::all;
  Control control{};
};

// Why weights are not valid here, as far as the settings show. Empty if they may be.
Text whyWeightsFail(const Scenario& scenario, const Catalogue& catalogue);

// By weights where they are valid, and otherwise by plain runs. Throws LimitPassed or Cancelled.
Odds estimateOdds(const Scenario& scenario, const Catalogue& catalogue,
                  const OddsOptions& options = {});

// None if intents turn out to meet.
std::optional<Odds> weightedOdds(const Scenario& scenario, const Catalogue& catalogue,
                                 const OddsOptions& options);
// `calm`, if given, is of the same scenario with no incident, and stands in where it is closer.
Odds plainOdds(const Scenario& scenario, const Catalogue& catalogue, const OddsOptions& options,
               const std::optional<Odds>& calm = {});

}  // namespace idemsim

#pragma once

// What both methods of finding odds count, and when they stop.

#include <string>
#include <vector>

#include "simulation/odds/odds.h"

namespace idemsim {

// One of `shares.*` and `effect_shares.*`. One that is nearly all is counted by its exceptions.
struct CountedShare {
  // Of an intent that was due each effect once.
  bool counts(const IntentSummary& intent) const;
  double countIn(const Metrics& run) const;
  // The metric, from the share of the intents that were counted.
  Interval valueFrom(const Interval& counted) const;

  std::string path;
  Outcome outcome = Outcome::correct;
  std::optional<EffectId> effect{};
  Doneness doneness = Doneness::once;
  bool byExceptions = false;
  bool isImpossible = false;  // The design has nothing that could be counted.
  bool hasGoal = false;
};

std::vector<CountedShare> countedShares(const Scenario& scenario, const Catalogue& catalogue);

// Follows an estimate as it grows.
class OddsWatch {
 public:
  OddsWatch(const Scenario& scenario, const Catalogue& catalogue, const OddsOptions& options);

  bool isCloseEnough(const Odds& odds, const std::vector<CountedShare>& shares) const;
  // From 0 to 1, of the time or the intents allowed.
  double spent(std::int64_t intents) const;

 private:
  const OddsOptions& options_;
  std::vector<Goal> goals_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

void putWorstFirst(std::vector<OddsWay>& ways);

}  // namespace idemsim

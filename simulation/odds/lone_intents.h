#pragma once

// Where intents do not meet, each can be run by itself, with any luck.

#include <optional>

#include "simulation/odds/odds.h"
#include "simulation/odds/tilt.h"
#include "simulation/plan/plan.h"

namespace idemsim {

struct LoneIntent {
  Seed seed{};
  Instant at{};
  std::vector<Draw> draws{};
};

class LoneRunner {
 public:
  LoneRunner(const Scenario& scenario, const Plan& plan);

  // The nth of the scenario's traffic, with nothing drawn yet.
  LoneIntent arrival(std::int64_t nth) const;
  // Throws LimitPassed.
  IntentSummary run(const LoneIntent& intent, Luck& luck);
  // A scenario of that intent alone, with no more fixed draws than its way to harm takes.
  OddsExample exampleOf(LoneIntent intent, const WayKey& way);

 private:
  IntentSummary runScript(Seed seed, Luck* luck);
  bool goesThatWay(const LoneIntent& intent, const WayKey& way);

  const Scenario& scenario_;
  const Plan& plan_;
  Script script_;
  Runner runner_;
};

}  // namespace idemsim

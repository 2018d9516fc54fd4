#pragma once

#include <span>
#include <vector>

#include "simulation/world/intent.h"

namespace idemsim {

struct ArmedFault : ScriptedFault {
  bool isDueOn(const Occasion& occasion) const {
    return point == occasion.point && nth.value_or(occasion.nth) == occasion.nth;
  }

  std::size_t entry;  // In the script.
  bool fired = false;
};

// The script's faults, and the counting of points that tells when one strikes.
class Faults {
 public:
  void start(const Plan& plan, const Script& script);

  std::span<ArmedFault> of(IntentId intent);
  std::vector<std::size_t> unfired() const;

  Occasion reach(Intent& intent, PointId point) const {
    const std::uint32_t nth = ++intent.timesReached[point];
    Occasion occasion{point, false, nth, diceOf(intent, point, nth)};
    for (const ArmedFault& fault : intent.faults) occasion.isScripted |= fault.isDueOn(occasion);
    return occasion;
  }
  Dice diceOf(const Intent& intent, PointId point, std::uint32_t nth) const {
    return intent.dice.about(plan_->pointHashes[point] + nth);
  }

 private:
  const Plan* plan_ = nullptr;
  std::vector<ArmedFault> faults_;  // By intent.
};

}  // namespace idemsim

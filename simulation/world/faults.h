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

// The script's faults and fixed draws, and the counting of points that tells when one strikes.
class Faults final : public Luck {
 public:
  void start(const Plan& plan, const Script& script);

  std::span<ArmedFault> of(IntentId intent);
  std::vector<std::size_t> unfired() const;
  // Null if none of its draws is fixed.
  Luck* luckOf(IntentId intent) {
    return intent == IntentId{1} && !draws_->empty() ? this : nullptr;
  }
  double rankAt(DrawSite site, Dice dice, Chance chance) override;

  Occasion reach(Intent& intent, PointId point) const {
    Occasion occasion = nthAt(intent, point, ++intent.timesReached[point]);
    for (const ArmedFault& fault : intent.faults) occasion.isScripted |= fault.isDueOn(occasion);
    return occasion;
  }
  Occasion nthAt(const Intent& intent, PointId point, std::uint32_t nth) const {
    return {point, false, nth, intent.dice.about(plan_->pointHashes[point] + nth)};
  }

 private:
  const Plan* plan_ = nullptr;
  const std::vector<FixedDraw>* draws_ = nullptr;
  std::vector<ArmedFault> faults_;  // By intent.
};

}  // namespace idemsim

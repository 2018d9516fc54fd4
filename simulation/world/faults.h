#pragma once

#include <optional>
#include <span>
#include <vector>

#include "simulation/scenario/catalogue.h"
#include "simulation/world/intent.h"

namespace idemsim {

struct ScriptedFault {
  IntentId intent;
  FaultKind kind;
  PointId point;
  std::optional<std::int64_t> nth;
  Duration length;
  std::size_t entry;  // In the scenario's list.
  bool fired = false;

  bool strikes(const Occasion& occasion, FaultKind wanted) const {
    return kind == wanted && point == occasion.point && nth.value_or(occasion.nth) == occasion.nth;
  }
};

// The scenario's faults, and the counting of points that tells when one strikes.
class Faults {
 public:
  Faults(const Scenario& scenario, const Catalogue& catalogue);

  std::span<ScriptedFault> of(IntentId intent);
  std::vector<std::size_t> unfired() const;

  Occasion reach(Intent& intent, PointId point) const {
    const std::uint32_t nth = ++intent.timesReached[indexOf(point)];
    return {point, nth, diceOf(intent, point, nth)};
  }
  Dice diceOf(const Intent& intent, PointId point, std::uint32_t nth) const {
    return intent.dice.about(pointHashes_[indexOf(point)] + nth);
  }

 private:
  std::vector<ScriptedFault> faults_;  // By intent.
  // Draws follow a point's name, so they stay the same when the catalogue grows.
  std::vector<std::uint64_t> pointHashes_;
};

}  // namespace idemsim

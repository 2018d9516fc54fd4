#pragma once

#include <algorithm>

#include "simulation/world/occasion.h"

namespace idemsim {

// Picks the step before which a doomed execution crashes. How many it would take is not known
// beforehand, so each is given an even share of those that should be left, and the last act takes
// whatever remains. No step is out of reach, however unusual.
class ChanceCrash {
 public:
  explicit ChanceCrash(int usualSteps) : stepsLeft_(usualSteps + 1) {}

  bool strikes(const Occasion& occasion, bool isLastAct) {
    if (isLastAct) return true;
    // A poll or a resend lengthens the execution, and brings its end no nearer.
    const bool again = occasion.point == last_;
    repeats_ = again ? repeats_ + 1 : 0;
    if (!again) stepsLeft_ = std::max(stepsLeft_ - 1, 2);
    last_ = occasion.point;
    return occasion.dice.below(stepsLeft_ + repeats_, Purpose::crash_place) == 0;
  }

 private:
  int stepsLeft_;
  int repeats_ = 0;
  PointId last_ = PointId::request;  // No step.
};

}  // namespace idemsim

#pragma once

// Draws that are not left to the dice alone: bent towards bad luck to find rare harm, or fixed to
// show an example of it.

#include "simulation/kernel/random.h"
#include "simulation/trace/points.h"

namespace idemsim {

// Names one draw of an intent.
struct DrawSite {
  PointId point{};
  Purpose purpose{};
  std::uint32_t nth = 0;  // 0 for a draw of the intent as a whole, which is at no point.

  auto operator<=>(const DrawSite&) const = default;
};

class Luck {
 public:
  Luck() = default;
  Luck(const Luck&) = delete;
  Luck& operator=(const Luck&) = delete;
  virtual ~Luck() = default;

  // The rank to use in place of the dice's own, and the same whenever it is asked. A thing happens
  // if its rank is below its `chance`; with no chance, the rank is a delay's quantile.
  virtual double rankAt(DrawSite site, Dice dice, Chance chance) = 0;
};

struct FixedDraw {
  DrawSite site;
  double rank;
};

}  // namespace idemsim

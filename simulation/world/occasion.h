#pragma once

#include "simulation/kernel/random.h"
#include "simulation/trace/points.h"

namespace idemsim {

// One time that something of an intent reached a point.
struct Occasion {
  PointId point{};
  bool isScripted = false;  // Some fault is due on it.
  std::uint32_t nth = 0;
  Dice dice{};
};

}  // namespace idemsim

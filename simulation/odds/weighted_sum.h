#pragma once

#include <cstdint>

#include "simulation/odds/statistics.h"

namespace idemsim {

// The weights of the intents that had one harm.
class WeightedSum {
 public:
  void add(double weight);
  double total() const { return total_; }
  // False while a few heavy weights make up much of it, which hints at heavier ones not yet met.
  bool isSteady() const;
  // Its share of so many intents, with a 95% interval that holds if it is steady.
  Interval shareOf(std::int64_t intents) const;

 private:
  double total_ = 0;
  double squares_ = 0;
  double heaviest_ = 0;
};

}  // namespace idemsim

#pragma once

// 95% intervals for the mean of a figure that was measured once in each of several runs.

#include <algorithm>
#include <optional>
#include <span>

namespace idemsim {

struct Interval {
  double mean = 0;
  double low = 0;
  double high = 0;

  Interval scaled(double factor) const { return {mean * factor, low * factor, high * factor}; }
  Interval dividedBy(double parts) const { return {mean / parts, low / parts, high / parts}; }
  Interval atMost(double most) const {
    return {std::min(mean, most), std::min(low, most), std::min(high, most)};
  }
  // Of a share.
  Interval complement() const { return {1 - mean, 1 - high, 1 - low}; }
  // A chance event that did not occur; `high` bounds how common it may still be.
  bool isUnseen() const { return mean == 0 && high > 0; }
  bool operator==(const Interval&) const = default;
};

// For a quantity that is never negative, such as a time: Student's t across the runs.
Interval intervalOfMeasures(std::span<const double> perRun);

// For events counted in each run. `trials` is the most that one run can count, if there is a most.
// Student's t, which stays true when events come in clusters, is widened to the exact binomial or
// Poisson interval when events are too few for it.
Interval intervalOfCounts(std::span<const double> perRun, std::optional<double> trials);

}  // namespace idemsim

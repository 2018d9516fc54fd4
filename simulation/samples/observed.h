#pragma once

// What samples of any form say of a percentile, and of a tail.

#include "simulation/kernel/delay.h"
#include "simulation/samples/samples.h"

namespace idemsim {

class Observed {
 public:
  explicit Observed(const Samples& samples);

  // Of the requests. If the file does not say, the fewest that would bear out its rarest figure.
  double count() const { return count_; }
  // The longest time that the samples are known to reach.
  Duration slowest() const;
  // By nearest rank, or between two points of a curve. None past the curve's ends.
  std::optional<Duration> percentile(double rank) const;

  // Each of these judges a `percentiles` delay by the samples past its last percentile.
  // It would hardly ever give so many that are so slow.
  bool isTooLight(const Delay& delay) const;
  // It would almost surely give some that are slower than all of them.
  bool isTooHeavy(const Delay& delay) const;
  // It runs on to times that are out of all proportion to them.
  bool isWild(const Delay& delay) const;
  bool allows(const Delay& delay) const {
    return !isTooLight(delay) && !isTooHeavy(delay) && !isWild(delay);
  }
  double misfit(const Delay& delay) const;

 private:
  struct Slow {
    Duration time;
    double count;  // That took at least so long.
  };

  // Slowest first.
  std::vector<Slow> pastLastPercentileOf(const Delay& delay) const;
  // A time that none took longer than.
  std::optional<Duration> ceiling() const;
  Duration between(const CurvePoint& low, const CurvePoint& high, double rank) const;

  const Samples& samples_;
  double count_;
};

// A percentile with fewer samples above it is mostly chance.
inline constexpr double kFewestAbovePercentile = 5;
// How many of `count` lie above this rank.
double countAbove(double rank, double count);

}  // namespace idemsim

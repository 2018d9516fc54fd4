#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "simulation/kernel/enums.h"
#include "simulation/kernel/random.h"
#include "simulation/kernel/time.h"

namespace idemsim {

// A duration that may be drawn afresh each time, as the user describes it.
struct Delay {
  enum class Shape : std::uint8_t { fixed, lognormal, exponential, uniform, normal, percentiles };
  enum class Tail : std::uint8_t { exponential, power };
  enum class Figure : std::uint8_t { value, mean, sd, min, max, p50, p90, p95, p99, p999, p9999 };

  static Delay fixed(Duration value);
  // The share of draws below a percentile; none for the other figures.
  static std::optional<double> rankOf(Figure figure);

  Duration figure(Figure which) const { return figures[which].value_or(Duration{}); }
  bool operator==(const Delay&) const = default;

  Shape shape = Shape::fixed;
  Tail tail = Tail::exponential;
  EnumArray<Figure::p9999, std::optional<Duration>> figures;
};

// A valid Delay made ready for drawing.
class Distribution {
 public:
  explicit Distribution(const Delay& delay);

  Duration draw(Dice dice, Purpose purpose) const {
    return isFixed() ? fixed_ : at(dice.uniform(purpose));
  }
  bool isFixed() const { return shape_ == Delay::Shape::fixed; }
  Duration fixed() const { return fixed_; }

  // The quantile at `rank`, between 0 and 1. For `normal`, the absolute value of that quantile.
  Duration at(double rank) const;

 private:
  struct Knot {
    double rank;
    double normalScore;
    double micros;
  };

  double betweenKnots(double rank) const;
  double pastLastKnot(double rank) const;

  Delay::Shape shape_;
  Delay::Tail tail_;
  Duration fixed_;
  double location_ = 0;
  double scale_ = 0;
  std::vector<Knot> knots_;
};

// The standard normal distribution's quantile, to a relative error near 1e-9.
double normalScore(double rank);

}  // namespace idemsim

#include "simulation/kernel/delay.h"

#include <array>
#include <cmath>
#include <tuple>

namespace idemsim {
namespace {

using Figure = Delay::Figure;
using Shape = Delay::Shape;

template <std::size_t Terms>
double polynomial(const std::array<double, Terms>& highestFirst, double x) {
  const auto horner = [x](double sum, auto... lower) {
    ((sum = sum * x + lower), ...);
    return sum;
  };
  return std::apply(horner, highestFirst);
}

// How far into the tail a rank lies: an exponential distribution is a straight line in it.
double depth(double rank) { return -std::log1p(-rank); }

}  // namespace

// Peter Acklam's rational approximation. It is drawn from three times an intent, where a
// full-precision inverse would be the largest cost of a run.
double normalScore(double rank) {
  constexpr std::array kMiddleAbove{-3.969683028665376e+01, 2.209460984245205e+02,
                                    -2.759285104469687e+02, 1.383577518672690e+02,
                                    -3.066479806614716e+01, 2.506628277459239e+00};
  constexpr std::array kMiddleBelow{-5.447609879822406e+01, 1.615858368580409e+02,
                                    -1.556989798598866e+02, 6.680131188771972e+01,
                                    -1.328068155288572e+01, 1.0};
  constexpr std::array kTailAbove{-7.784894002430293e-03, -3.223964580411365e-01,
                                  -2.400758277161838e+00, -2.549732539343734e+00,
                                  4.374664141464968e+00,  2.938163982698783e+00};
  constexpr std::array kTailBelow{7.784695709041462e-03, 3.224671290700398e-01,
                                  2.445134137142996e+00, 3.754408661907416e+00, 1.0};
  constexpr double kTailShare = 0.02425;

  const double offset = rank - 0.5;
  if (std::abs(offset) <= 0.5 - kTailShare) {
    const double square = offset * offset;
    return offset * polynomial(kMiddleAbove, square) / polynomial(kMiddleBelow, square);
  }
  const double root = std::sqrt(-2 * std::log(offset < 0 ? rank : 1 - rank));
  return std::copysign(polynomial(kTailAbove, root) / polynomial(kTailBelow, root), offset);
}

Delay Delay::fixed(Duration value) {
  Delay delay;
  delay.figures[Figure::value] = value;
  return delay;
}

std::optional<double> Delay::rankOf(Figure figure) {
  switch (figure) {
    case Figure::p50: return 0.5;
    case Figure::p90: return 0.9;
    case Figure::p95: return 0.95;
    case Figure::p99: return 0.99;
    case Figure::p999: return 0.999;
    case Figure::p9999: return 0.9999;
    default: return std::nullopt;
  }
}

Distribution::Distribution(const Delay& delay)
    : shape_(delay.shape), tail_(delay.tail), fixed_(delay.figure(Figure::value)) {
  const auto micros = [&](Figure which) {
    return static_cast<double>(delay.figure(which).micros());
  };
  switch (shape_) {
    case Shape::fixed: break;
    case Shape::lognormal:
      location_ = micros(Figure::p50);
      scale_ = std::log(micros(Figure::p99) / location_) / normalScore(0.99);
      break;
    case Shape::exponential: scale_ = micros(Figure::mean); break;
    case Shape::uniform:
      location_ = micros(Figure::min);
      scale_ = micros(Figure::max) - location_;
      break;
    case Shape::normal:
      location_ = micros(Figure::mean);
      scale_ = micros(Figure::sd);
      break;
    case Shape::percentiles:
      for (const Figure which : enumeratorsThrough<Figure::p9999>()) {
        const auto rank = Delay::rankOf(which);
        if (rank && delay.figures[which])
          knots_.push_back({*rank, normalScore(*rank), micros(which)});
      }
      break;
  }
}

Duration Distribution::at(double rank) const {
  switch (shape_) {
    case Shape::fixed: break;
    case Shape::lognormal:
      return Duration::nearest(location_ * std::exp(scale_ * normalScore(rank)));
    case Shape::exponential: return Duration::nearest(scale_ * depth(rank));
    case Shape::uniform: return Duration::nearest(location_ + scale_ * rank);
    case Shape::normal: return Duration::nearest(std::abs(location_ + scale_ * normalScore(rank)));
    case Shape::percentiles:
      return Duration::nearest(rank > knots_.back().rank ? pastLastKnot(rank) : betweenKnots(rank));
  }
  return fixed_;
}

// A lognormal through the two nearest percentiles; the first such piece also covers the fast end.
double Distribution::betweenKnots(double rank) const {
  std::size_t upper = 1;
  while (rank > knots_[upper].rank) ++upper;
  const Knot& low = knots_[upper - 1];
  const Knot& high = knots_[upper];
  const double along = (normalScore(rank) - low.normalScore) / (high.normalScore - low.normalScore);
  return low.micros * std::pow(high.micros / low.micros, along);
}

// Both tails go on at the slope that the last two percentiles set.
double Distribution::pastLastKnot(double rank) const {
  const Knot& low = knots_[knots_.size() - 2];
  const Knot& high = knots_.back();
  const double beyond = (depth(rank) - depth(high.rank)) / (depth(high.rank) - depth(low.rank));
  return tail_ == Delay::Tail::exponential
             ? high.micros + (high.micros - low.micros) * beyond
             : high.micros * std::pow(high.micros / low.micros, beyond);
}

}  // namespace idemsim

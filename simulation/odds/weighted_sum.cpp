#include "simulation/odds/weighted_sum.h"

#include <algorithm>
#include <cmath>

namespace idemsim {
namespace {

// Of the gamma distribution with this mean and variance, by Wilson and Hilferty's approximation.
double gammaQuantile(double mean, double variance, double score) {
  const double spread = std::sqrt(variance) / mean / 3;
  return mean * std::pow(std::max(0.0, 1 - spread * spread + score * spread), 3);
}

}  // namespace

void WeightedSum::add(double weight) {
  total_ += weight;
  squares_ += weight * weight;
  heaviest_ = std::max(heaviest_, weight);
}

bool WeightedSum::isSteady() const {
  constexpr double kFewestEqualWeights = 50;
  constexpr double kHeaviestPart = 0.05;
  return squares_ > 0 && total_ * total_ >= kFewestEqualWeights * squares_ &&
         heaviest_ <= kHeaviestPart * total_;
}

// Fay and Feuer's interval for a weighted count: skewed as a sum of weights is, and with room above
// for one more of the heaviest.
Interval WeightedSum::shareOf(std::int64_t intents) const {
  constexpr double kScore = 1.959964;
  if (total_ == 0) return {};
  const auto count = static_cast<double>(intents);
  const double variance = std::max(0.0, squares_ - total_ * total_ / count);
  return Interval{total_, gammaQuantile(total_, variance, -kScore),
                  gammaQuantile(total_ + heaviest_, variance + heaviest_ * heaviest_, kScore)}
      .dividedBy(count);
}

}  // namespace idemsim

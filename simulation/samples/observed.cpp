#include "simulation/samples/observed.h"

#include <algorithm>
#include <cmath>

#include "simulation/samples/latency_fit.h"

namespace idemsim {
namespace {

constexpr double kSameShare = 1e-10;
// Rounding and buckets move a time this much, and with enough samples that would refute any tail.
constexpr double kLeeway = 1.1;

double countBehind(const Samples& samples) {
  if (samples.form == Samples::Form::each) return static_cast<double>(samples.sorted.size());
  double rarest = 0.1;
  for (const CurvePoint& point : samples.curve) {
    if (point.share < 1 - kSameShare) rarest = std::min(rarest, 1 - point.share);
  }
  return samples.count.value_or(std::ceil(kFewestAbovePercentile / rarest));
}

// The log likelihood ratio against a Poisson mean of `expected`.
double surprise(double seen, double expected) {
  return seen * std::log(seen / expected) - seen + expected;
}

Duration toThreeDigits(double micros) {
  const double step =
      std::pow(10, std::max(0.0, std::floor(std::log10(std::max(micros, 1.0))) - 2));
  return Duration::nearest(std::round(micros / step) * step);
}

}  // namespace

// From whole numbers, since 0.99 * 100 may round to either side of 99.
double countAbove(double rank, double count) {
  constexpr double kParts = 10'000;
  return std::floor((kParts - std::round(rank * kParts)) * count / kParts);
}

Observed::Observed(const Samples& samples) : samples_(samples), count_(countBehind(samples)) {}

std::optional<Duration> Observed::ceiling() const {
  if (samples_.form == Samples::Form::each) return samples_.sorted.back();
  const auto whole = std::ranges::find(samples_.curve, 1.0, &CurvePoint::share);
  if (whole == samples_.curve.end()) return std::nullopt;
  return samples_.form == Samples::Form::buckets ? whole->time : samples_.curve.back().time;
}

Duration Observed::slowest() const {
  const std::optional<Duration> most = ceiling();
  return most ? *most : samples_.curve.back().time;
}

std::optional<Duration> Observed::percentile(double rank) const {
  const double above = countAbove(rank, count_);
  if (samples_.form == Samples::Form::each)
    return samples_.sorted[static_cast<std::size_t>(count_ - above) - 1];
  const std::vector<CurvePoint>& curve = samples_.curve;
  const auto high = std::ranges::lower_bound(curve, rank - kSameShare, {}, &CurvePoint::share);
  if (high == curve.end()) return std::nullopt;
  if (high->share < rank + kSameShare) return high->time;
  if (samples_.form == Samples::Form::buckets)
    return between(high == curve.begin() ? CurvePoint{} : *std::prev(high), *high, rank);
  // Nothing lies on a line to the maximum, which is one request.
  if (high->share == 1) return above == 0 && samples_.count ? ceiling() : std::nullopt;
  if (high == curve.begin()) return std::nullopt;
  return between(*std::prev(high), *high, rank);
}

// On a lognormal, as a delay is between its percentiles. It has no point at 0 or at the share 1.
Duration Observed::between(const CurvePoint& low, const CurvePoint& high, double rank) const {
  const auto from = static_cast<double>(low.time.micros());
  const auto to = static_cast<double>(high.time.micros());
  const double top = std::min(high.share, 1 - 0.5 / count_);
  if (rank >= top) return high.time;
  double micros = from + (to - from) * (rank - low.share) / (top - low.share);
  if (from > 0 && low.share > 0) {
    const double start = normalScore(low.share);
    micros = from * std::pow(to / from, (normalScore(rank) - start) / (normalScore(top) - start));
  }
  return std::clamp(toThreeDigits(micros), low.time, high.time);
}

std::vector<Observed::Slow> Observed::pastLastPercentileOf(const Delay& delay) const {
  const double rank = Delay::rankOf(lastPercentile(delay)).value_or(1);
  std::vector<Slow> slow;
  if (samples_.form == Samples::Form::each) {
    const auto above = static_cast<std::size_t>(countAbove(rank, count_));
    for (std::size_t i = 1; i <= above; ++i)
      slow.push_back({samples_.sorted[samples_.sorted.size() - i], static_cast<double>(i)});
    return slow;
  }
  for (auto point = samples_.curve.rbegin();
       point != samples_.curve.rend() && point->share > rank + kSameShare; ++point) {
    const double slower = (1 - point->share) * count_;
    const bool isOneRequests = samples_.form == Samples::Form::percentiles && samples_.count;
    if (slower > 0.5 || isOneRequests) slow.push_back({point->time, std::max(slower, 1.0)});
  }
  return slow;
}

bool Observed::isTooLight(const Delay& delay) const {
  // One sample where a hundredth of one is expected.
  const double tooSurprising = surprise(1, 0.01);
  return std::ranges::any_of(pastLastPercentileOf(delay), [&](const Slow& slow) {
    if (slow.time <= delay.figure(lastPercentile(delay))) return false;
    const Duration justUnder = slow.count < 1.5 ? slow.time - 1_us : slow.time.scaled(1 / kLeeway);
    const double expected = count_ * shareSlowerThan(delay, justUnder);
    return expected < slow.count &&
           (expected == 0 || surprise(slow.count, expected) > tooSurprising);
  });
}

bool Observed::isTooHeavy(const Delay& delay) const {
  // So many are all missing once in a thousand times.
  constexpr double kMostMissing = 7;
  const std::optional<Duration> most = ceiling();
  return most && count_ * shareSlowerThan(delay, most->scaled(kLeeway)) > kMostMissing;
}

bool Observed::isWild(const Delay& delay) const {
  constexpr double kMostTimesSlowest = 1000;
  return oneInAMillion(delay).seconds() > slowest().seconds() * kMostTimesSlowest;
}

double Observed::misfit(const Delay& delay) const {
  const Distribution distribution(delay);
  double squares = 0;
  for (const Slow& slow : pastLastPercentileOf(delay)) {
    const Duration fitted = distribution.at(1 - (slow.count - 0.5) / count_);
    const double error = std::log(std::max(slow.time, 1_us).seconds() / fitted.seconds());
    squares += error * error;
  }
  return squares;
}

}  // namespace idemsim

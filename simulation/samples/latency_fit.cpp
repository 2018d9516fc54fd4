#include "simulation/samples/latency_fit.h"

#include <algorithm>
#include <cmath>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/scenario/delay_format.h"

namespace idemsim {
namespace {

constexpr std::size_t kFewestSamples = 10;
constexpr std::size_t kFewestAbovePercentile = 5;

// In whole numbers, since 0.99 * 100 may round to either side of 99.
std::size_t nearestRank(double rank, std::size_t count) {
  constexpr std::size_t kParts = 10'000;
  const auto parts = static_cast<std::size_t>(std::lround(rank * kParts));
  return (parts * count + kParts - 1) / kParts;
}

double tailMisfit(const Delay& delay, std::span<const Duration> sorted, std::size_t from) {
  const Distribution distribution(delay);
  double squares = 0;
  for (std::size_t i = from; i < sorted.size(); ++i) {
    const double rank = (static_cast<double>(i) + 0.5) / static_cast<double>(sorted.size());
    const double error =
        std::log(std::max(sorted[i], 1_us).seconds() / distribution.at(rank).seconds());
    squares += error * error;
  }
  return squares;
}

std::vector<Text> notesOnFit(const Delay& delay, std::span<const Duration> sorted,
                             std::size_t aboveLast) {
  const auto oneInAMillion = [&](Delay::Tail tail) {
    return roundedDuration(Distribution(withTail(delay, tail)).at(1 - 1e-6));
  };
  const Text last = describe(lastPercentile(delay)).label;
  return {Text::tr("%1 samples, from %2 to %3.")
              .arg(groupedDigits(std::ssize(sorted)))
              .arg(roundedDuration(sorted.front()))
              .arg(roundedDuration(sorted.back())),
          Text::tr("Samples above %1: %2. Past that percentile the tail is an assumption.")
              .arg(last)
              .arg(aboveLast),
          Text::tr("One in a million takes over %1 with an exponential tail, and over %2 with a "
                   "power tail.")
              .arg(oneInAMillion(Delay::Tail::exponential))
              .arg(oneInAMillion(Delay::Tail::power))};
}

}  // namespace

LatencyFit fitLatency(std::span<const Duration> sorted) {
  if (sorted.size() < kFewestSamples) {
    throw BadInput(
        Text::tr("Expected at least %1 samples, not %2.").arg(kFewestSamples).arg(sorted.size()));
  }
  if (sorted.back().isZero()) throw BadInput(Text::tr("Every sample is 0. Check the unit."));
  Delay delay;
  delay.shape = Delay::Shape::percentiles;
  std::size_t lastRank = 0;
  for (const Delay::Figure figure : figuresOf(delay.shape)) {
    const std::size_t rank = nearestRank(Delay::rankOf(figure).value_or(1), sorted.size());
    // A delay needs two percentiles, so p90 is taken from however few.
    if (figure > Delay::Figure::p90 && sorted.size() - rank < kFewestAbovePercentile) break;
    delay.figures[figure] = std::max(sorted[rank - 1], 1_us);
    lastRank = rank;
  }
  const Delay heavy = withTail(delay, Delay::Tail::power);
  if (tailMisfit(heavy, sorted, lastRank) < tailMisfit(delay, sorted, lastRank)) delay = heavy;

  LatencyFit fit{delay, notesOnFit(delay, sorted, sorted.size() - lastRank)};
  if (sorted[nearestRank(0.5, sorted.size()) - 1].isZero()) {
    fit.notes.push_back(Text::tr("A percentile cannot be 0, so it is given as 1us."));
  }
  return fit;
}

Delay withTail(Delay delay, Delay::Tail tail) {
  delay.tail = tail;
  return delay;
}

Delay::Figure lastPercentile(const Delay& delay) {
  Delay::Figure last = Delay::Figure::p50;
  for (const Delay::Figure figure : figuresOf(Delay::Shape::percentiles)) {
    if (delay.figures[figure]) last = figure;
  }
  return last;
}

double shareSlowerThan(const Delay& delay, Duration limit) {
  constexpr double kRarest = 1e-12;
  constexpr int kHalvings = 50;
  const Distribution distribution(delay);
  if (distribution.at(1 - kRarest) <= limit) return 0;
  double slower = kRarest;
  double notSlower = 1;
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = std::sqrt(slower * notSlower);
    (distribution.at(1 - middle) > limit ? slower : notSlower) = middle;
  }
  return slower;
}

}  // namespace idemsim

#include "simulation/odds/statistics.h"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace idemsim {
namespace {

constexpr double kMissChance = 0.05;
// Below this many events in all, the runs' counts are too skewed for Student's t alone.
constexpr double kFewEvents = 50;
// One normal observation x puts the mean within 9.68 |x| of it at least 95% of the time, whatever
// the variance. It is wide because one run says little.
constexpr double kLoneRunReach = 9.68;

double sumOfRuns(std::span<const double> perRun) {
  return std::accumulate(perRun.begin(), perRun.end(), 0.0);
}

Interval studentInterval(std::span<const double> perRun) {
  const auto [least, most] = std::ranges::minmax(perRun);
  // Summing would round, and a goal of exactly this value would then be missed.
  if (least == most) return {least, least, least};
  const auto runs = static_cast<double>(perRun.size());
  const double mean = sumOfRuns(perRun) / runs;
  double squares = 0;
  for (const double value : perRun) squares += (value - mean) * (value - mean);
  const double reach = quantile(boost::math::students_t(runs - 1), 1 - kMissChance / 2) *
                       std::sqrt(squares / (runs - 1) / runs);
  return {mean, mean - reach, mean + reach};
}

// About 3, by which the rule of three is known.
double mostUnseenEvents(std::optional<double> trials) {
  const double poisson = -std::log(kMissChance);
  return trials ? -*trials * std::expm1(-poisson / *trials) : poisson;
}

// Clopper and Pearson's interval with trials, and Garwood's without.
Interval exactEventInterval(double events, std::optional<double> trials) {
  if (events == 0 || events == trials) return {events, events, events};
  constexpr double kEachSide = kMissChance / 2;
  if (!trials) {
    return {events, boost::math::gamma_p_inv(events, kEachSide),
            boost::math::gamma_q_inv(events + 1, kEachSide)};
  }
  return {events, *trials * boost::math::ibeta_inv(events, *trials - events + 1, kEachSide),
          *trials * boost::math::ibetac_inv(events + 1, *trials - events, kEachSide)};
}

}  // namespace

Interval intervalOfMeasures(std::span<const double> perRun) {
  if (perRun.size() == 1) return {perRun[0], 0, perRun[0] * (1 + kLoneRunReach)};
  Interval interval = studentInterval(perRun);
  interval.low = std::max(interval.low, 0.0);
  return interval;
}

Interval intervalOfCounts(std::span<const double> perRun, std::optional<double> trials) {
  const auto runs = static_cast<double>(perRun.size());
  const double events = sumOfRuns(perRun);
  const std::optional<double> allTrials = trials ? std::optional(*trials * runs) : std::nullopt;
  Interval interval = studentInterval(perRun);
  const auto widenTo = [&](double low, double high) {
    interval.low = std::min(interval.low, low);
    interval.high = std::max(interval.high, high);
  };
  const double rarer = std::min(events, allTrials.value_or(HUGE_VAL) - events);
  if (rarer < kFewEvents || perRun.size() == 1) {
    const Interval exact = exactEventInterval(events, allTrials).dividedBy(runs);
    widenTo(exact.low, exact.high);
  }
  // However well the runs agree, something that none of them met could move the count this far.
  const double unseen = mostUnseenEvents(allTrials) / runs;
  if (rarer == 0 || rarer >= kFewEvents) widenTo(interval.mean - unseen, interval.mean + unseen);
  interval.low = std::max(interval.low, 0.0);
  interval.high = std::min(interval.high, trials.value_or(HUGE_VAL));
  return interval;
}

}  // namespace idemsim

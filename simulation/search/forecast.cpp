// Knuth's estimate of a tree's size: a random walk down it stands for the product of its choices.

#include "simulation/search/forecast.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "simulation/kernel/quantities.h"

namespace idemsim {
namespace {

constexpr int kWalks = 400;

bool isListedInThisOrder(const SearchSpace& space, const Disturbances& order, Workbench& bench) {
  Disturbances chosen;
  for (const Disturbance& wanted : order) {
    const Disturbances offered = space.next(chosen, bench);
    const std::uint64_t fingerprint = fingerprintOf({&wanted, 1});
    const auto found = std::ranges::find(offered, fingerprint, [](const Disturbance& each) {
      return fingerprintOf({&each, 1});
    });
    if (found == offered.end()) return false;
    chosen.push_back(*found);
  }
  return true;
}

// A combination is run once, however many orders lead to it.
int ordersOf(const SearchSpace& space, Disturbances combination, Workbench& bench) {
  const auto fingerprint = [](const Disturbance& each) { return fingerprintOf({&each, 1}); };
  std::ranges::sort(combination, {}, fingerprint);
  int orders = 0;
  do {
    orders += isListedInThisOrder(space, combination, bench) ? 1 : 0;
  } while (std::ranges::next_permutation(combination, {}, fingerprint).found);
  return std::max(orders, 1);
}

// Two digits are all that the sample supports.
std::int64_t roughly(double number) {
  const double unit =
      std::pow(10.0, std::max(std::floor(std::log10(std::max(number, 1.0))) - 1, 0.0));
  return std::llround(std::round(number / unit) * unit);
}

}  // namespace

SearchForecast forecastSearch(const Scenario& scenario, const Catalogue& catalogue,
                              const SearchOptions& options) {
  const SearchSpace space(scenario, catalogue, options.control, options.kinds, options.horizon);
  Workbench bench;
  double runs = 0;
  double seconds = 0;
  for (int walk = 0; walk < kWalks; ++walk) {
    Disturbances chosen;
    double paths = 1.0 / kWalks;
    while (std::ssize(chosen) < options.faults) {
      const Disturbances offered = space.next(chosen, bench);
      if (offered.empty()) break;
      // The first choices are spread evenly, since they differ most in what can follow them.
      const double rank =
          chosen.empty()
              ? (walk + 0.5) / kWalks
              : Dice(static_cast<Seed>(walk)).about(chosen.size()).uniform(Purpose::item);
      chosen.push_back(
          offered[static_cast<std::size_t>(rank * static_cast<double>(offered.size()))]);
      paths *= static_cast<double>(offered.size());
      const double standsFor = paths / ordersOf(space, chosen, bench);
      // The fastest of three, since a search runs warm and a sample may be interrupted.
      std::chrono::duration<double> least = std::chrono::hours(1);
      for (int timing = 0; timing < 3; ++timing) {
        const auto start = std::chrono::steady_clock::now();
        space.attempt(chosen, bench);
        least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
      }
      runs += standsFor;
      seconds += standsFor * least.count();
    }
  }
  const auto threads =
      static_cast<double>(std::min(workerCount(options.jobs), workerCount(Jobs::all)));
  return {roughly(runs + 1), options.maxRuns, seconds / threads / std::max(runs, 1.0)};
}

Text SearchForecast::describe() const {
  const auto timeOf = [&](std::int64_t count) {
    return roundedDuration(
        std::max(Duration::nearest(secondsPerRun * 1e6 * static_cast<double>(count)), 1_s), 2);
  };
  const Text whole = Text::tr("The search has about %1 runs, which take some %2 here.")
                         .arg(groupedDigits(runs))
                         .arg(timeOf(runs));
  if (runs <= maxRuns) return whole;
  return sentences(
      {whole, Text::tr("It will stop unfinished at its limit of %1 runs, after some %2.")
                  .arg(groupedDigits(maxRuns))
                  .arg(timeOf(maxRuns))});
}

}  // namespace idemsim

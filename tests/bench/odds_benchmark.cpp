#include "tests/bench/odds_benchmark.h"

#include <array>
#include <cmath>

#include "simulation/odds/odds.h"
#include "simulation/scenario/reader.h"
#include "strategies/catalogue.h"
#include "tests/bench/measuring.h"

namespace idemsim {
namespace {

struct KnownOdds {
  std::string_view name;
  std::string toml;
  std::string metric;
  double truth;
  std::string_view target;
};

// A try takes 24 ms and the work, and one that outlasts the timeout is sent again.
std::array<KnownOdds, 2> knownOdds() {
  return {{{"1e-7", R"(format = 1
             client.timeout = "1636ms"
             service.work = { dist = "exponential", mean = "100ms" })",
            "shares.duplicated", std::exp(-(1636 - 24) / 100.0), "20% in 10 s"},
           {"1e-9", R"(format = 1
             network.response_loss = "0.1%"
             unique_index = {})",
            "shares.unconfirmed", std::pow(0.001, 3), "20% in 30 s"}}};
}

// As `idemsim odds` does it, so the rule for stopping is measured too.
Interval estimateOf(const KnownOdds& known, int seed) {
  const Scenario scenario =
      parseScenario(fmt::format("seed = {}\n{}", seed, known.toml), "", standardCatalogue())
          .scenario;
  return estimateOdds(scenario, standardCatalogue()).metrics.at(known.metric).share;
}

}  // namespace

void measureOdds() {
  for (const KnownOdds& known : knownOdds()) {
    Interval share;
    const double seconds = secondsOf([&] { share = estimateOf(known, 1); });
    row(fmt::format("Odds of {}, known to within", known.name),
        fmt::format("{:.1f}% in {:.2f} s", 100 * (share.high / share.mean - 1), seconds),
        known.target);
  }
}

void measureCoverage() {
  constexpr int kSeeds = 200;
  for (const KnownOdds& known : knownOdds()) {
    int held = 0;
    for (int seed = 1; seed <= kSeeds; ++seed) {
      const Interval share = estimateOf(known, seed);
      held += share.low <= known.truth && known.truth <= share.high ? 1 : 0;
    }
    row(fmt::format("Intervals that hold {}", known.name), fmt::format("{} of {}", held, kSeeds),
        "about 95%");
  }
}

}  // namespace idemsim

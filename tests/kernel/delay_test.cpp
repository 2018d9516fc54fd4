#include "simulation/kernel/delay.h"

#include <cmath>

#include "simulation/scenario/delay_format.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

Distribution distributionOf(std::string_view typed) {
  return Distribution(parseDelayTable(std::get<RawTable>(rawFromTyped(typed))));
}

}  // namespace

class DelayTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theNormalScoreInvertsTheErrorFunction() {
    for (const double rank : {1e-15, 1e-6, 0.01, 0.02425, 0.3, 0.5, 0.9, 0.97575, 0.9999}) {
      const double back = std::erfc(-normalScore(rank) / std::sqrt(2)) / 2;
      QVERIFY(std::abs(back - rank) < 1e-6 * std::min(rank, 1 - rank));
    }
  }

  void quantilesFollowTheClosedForms() {
    const Distribution lognormal = distributionOf("{dist=lognormal, p50=20ms, p99=100ms}");
    QCOMPARE(lognormal.at(0.5), 20_ms);
    QCOMPARE(lognormal.at(0.99), 100_ms);
    QCOMPARE(lognormal.at(0.01), 4_ms);
    QCOMPARE(distributionOf("{dist=exponential, mean=1s}").at(0.5), 693'147_us);
    QCOMPARE(distributionOf("{dist=uniform, min=1s, max=5s}").at(0.25), 2_s);
    QCOMPARE(distributionOf("{dist=normal, mean=0, sd=1s}").at(0.025), 1'959'964_us);
  }

  void percentilesThatGoInComeOut() {
    constexpr int kDraws = 1'000'000;
    const Distribution delay = distributionOf(
        "{dist=percentiles, p50=10ms, p90=40ms, p95=41ms, p99=900ms, p999=2s, p9999=30s}");
    std::vector<Duration> draws;
    for (std::uint64_t i = 0; i < kDraws; ++i)
      draws.push_back(delay.draw(Dice(Seed{1}).about(i), Purpose::work));
    for (const auto& knot : {std::pair(0.5, 10_ms),
                             {0.9, 40_ms},
                             {0.95, 41_ms},
                             {0.99, 900_ms},
                             {0.999, 2_s},
                             {0.9999, 30_s}}) {
      const double rank = knot.first;
      QCOMPARE(delay.at(rank), knot.second);
      const auto below = static_cast<double>(
          std::ranges::count_if(draws, [&](Duration each) { return each <= knot.second; }));
      QVERIFY(std::abs(below - rank * kDraws) < 4 * std::sqrt(kDraws * rank * (1 - rank)));
    }
  }

  void eachFurtherNineAddsOrMultiplies() {
    QCOMPARE(distributionOf("{dist=percentiles, p90=1s, p99=3s, tail=exponential}").at(0.9999),
             7_s);
    QCOMPARE(distributionOf("{dist=percentiles, p90=1s, p99=3s, tail=power}").at(0.9999), 27_s);
  }

  void quantilesNeverFall() {
    const Distribution delay =
        distributionOf("{dist=percentiles, p50=1ms, p90=1ms, p99=5s, tail=power}");
    for (int i = 2; i < 10'000; ++i) QVERIFY(delay.at(i / 1e4) >= delay.at((i - 1) / 1e4));
  }
};

IDEMSIM_SUITE(DelayTest)

}  // namespace idemsim::test

#include "delay_test.moc"

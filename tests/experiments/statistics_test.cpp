#include <cmath>

#include "tests/experiments/sweep_support.h"
#include "tests/support/picker.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class StatisticsTest : public QObject {
  Q_OBJECT

  static bool isNear(double actual, double expected) { return std::abs(actual - expected) < 1e-3; }
  static bool covers(const Interval& interval, double truth) {
    return interval.low <= truth && truth <= interval.high;
  }

  // Undefended, an intent is duplicated exactly when its first response is lost. Each cell has
  // seeds of its own, and so is one independent trial of the interval.
  static double coverageAt(double loss, int intents) {
    const SweepPlan plan =
        sweepPlanFrom("", {"seed=0..9990:1000"},
                      {"sweep.runs=5", "traffic.intents=" + std::to_string(intents),
                       "network.response_loss=" + std::to_string(loss)});
    const SweepResult sweep = runSweep(plan, standardCatalogue());
    double covered = 0;
    for (std::size_t cell = 0; cell < sweep.cells.size(); ++cell) {
      covered += covers(intervalAt(sweep, cell, "shares.duplicated"), loss) ? 1 : 0;
    }
    qInfo("loss %g, %d intents: %g of 1000 covered", loss, intents, covered);
    return covered / 1000;
  }

 private Q_SLOTS:
  // The deviation is the root of 2.5, and t for four degrees of freedom is 2.776.
  void measuresGetStudentsInterval() {
    const Interval interval = intervalOfMeasures(std::vector<double>{11, 12, 13, 14, 15});
    QCOMPARE(interval.mean, 13.0);
    QVERIFY(isNear(interval.high, 13 + 2.7764 * std::sqrt(0.5)));
    QVERIFY(isNear(interval.low, 13 - 2.7764 * std::sqrt(0.5)));
  }

  void nothingSeenGetsTheRuleOfThree() {
    const Interval none = intervalOfCounts(std::vector<double>(10, 0), 1000);
    QVERIFY(none.isUnseen());
    QVERIFY(isNear(none.high, 0.2995));
    const Interval all = intervalOfCounts(std::vector<double>(10, 1000), 1000);
    QVERIFY(isNear(all.low, 1000 - 0.2995));
    QCOMPARE(all.high, 1000.0);
  }

  // One event: the mean at which P(0) is 97.5%, and that at which P(0 or 1) is 2.5%.
  void aSingleRunGetsTheExactInterval() {
    const Interval one = intervalOfCounts(std::vector<double>{1}, std::nullopt);
    QVERIFY(isNear(std::exp(-one.low), 0.975));
    QVERIFY(isNear(std::exp(-one.high) * (1 + one.high), 0.025));
    QVERIFY(intervalOfMeasures(std::vector<double>{200}).high > 1000);
  }

  void runsThatAgreeByChanceDoNotClaimCertainty() {
    for (const double count : {1.0, 5000.0}) {
      const Interval interval = intervalOfCounts(std::vector<double>(5, count), std::nullopt);
      QVERIFY(interval.low < count && interval.high > count);
    }
  }

  // Three standard errors of 1,000 trials are 0.021. With few events the count is too coarse for
  // any interval to miss exactly 5%, and an exact one errs on the safe side.
  void intervalsCoverAKnownShare() {
    const double common = coverageAt(0.2, 100);
    QVERIFY(common > 0.929 && common < 0.971);
    QVERIFY(coverageAt(0.005, 100) > 0.95);
  }

  // Events come 20 at a time. Counting them as independent would cover about a third of the time.
  void intervalsCoverEventsThatCluster() {
    Picker picker(1);
    int covered = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      std::vector<double> runs(10);
      for (double& events : runs) {
        for (int i = 0; i < 50; ++i) events += picker.oneIn(10) ? 20 : 0;
      }
      covered += covers(intervalOfCounts(runs, 1000), 100) ? 1 : 0;
    }
    QVERIFY2(covered > 929 && covered < 971, qPrintable(QString::number(covered)));
  }
};

IDEMSIM_SUITE(StatisticsTest)

}  // namespace idemsim::test

#include "statistics_test.moc"

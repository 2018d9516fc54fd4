#include "simulation/scoring/goals.h"

#include "simulation/scenario/metric_table.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class GoalsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void boundsIncludeTheirEnds() {
    const Goal goal{"intents", 1, 3};
    QVERIFY(meets(goal, 1) && meets(goal, 3));
    QVERIFY(!meets(goal, 0.99) && !meets(goal, 3.01) && !meets(goal, std::nullopt));
  }

  void aMissedGoalAndAnIdleFaultAreReported() {
    COMPARE_TEXT(shortcomings(scenarioFrom("expect.outcomes.lost.min = 1")),
                 "outcomes.lost is 0; expected at least 1.\n");
    VERIFY_CONTAINS(shortcomings(scenarioFrom("[[intent]]\n[expect]\ncache.steady_keys = 0")),
                    "has no value");
    VERIFY_CONTAINS(
        shortcomings(scenarioFrom("[[fault]]\nkind = 'drop'\npoint = 'response'\nnth = 2")),
        "fault.1.point: This fault never fired");
  }

  void theWorstIntentIsTheFirstOfTheWorstClass() {
    const Metrics metrics =
        metricsFrom(scenarioFrom("", {"traffic.intents=4", "fault.1.kind=drop",
                                      "fault.1.point=response", "fault.1.intent=3"}));
    QCOMPARE(metrics.worstOutcome(), Outcome::duplicated);
    QCOMPARE(metrics.worstIntent(), IntentId{3});
    QCOMPARE(metric(metrics, "shares.duplicated"), 0.25);
    QCOMPARE(metric(metrics, "causes.lock.leaked.expired"), 0);
  }

  void metricsAreShownInTheirUnits() {
    COMPARE_TEXT(formatMetric(MetricUnit::count, 1204), "1,204");
    COMPARE_TEXT(formatMetric(MetricUnit::share, 0.025), "2.5%");
    COMPARE_TEXT(formatMetric(MetricUnit::bytes, 2.6e9), "2.6 GB");
    COMPARE_TEXT(formatMetric(MetricUnit::millis, 224), "224 ms");
  }

  void onlyAllIsAHundredPercentAndOnlyNoneIsZero() {
    for (const auto& [share, shown] : {std::pair(49'994 / 50'000.0, "99.99%"),
                                       {0.9996, "99.96%"},
                                       {1 - 1e-8, "99.999999%"},
                                       {0.999, "99.9%"},
                                       {1.0, "100%"},
                                       {1 - 1e-16, "100%"},
                                       {1e-8, "0.01 ppm"},
                                       {0.0, "0%"}}) {
      COMPARE_TEXT(formatMetric(MetricUnit::share, share), shown);
    }
  }
};

IDEMSIM_SUITE(GoalsTest)

}  // namespace idemsim::test

#include "goals_test.moc"

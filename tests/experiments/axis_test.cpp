#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simulation/scenario/overrides.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/writer.h"
#include "tests/experiments/sweep_support.h"
#include "tests/support/random_scenario.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class AxisTest : public QObject {
  Q_OBJECT

  static std::string valuesOf(std::string_view spec) {
    std::vector<std::string> typed;
    for (const AxisValue& value : parseAxis(spec, standardCatalogue()).values)
      typed.push_back(value.typed);
    return fmt::to_string(fmt::join(typed, "|"));
  }
  static std::string refusalOfAxes(const std::vector<std::string>& axes) {
    return refusalBy([&] { sweepPlanFrom("", axes); });
  }

 private Q_SLOTS:
  void listsKeepTheirSpellingAndTheirInnerCommas() {
    COMPARE_TEXT(valuesOf(" Lock.TTL = 60s, 1.5 s,"), "60s|1.5 s");
    COMPARE_TEXT(valuesOf("client.retry_on=[timeout,busy],[],error"), "[timeout,busy]|[]|error");
    COMPARE_TEXT(valuesOf("service.work=1s,{dist=uniform,min=1s,max=2s}"),
                 "1s|{dist=uniform,min=1s,max=2s}");
    COMPARE_TEXT(valuesOf("service.work.tail=power,exponential"), "power|exponential");
  }

  void rangesIncludeBothEnds() {
    COMPARE_TEXT(valuesOf("lock.ttl=500ms..2s:4"), "500ms|1s|1.5s|2s");
    COMPARE_TEXT(valuesOf("lock.ttl=10ms..10s:4:log"), "10ms|100ms|1s|10s");
    COMPARE_TEXT(valuesOf("network.request_loss=0..30%:4"), "0%|10%|20%|30%");
    COMPARE_TEXT(valuesOf("client.tries=3..1:9"), "3|2|1");
    COMPARE_TEXT(valuesOf("service.work.p99=1s..3s:3"), "1s|2s|3s");
    QCOMPARE(parseAxis("lock.ttl=1s..2s:2500:log", standardCatalogue()).values.size(), 2500U);
  }

  void aWordComesAfterEveryNumber() {
    const Axis workers = parseAxis("service.workers=unlimited,8,2", standardCatalogue());
    QCOMPARE(workers.ascending(), (std::vector<std::size_t>{2, 1, 0}));
    QVERIFY(!parseAxis("lock.enabled=true,false", standardCatalogue()).isOrdered());
  }

  void whatCannotRunIsRefusedBeforeItStarts() {
    VERIFY_CONTAINS(refusalOfAxes({}), "nothing to vary");
    VERIFY_CONTAINS(refusalOfAxes({"lock.tll=1s"}), "lock.ttl");
    VERIFY_CONTAINS(refusalOfAxes({"lock.ttl=1,2"}), "needs a unit");
    VERIFY_CONTAINS(refusalOfAxes({"lock.ttl=1s,1000ms"}), "twice");
    VERIFY_CONTAINS(refusalOfAxes({"lock.ttl=1s..2s"}), "Expected a range");
    VERIFY_CONTAINS(refusalOfAxes({"lock.wait=0..2s:3:log"}), "cannot reach 0");
    VERIFY_CONTAINS(refusalOfAxes({"lock.key=item..user_item:2"}), "needs numbers");
    VERIFY_CONTAINS(refusalOfAxes({"lock.ttl=1s", "lock.ttl=2s"}), "two different");
    VERIFY_CONTAINS(refusalOfAxes({"sweep.runs=1,2"}), "itself");
    VERIFY_CONTAINS(refusalOfAxes({"marker.enabled=false,true"}), "At marker.enabled=true");
    VERIFY_CONTAINS(refusalOfAxes({"lock.ttl=1s..2s:1000000000000"}), "at most 2,500 cells");
    VERIFY_CONTAINS(refusalOfAxes({"lock.ttl=1s..2s:51", "client.timeout=1s..2s:50"}), "2,550");
  }

  void switchingAPartOffOutranksSettingItsKey() {
    const SweepPlan plan = sweepPlanFrom("", {"lock.enabled=false,true", "lock.ttl=1s,2s"});
    const Scenario second = plan.scenarioOf(1, 0, standardCatalogue());
    QVERIFY(!second.isOn("lock"));
    COMPARE_TEXT(typedValue(second, standardCatalogue(), "lock.ttl"), "2s");
  }

  void twoPercentilesMayMovePastEachOthersOldValues() {
    const SweepPlan plan = sweepPlanFrom("", {"service.work.p50=5s", "service.work.p99=9s"},
                                         {"service.work={dist=lognormal,p50=1s,p99=2s}"});
    COMPARE_TEXT(typedValue(plan.scenarioOf(0, 0, standardCatalogue()), standardCatalogue(),
                            "service.work.p50"),
                 "5s");
  }

  void aSweepIsSavedWithItsScenario() {
    const SweepPlan plan =
        sweepPlanFrom("", {"lock.ttl=1s,2s", "client.tries=1..3:3"}, {"sweep.runs=4"});
    const std::string text = writeScenario(plan.base, standardCatalogue());
    const SweepPlan again =
        planSweep(parseScenario(text, "", standardCatalogue()).scenario, standardCatalogue());
    QCOMPARE(again.runs, 4U);
    COMPARE_TEXT(again.nameOf(4), "lock.ttl=2s, client.tries=2");
  }

  void everySuggestionParses() {
    for (const Scenario& scenario : RandomScenarios(10)) {
      for (const std::string& key : sweepableKeys(scenario, standardCatalogue())) {
        const std::string values = suggestedValues(scenario, standardCatalogue(), key);
        if (key.ends_with(".request_id") && values.empty()) continue;
        COMPARE_TEXT(refusalBy([&] {
                       parseAxis(fmt::format("{}={}", key, values),
                                 standardCatalogue().of(scenario));
                     }),
                     "accepted");
      }
    }
  }
};

IDEMSIM_SUITE(AxisTest)

}  // namespace idemsim::test

#include "axis_test.moc"

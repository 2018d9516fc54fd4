#include <nlohmann/json.hpp>

#include "simulation/odds/randomness.h"
#include "simulation/scenario/settings.h"
#include "simulation/sweep/sweep_tables.h"
#include "tests/experiments/sweep_support.h"
#include "tests/support/random_scenario.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class SweepTest : public QObject {
  Q_OBJECT

  static constexpr std::string_view kLossy =
      "seed = 7\n[traffic]\nintents = 200\n[network]\nresponse_loss = 0.1\n";

  static std::string warningsOn(const SweepPlan& plan) {
    return sentences(sweepWarnings(runSweep(plan, standardCatalogue()), standardCatalogue()))
        .english();
  }

 private Q_SLOTS:
  void runRUsesTheSeedPlusR() {
    const SweepResult sweep = runSweep(
        sweepPlanFrom(kLossy, {"client.tries=2,3"}, {"sweep.runs=3"}), standardCatalogue());
    double total = 0;
    for (const char* seed : {"seed=7", "seed=8", "seed=9"}) {
      total +=
          metric(metricsFrom(scenarioFrom(kLossy, {seed, "client.tries=3"})), "counts.requests");
    }
    QCOMPARE(intervalAt(sweep, 1, "counts.requests").mean, total / 3);
  }

  void anyNumberOfThreadsGivesTheSameBytes() {
    const SweepPlan plan =
        sweepPlanFrom(kLossy, {"lock.ttl=100ms,1s", "lock.release=finally,never"},
                      {"expect.shares.duplicated.max=10%"});
    const auto jsonOn = [&](int threads) {
      return sweepJson(runTuning(plan, standardCatalogue(), {static_cast<Jobs>(threads)}),
                       standardCatalogue());
    };
    const std::string json = jsonOn(1);
    COMPARE_TEXT(jsonOn(5), json);
    const nlohmann::json cells = nlohmann::json::parse(json).at("cells");
    COMPARE_TEXT(cells.at(1).at("set").dump(), R"({"lock.release":"never","lock.ttl":"100ms"})");
    for (const nlohmann::json& cell : cells) {
      QCOMPARE(cell.at("metrics").size(), cells.at(0).at("metrics").size());
      for (const nlohmann::json& figure : cell.at("metrics")) {
        QVERIFY(figure.at("low") <= figure.at("mean") && figure.at("mean") <= figure.at("high"));
      }
    }
  }

  // 3 in 10,000, of 17.28 million intents a day.
  void noneInTenThousandAllowsThousandsADay() {
    const SweepResult sweep =
        runSweep(sweepPlanFrom(kLossy, {"unique_index.enabled=true"}, {"traffic.intents=1000"}),
                 standardCatalogue());
    const auto duplicated = findMetric(standardCatalogue(), "shares.duplicated");
    COMPARE_TEXT(describeEstimate(*sweep.cells[0], duplicated.value_or(MetricSpec{})).english(),
                 "none seen (at most 0.03%); at most 5,180 a day");
    QVERIFY(intervalAt(sweep, 0, "causes.unique_index.leaked.race").isUnseen());
    QVERIFY(intervalAt(sweep, 0, "layers.lock.leaked") == Interval{});
    QVERIFY(intervalAt(sweep, 0, "causes.lock.leaked.race") == Interval{});
  }

  void aScenarioWithNoChanceIsExact() {
    const SweepResult sweep = runSweep(
        sweepPlanFrom("[[fault]]\nkind = 'slow'\npoint = 'work'", {"fault.1.for=500ms,1200ms"}),
        standardCatalogue());
    QVERIFY(intervalAt(sweep, 0, "outcomes.duplicated") == Interval{});
    QVERIFY(intervalAt(sweep, 1, "outcomes.duplicated") == (Interval{1, 1, 1}));
  }

  void whatIsCalledExactGivesTheSameRunWithAnySeed() {
    int exact = 0;
    for (Scenario& scenario : RandomScenarios(300)) {
      // Few scenarios have no chance in them by luck, so most of it is taken out.
      for (const Section& section : standardCatalogue().sections()) {
        for (const SettingSpec* setting : section.settings) {
          const bool drawn =
              setting->type == ValueType::chance || setting->type == ValueType::delay;
          if (drawn && setting != &settings::service::kCrash) scenario.values.reset(*setting);
        }
      }
      if (dependsOnSeed(scenario, standardCatalogue())) continue;
      ++exact;
      const std::string first = everyMetric(metricsFrom(scenario));
      scenario.values.set(settings::kSeed, 987654);
      COMPARE_TEXT(everyMetric(metricsFrom(scenario)), first);
    }
    QVERIFY(exact > 10);
  }

  void aCellThatPassesALimitIsNamed() {
    try {
      runSweep(sweepPlanFrom(kLossy, {"limits.in_flight=1000,2,1"}), standardCatalogue());
      QFAIL("No limit was passed");
    } catch (const LimitPassed& passed) {
      VERIFY_CONTAINS(passed.what(), "At limits.in_flight=2, with seed 7");
    }
  }

  void cellsAreHeardOfAsTheyComeAndCanBeCancelled() {
    std::stop_source source;
    std::vector<std::size_t> heard;
    const SweepOptions options{
        Jobs{1}, {source.get_token()}, [&](std::size_t cell, const SharedCell& /*result*/) {
          heard.push_back(cell);
          if (cell == 1) source.request_stop();
        }};
    QVERIFY_THROWS_EXCEPTION(Cancelled, runSweep(sweepPlanFrom(kLossy, {"client.tries=1..5:5"}),
                                                 standardCatalogue(), options));
    QCOMPARE(heard, (std::vector<std::size_t>{0, 1}));
  }

  // 200 intents at 200 a second last one second.
  void itWarnsOfWhatARunCannotShow() {
    COMPARE_TEXT(warningsOn(sweepPlanFrom(kLossy, {"lock.ttl=500ms,1s"})), "");
    VERIFY_CONTAINS(warningsOn(sweepPlanFrom(kLossy, {"lock.ttl=1s,1min,2s"})),
                    "too short to exercise lock.ttl of 2s or more");
    VERIFY_CONTAINS(warningsOn(sweepPlanFrom(kLossy, {"client.tries=1"}, {"sweep.runs=1"})),
                    "One run cannot");
    VERIFY_CONTAINS(warningsOn(sweepPlanFrom("expect.outcomes.lost = 1", {"client.tries=1"})),
                    "asks for harm");
    VERIFY_CONTAINS(warningsOn(sweepPlanFrom("[[fault]]\nkind = 'drop'\npoint = 'response'",
                                             {"fault.1.nth=1,2"})),
                    "At fault.1.nth=2");
  }

  void everyRowFitsItsTable() {
    const SweepPlan plan =
        sweepPlanFrom(kLossy, {"client.tries=1,2"}, {"goals.outcomes.duplicated=2"});
    const auto tuning = std::make_shared<const Tuning>(runTuning(plan, standardCatalogue()));
    std::map<std::string_view, std::vector<std::vector<Cell>>> rows;
    sweepTables(tuning, standardCatalogue())
        .produce(
            [&](const TableSpec& table, const std::vector<Cell>& row) {
              QCOMPARE(row.size(), table.columns.size());
              rows[table.name].push_back(row);
            },
            {});
    // A lost response leaves an intent unconfirmed or duplicated, which adds two causes of harm.
    QCOMPARE(rows["sweep"].size(), 2 * (standardMetrics(standardCatalogue()).size() + 2));
    const std::vector<Cell> range{"as_given", "client.tries",       "1", "1", {}, {},
                                  {},         "outcomes.duplicated"};
    QVERIFY(rows["sweep_ranges"] == std::vector<std::vector<Cell>>{range});
  }
};

IDEMSIM_SUITE(SweepTest)

}  // namespace idemsim::test

#include "sweep_test.moc"

// Met, missed and undecided: of intervals, of a sweep's cells, and of one run.

#include "simulation/odds/verdict.h"

#include <nlohmann/json.hpp>

#include "simulation/kernel/quantities.h"
#include "simulation/odds/weak_evidence.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/rewrite.h"
#include "simulation/sweep/sweep_tables.h"
#include "tests/experiments/sweep_support.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class VerdictTest : public QObject {
  Q_OBJECT

  static Tuning tuned(std::string_view toml, const std::string& axis,
                      const std::vector<std::string>& set = {}) {
    return runTuning(sweepPlanFrom(toml, {axis}, set), standardCatalogue());
  }
  static std::string verdicts(const Tuning& tuning) {
    std::string all;
    for (const SharedCell& cell : tuning.sweep.cells)
      all.append(describe(cell->verdict()).name).append(" ");
    return all;
  }
  static std::string said(const Tuning& tuning) {
    const Advice advice = adviceOn(tuning, standardCatalogue()).front();
    return sentences({advice.headline, sentences(advice.reasons)}).english();
  }
  static std::string weakIn(const Scenario& scenario) {
    std::string all;
    for (const Problem& weak : weakEvidenceIn(scenario, metricsFrom(scenario), standardCatalogue()))
      all += weak.located().english();
    return all;
  }

 private Q_SLOTS:
  void theWholeIntervalDecides() {
    const Goal goal{"", 2, 5};
    QVERIFY(verdictOn(goal, {3, 2, 5}) == GoalVerdict::met);
    QVERIFY(verdictOn(goal, {4, 3, 5.1}) == GoalVerdict::undecided);
    QVERIFY(verdictOn(goal, {3, 1, 6}) == GoalVerdict::undecided);
    QVERIFY(verdictOn(goal, {7, 5, 9}) == GoalVerdict::undecided);
    QVERIFY(verdictOn(goal, {7, 5.1, 9}) == GoalVerdict::missed);
    QVERIFY(verdictOn(goal, {1, 0, 1.9}) == GoalVerdict::missed);
  }

  void smallSharesAreReadAndShownAsPeopleSayThem() {
    for (const char* typed :
         {"1 in 10 million", "0.1ppm", "0.1 PPM", "1 in 10,000,000", "2 In 20 Million", "1 in 1e7"})
      QCOMPARE(parseChance(typed).share, 1e-7);
    QCOMPARE(parseChance("1 in a billion").share, 1e-9);
    for (const char* bad :
         {"1 in 0", "3 in 2", "1 in", "1 in 1,5 million", "1 in many", "-1ppm", "2000000ppm"})
      QVERIFY_THROWS_EXCEPTION(BadInput, parseChance(bad));
    COMPARE_TEXT(describeMetric(MetricUnit::share, 1e-7).english(), "1 in 10 million");
    COMPARE_TEXT(describeMetric(MetricUnit::share, 3.7e-6).english(), "1 in 270,000");
    COMPARE_TEXT(describeMetric(MetricUnit::share, 4e-10).english(), "1 in 2.5 billion");
    COMPARE_TEXT(describeMetric(MetricUnit::share, 4e-25).english(), "1 in 2.5e+24");
    COMPARE_TEXT(roughCount(4.1e-19), "4.1e-19");
    for (const double share : {1e-7, 3.7e-6, 1.23456e-9, 0.5})
      QCOMPARE(parseChance(formatShare({share})).share, share);
  }

  void goalsAreApartFromExpectations() {
    const std::string text =
        "format = 1\n[goals] # Ours.\nshares.duplicated = '1 in 10 million'\n"
        "shares.correct = 0.9\n[expect]\noutcomes.duplicated = 1\n";
    Scenario scenario = parseScenario(text, "", standardCatalogue()).scenario;
    QVERIFY(goalsOf(scenario, standardCatalogue()) ==
            (std::vector<Goal>{{"shares.duplicated", {}, 1e-7}, {"shares.correct", 0.9, {}}}));
    QCOMPARE(scenario.goals.size(), 1U);
    scenario.aims.push_back({"counts.writes", 1, 1});
    const std::string edited = rewriteScenario(text, scenario, standardCatalogue());
    VERIFY_CONTAINS(edited, "# Ours.");
    QVERIFY(parseScenario(edited, "", standardCatalogue()).scenario == scenario);
  }

  // The second click duplicates unless the window covers it.
  void expectedHarmIsNoGoal() {
    const Tuning tuning = tuned(
        "intent = [{ clicks = ['100ms'] }]\ndebounce.mode = 'window'\n"
        "[expect]\noutcomes.duplicated = 1\ncounts.writes = 2",
        "debounce.window=50ms,500ms");
    COMPARE_TEXT(verdicts(tuning), "missed met ");
    const auto cells = nlohmann::json::parse(sweepJson(tuning, standardCatalogue()))["cells"];
    QVERIFY(cells[0]["meets"] == true && cells[1]["meets"] == false &&
            cells[1]["verdict"] == "met");
  }

  // A lost response is a duplicate. Workers are shared, so there are only the 10,000 plain intents.
  void whatTheRunsCannotShowIsUndecidedAndNotRecommended() {
    const Tuning tuning =
        tuned("traffic.intents = 1000\nservice.workers = 999\ngoals.shares.duplicated = 1e-5",
              "network.response_loss=1e-6,1%");
    COMPARE_TEXT(verdicts(tuning), "undecided missed ");
    QVERIFY(tuning.sweep.cells[0]->meansMeet && goodRanges(tuning.sweep).empty());
    VERIFY_CONTAINS(said(tuning), "No value is shown to meet these goals.");
    // None in 10,000 allows 3e-4, which is 30 times the goal; and twice that for a margin.
    QVERIFY(runsToDecide(tuning.sweep) == 600);
  }

  void aRareGoalIsJudgedByTheOdds() {
    const Tuning tuning =
        tuned("traffic.intents = 100\ngoals.shares.duplicated = '1 in 10 million'",
              "network.response_loss=3.7e-6,1e-8");
    COMPARE_TEXT(verdicts(tuning), "missed met ");
    const Estimate found =
        tuning.sweep.cells[0]->estimate("outcomes.duplicated").value_or(Estimate{});
    QVERIFY(std::abs(found.interval.mean / 3.7e-4 - 1) < 0.1 && found.example.rare != nullptr);
    QVERIFY(replayIntent(found.example.rare->scenario, standardCatalogue(), IntentId{1})
                .summary.outcome == Outcome::duplicated);
  }

  void harmWithNoGoalStandsBesideTheRecommendation() {
    VERIFY_CONTAINS(said(tuned("intent = [{ clicks = ['100ms'] }]\ngoals.shares.lost = 0",
                               "client.timeout=1s")),
                    "Harm that is left at 1s: Duplicated 100%.");
  }

  // 24 ms and up to 100 ms of work: a run of 50 stays under 123 ms three times in five.
  void aMaximumIsJudgedByTheLargestAndAPercentileNeedsIntents() {
    const std::string_view uniform =
        "traffic.intents = 50\nservice.work = { dist = 'uniform', min = '0s', max = '100ms' }";
    const auto verdictOf = [&](const char* goal, const char* intents) {
      return verdicts(tuned(uniform, intents, {goal}));
    };
    COMPARE_TEXT(verdictOf("goals.answer_ms.max=123ms", "traffic.intents=50"), "missed ");
    COMPARE_TEXT(verdictOf("goals.answer_ms.max=125ms", "traffic.intents=5,50"), "undecided met ");
    COMPARE_TEXT(verdictOf("goals.answer_ms.p99=200ms", "traffic.intents=50,500"),
                 "undecided met ");
  }

  // Ten are in their work when it strikes, and have been charged.
  void anIncidentEntersADayOnlyByHowOftenItHappens() {
    const Tuning tuning = tuned(R"(
      traffic = { rate = 50, arrivals = "even" }
      service.steps = ["charge", "work", "write"]
      payment.latency = "0s"
      incident = [{ kind = "kill", at = "2001ms", every = "12h" }])",
                                "traffic.intents=300,3000");
    const auto dayOf = [](const SweepCell& cell) {
      return cell
          .perDay(MetricUnit::count, cell.estimate("outcomes.duplicated").value_or(Estimate{}))
          .value_or(Interval{})
          .mean;
    };
    for (const SharedCell& cell : tuning.sweep.cells) QCOMPARE(dayOf(*cell), 20.0);
    Scenario unknown = tuning.sweep.plan.base;
    unknown.lists[ListKind::incident][0].reset(settings::incident::kEvery);
    const SweepResult sweep =
        runSweep(planSweep(unknown, standardCatalogue()), standardCatalogue());
    QCOMPARE(dayOf(*sweep.cells[0]), 0.0);
    VERIFY_CONTAINS(sentences(sweepWarnings(sweep, standardCatalogue())).english(),
                    "incident.every");
  }

  void aRunSaysWhatItIsTooShortToShowAndWhichIncidentStruckNothing() {
    const std::string_view toml =
        "traffic.intents = 1000\nincident = [{ kind = 'kill', at = '2s' }]";
    COMPARE_TEXT(weakIn(scenarioFrom(toml, {"expect.shares.lost.max=1%"})), "");
    VERIFY_CONTAINS(weakIn(scenarioFrom(toml, {"expect.shares.lost.max=0.1%"})),
                    "1,000 intents are too few");
    VERIFY_CONTAINS(weakIn(scenarioFrom(toml, {"incident.1.at=1h"})),
                    "incident.1.kind: This incident struck nothing");
  }
};

IDEMSIM_SUITE(VerdictTest)

}  // namespace idemsim::test

#include "verdict_test.moc"

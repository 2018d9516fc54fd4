#include "simulation/scenario/reader.h"
#include "simulation/sweep/sweep_panels.h"
#include "simulation/sweep/sweep_tables.h"
#include "tests/experiments/sweep_support.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class RecommendationTest : public QObject {
  Q_OBJECT

  // Tries come at 0, 1.5 s and, after a "busy", about 2 s. A lock under 0.7 s expires beneath the
  // first intent's work. One over 2 s, left by the second intent's crash, outlasts its last try.
  static constexpr std::string_view kSlowAndCrashed = R"(
    [[intent]]
    [[intent]]
    [[fault]]
    kind = "slow"
    point = "work"
    for = "700ms"
    [[fault]]
    kind = "crash"
    point = "work"
    intent = 2
    [expect]
    counts.expired_locks = 0
    outcomes.blocked = 0)";

  static Tuning tuned(const SweepPlan& plan) { return runTuning(plan, standardCatalogue()); }
  static bool isCaveat(const Text& reason) {
    return reason.english().starts_with("Only failures that the scenario gives a rate");
  }
  static std::string said(const Tuning& tuning, std::size_t which = 0) {
    Advice advice = adviceOn(tuning, standardCatalogue()).at(which);
    std::erase_if(advice.reasons, isCaveat);
    return sentences({advice.headline, sentences(advice.reasons)}).english();
  }

 private Q_SLOTS:
  void eachEndHasItsGoal() {
    const Tuning tuning = tuned(sweepPlanFrom(kSlowAndCrashed, {"lock.ttl=5s,1s,500ms,1.8s,3s"}));
    QVERIFY(std::ranges::any_of(adviceOn(tuning, standardCatalogue()).at(0).reasons, isCaveat));
    COMPARE_TEXT(said(tuning),
                 "lock.ttl meets the goals at 1s to 1.8s. No harm was seen at 1s to 1.8s. Lower "
                 "end: 500ms misses \"Locks expired "
                 "under a holder exactly 0\" with 1. Upper end: 3s misses \"Blocked exactly 0\" "
                 "with 1. Each end was confirmed on fresh seeds, 11 to 20.");
    const std::vector<SweepPanel> panels = sweepPanels(tuning.sweep, standardCatalogue());
    COMPARE_TEXT(panels[0].metrics.at(0).path, "counts.expired_locks");
    COMPARE_TEXT(panels[1].metrics.at(0).path, "outcomes.blocked");
  }

  void noValueIsAnAnswer() {
    const std::string answer =
        said(tuned(sweepPlanFrom(kSlowAndCrashed, {"lock.ttl=500ms,3s,5s"})));
    VERIFY_CONTAINS(answer, "No value meets these goals.");
    VERIFY_CONTAINS(answer, "alone is met at 3s to 5s.");
  }

  void aMapHasARangeInEachRow() {
    const std::string answer =
        said(tuned(sweepPlanFrom(kSlowAndCrashed, {"lock.ttl=1s,3s,9s", "client.timeout=1s,4s"})));
    VERIFY_CONTAINS(answer, "With client.timeout at 1s, lock.ttl can be 1s.");
    VERIFY_CONTAINS(answer, "With client.timeout at 4s, lock.ttl can be 1s to 3s.");
  }

  // None in 20 shows at most 14%, and one in 20 does not. So a cell is met by the toss of a coin.
  void anEndThatPassedByLuckIsGivenUp() {
    const std::string_view toss =
        "traffic.intents = 20\nservice.workers = 99\nnetwork.response_loss = 0.03\n"
        "goals.shares.duplicated = 0.15";
    const Tuning tuning = tuned(sweepPlanFrom(toss, {"seed=0..118:60"}, {"sweep.runs=1"}));
    const auto passes = [&](std::size_t seed) {
      return metricsFrom(scenarioFrom(toss, {"seed=" + std::to_string(seed)}))
                 .outcomes[Outcome::duplicated]
                 .count == 0;
    };
    QVERIFY(!goodRanges(tuning.sweep).empty());
    for (const GoodRange& range : goodRanges(tuning.sweep)) {
      for (const std::size_t end : {range.cells.front(), range.cells.back()}) {
        QVERIFY(passes(2 * end) && passes(2 * end + 1));
      }
    }
    VERIFY_CONTAINS(said(tuning), "passed at first, but on fresh seeds is undecided");
  }

  // Past p90, each tenfold rarity adds 1.3 s or multiplies by 27: 1% of the work takes over
  // 2.3 s with one tail, and over 27 s with the other.
  void theAnswerIsGivenUnderBothTails() {
    const Tuning tuning =
        tuned(sweepPlanFrom("[traffic]\nintents = 500", {"lock.ttl=1s,5s,2min"},
                            {"service.work={dist=percentiles,p50=100ms,p90=1s,tail=exponential}",
                             "client.tries=1", "expect.counts.expired_locks.max=5"}));
    VERIFY_CONTAINS(said(tuning, 0),
                    "With an exponential tail: lock.ttl meets the goals at 5s to 2min.");
    VERIFY_CONTAINS(said(tuning, 1), "With a power tail: lock.ttl meets the goals at 2min.");
  }

  void newGoalsOnOldRunsGiveTheSameAnswer() {
    const auto plan = [](const std::string& most) {
      return sweepPlanFrom("[traffic]\nintents = 200", {"network.response_loss=1%,5%,20%"},
                           {"expect.shares.duplicated.max=" + most});
    };
    const Tuning earlier = tuned(plan("2%"));
    COMPARE_TEXT(
        sweepJson(runTuning(plan("10%"), standardCatalogue(), {}, &earlier), standardCatalogue()),
        sweepJson(tuned(plan("10%")), standardCatalogue()));
  }

  void everyStudyHasARangeWithADifferentGoalAtEachEnd() {
    const auto studies = scenarioFilesIn("resources/studies");
    QCOMPARE(studies.size(), 6U);
    for (const auto& path : studies) {
      Scenario study = loadScenario(path, standardCatalogue()).scenario;
      if (intentCount(study) > 1000) study.values.set(settings::sweep::kRuns, 4);
      const SweepResult sweep =
          runSweep(planSweep(study, standardCatalogue()), standardCatalogue());
      const auto isTradeOff = [&](const GoodRange& range) {
        return range.below && range.above &&
               sweep.cells[*range.below]->verdicts != sweep.cells[*range.above]->verdicts;
      };
      QVERIFY2(std::ranges::any_of(goodRanges(sweep), isTradeOff), path.string().c_str());
    }
  }
};

IDEMSIM_SUITE(RecommendationTest)

}  // namespace idemsim::test

#include "recommendation_test.moc"

#include "ui/report/review_facts.h"

#include "simulation/replay/replay.h"
#include "simulation/scenario/settings.h"
#include "simulation/storage/dataset.h"
#include "ui/common/job.h"

namespace idemsim {
namespace {

void completeSweep(ReviewFacts& facts, const Catalogue& catalogue, const Control& control) {
  const std::shared_ptr<const Tuning> given = std::exchange(facts.tuning, nullptr);
  if (facts.scenario[settings::sweep::kVary].empty()) return;
  try {
    const SweepPlan plan = planSweep(facts.scenario, catalogue);
    // Making one of its cells the current settings does not outdate a sweep.
    const bool same = given != nullptr && given->sweep.plan.scenarioOf(0, 0, catalogue) ==
                                              plan.scenarioOf(0, 0, catalogue);
    facts.tuning =
        same ? given
             : std::make_shared<const Tuning>(runTuning(plan, catalogue, {.control = control}));
  } catch (const LimitPassed&) {
    facts.sweepFailure = messageOfCurrentException();
  } catch (const BadInput&) {
    facts.sweepFailure = messageOfCurrentException();
  }
}

void completeSearch(ReviewFacts& facts, const Catalogue& catalogue, const Control& control) {
  const std::shared_ptr<const SearchResult> given = std::exchange(facts.search, nullptr);
  try {
    const bool same = given != nullptr && given->base == undisturbed(facts.scenario, catalogue);
    facts.search =
        same ? given
             : std::make_shared<const SearchResult>(searchDesign(
                   facts.scenario, catalogue, {.maxRuns = kReviewSearchRuns, .control = control}));
  } catch (const LimitPassed&) {
    facts.searchFailure = messageOfCurrentException();
  }
}

}  // namespace

ReviewFacts completed(ReviewFacts facts, const Catalogue& catalogue, const Control& control) {
  constexpr std::size_t kStages = 4;
  const Scenario& scenario = facts.scenario;
  if (facts.record == nullptr || facts.record->scenario != scenario) {
    facts.record = std::make_shared<const RunRecord>(
        recordRun(scenario, catalogue, partOf(control, 0, kStages)));
  }
  if (facts.before)
    facts.beforeMetrics =
        runScenario(*facts.before, catalogue, {control.withoutProgress()}).metrics;
  facts.worst = std::make_shared<const Episode>(replayIntent(
      scenario, catalogue, facts.record->metrics.worstIntent(), control.withoutProgress()));
  facts.removals = runRemovals(scenario, catalogue, partOf(control, 1, kStages));
  completeSweep(facts, catalogue, partOf(control, 2, kStages));
  completeSearch(facts, catalogue, partOf(control, 3, kStages));
  return facts;
}

}  // namespace idemsim

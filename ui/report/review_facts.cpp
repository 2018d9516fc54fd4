#include "ui/report/review_facts.h"

#include <ranges>

#include "simulation/replay/replay.h"
#include "simulation/scenario/changes.h"
#include "simulation/scenario/settings.h"
#include "simulation/storage/dataset.h"
#include "simulation/story/story.h"
#include "ui/common/job.h"

namespace idemsim {
namespace {

// Each costs up to ten searches.
constexpr std::size_t kMostHarmsRepaired = 2;

void completeOdds(ReviewFacts& facts, const Catalogue& catalogue, const Control& control) {
  if (facts.odds != nullptr && facts.odds->scenario == facts.scenario) return;
  facts.odds = nullptr;
  try {
    facts.odds = std::make_shared<const Odds>(estimateOdds(facts.scenario, catalogue,
                                                           {.untilDecided = true,
                                                            .time = std::nullopt,
                                                            .mostIntents = kReviewIntents,
                                                            .control = control}));
  } catch (const LimitPassed&) {
    facts.oddsFailure = messageOfCurrentException();
  }
}

// By its title; or with none, by having the same settings apart from those that it varies.
bool isSweepOf(const Scenario& scenario, const Scenario& kept, const Catalogue& catalogue) {
  if (kept[settings::kTitle] != scenario[settings::kTitle]) return false;
  if (!kept[settings::kTitle].empty()) return true;
  return std::ranges::all_of(changesBetween(kept, scenario, catalogue),
                             [&](const SettingChange& change) {
                               return change.key.starts_with(settings::sweep::kSection) ||
                                      kept[settings::sweep::kVary].starts_with(change.key) ||
                                      kept[settings::sweep::kAgainst].starts_with(change.key);
                             });
}

// A kept sweep is evidence only for the settings that it ran with, so its axes are put on these.
std::vector<Scenario> sweepsToRun(const ReviewFacts& facts, const Catalogue& catalogue) {
  using namespace settings::sweep;
  std::vector<Scenario> all;
  const auto add = [&](const Scenario& from) {
    const auto hasItsAxes = [&](const Scenario& each) {
      return each[kVary] == from[kVary] && each[kAgainst] == from[kAgainst];
    };
    if (from[kVary].empty() || std::ranges::any_of(all, hasItsAxes)) return;
    Scenario& scenario = all.emplace_back(facts.scenario);
    for (const SettingSpec* setting : catalogue.section(kSection)->settings) {
      if (scenario.values.valueOf(*setting) != from.values.valueOf(*setting))
        scenario.values.setValue(*setting, from.values.valueOf(*setting));
    }
  };
  add(facts.scenario);
  // Tune sweeps a setting of its own choice if the scenario names none.
  if (all.empty() && facts.tuning != nullptr &&
      isSweepOf(facts.scenario, facts.tuning->sweep.plan.base, catalogue))
    add(facts.tuning->sweep.plan.base);
  for (const Scenario& kept : facts.keptSweeps) {
    if (isSweepOf(facts.scenario, kept, catalogue)) add(kept);
  }
  return all;
}

void completeSweeps(ReviewFacts& facts, const Catalogue& catalogue, const Control& control) {
  const std::vector<Scenario> scenarios = sweepsToRun(facts, catalogue);
  for (std::size_t i = 0; i < scenarios.size(); ++i) {
    const auto noteFailure = [&] {
      facts.sweepFailures.push_back(Text::tr("The sweep of %1 could not run: %2")
                                        .arg(scenarios[i][settings::sweep::kVary])
                                        .arg(messageOfCurrentException()));
    };
    try {
      const SweepPlan plan = planSweep(scenarios[i], catalogue);
      // Making one of its cells the current settings does not outdate a sweep.
      const bool isGiven =
          facts.tuning != nullptr &&
          facts.tuning->sweep.plan.scenarioOf(0, 0, catalogue) == plan.scenarioOf(0, 0, catalogue);
      facts.sweeps.push_back(
          isGiven ? facts.tuning
                  : std::make_shared<const Tuning>(runTuning(
                        plan, catalogue, {.control = partOf(control, i, scenarios.size())})));
    } catch (const LimitPassed&) {
      noteFailure();
    } catch (const BadInput&) {
      noteFailure();
    }
  }
}

void completeSearch(ReviewFacts& facts, const Catalogue& catalogue, const Control& control) {
  const std::shared_ptr<const SearchResult> given = std::exchange(facts.search, nullptr);
  if (given == nullptr || given->given != facts.scenario) facts.repairs.clear();
  try {
    const bool same = given != nullptr && given->base == undisturbed(facts.scenario, catalogue);
    SearchResult search = same ? *given
                               : searchDesign(facts.scenario, catalogue,
                                              {.maxRuns = kReviewSearchRuns, .control = control});
    // Repairs are tried on this traffic.
    search.given = facts.scenario;
    facts.search = std::make_shared<const SearchResult>(std::move(search));
  } catch (const LimitPassed&) {
    facts.searchFailure = messageOfCurrentException();
  }
}

// Those that miss a goal; then those that corrupt data, the likeliest first.
std::vector<Outcome> harmsToRepair(const ReviewFacts& facts) {
  std::vector<Outcome> harms;
  for (const Finding& finding : facts.search->found) {
    const Outcome harm = finding.outcome;
    if (facts.missesGoalOn(harm) || corruptsData(harm) || facts.repairs.contains(harm))
      harms.push_back(harm);
  }
  std::ranges::stable_sort(harms, std::greater(), [&](Outcome harm) {
    const double share =
        facts.odds != nullptr ? facts.odds->metrics.at(shareMetricOf(harm)).share.mean : 0;
    return std::tuple(facts.missesGoalOn(harm), corruptsData(harm), share);
  });
  return harms;
}

// Of the most pressing harm, and of the next if that too misses a goal.
void completeRepairs(ReviewFacts& facts, const Catalogue& catalogue, const Control& control) {
  if (facts.search == nullptr) return;
  facts.toRepair = harmsToRepair(facts);
  std::size_t count = std::min(facts.toRepair.size(), kMostHarmsRepaired);
  while (count > 1 && !facts.missesGoalOn(facts.toRepair[count - 1])) --count;
  for (std::size_t i = 0; i < count; ++i) {
    const Outcome harm = facts.toRepair[i];
    if (facts.repairs.contains(harm)) continue;
    facts.repairs[harm] =
        findRepairs(*facts.search, harm, catalogue, Jobs::all, partOf(control, i, count));
  }
}

void tellLikeliestWays(ReviewFacts& facts, const Catalogue& catalogue, const Control& control) {
  if (facts.odds == nullptr) return;
  for (const Outcome harm : kOutcomes | std::views::filter(isHarm)) {
    if (const OddsWay* way = facts.odds->likeliestWayTo(harm)) {
      facts.stories[harm] =
          tellStory(replayIntent(way->example.scenario, catalogue, way->example.intent, control))
              .why;
    }
  }
}

}  // namespace

bool ReviewFacts::missesGoalOn(Outcome harm) const {
  const std::string effects =
      harm == Outcome::partial ? "missing" : std::string(describe(harm).name);
  return std::ranges::any_of(goals, [&](const JudgedGoal& judged) {
    const std::string share = asShare(judged.goal, scenario).metric;
    const bool isOfEffect = share.starts_with("effect_shares.") && share.ends_with('.' + effects);
    return judged.verdict == GoalVerdict::missed && (share == shareMetricOf(harm) || isOfEffect);
  });
}

ReviewFacts decided(ReviewFacts facts, const Catalogue& catalogue, const Control& control) {
  if (facts.isDecided) return facts;
  constexpr std::size_t kStages = 6;
  const Scenario& scenario = facts.scenario;
  if (facts.record == nullptr || facts.record->scenario != scenario) {
    facts.record = std::make_shared<const RunRecord>(
        recordRun(scenario, catalogue, partOf(control, 0, kStages)));
  }
  completeOdds(facts, catalogue, partOf(control, 1, kStages));
  facts.goals =
      judgedGoals(*facts.record, facts.odds.get(), kReviewIntents, partOf(control, 2, kStages));
  completeSweeps(facts, catalogue, partOf(control, 3, kStages));
  completeSearch(facts, catalogue, partOf(control, 4, kStages));
  completeRepairs(facts, catalogue, partOf(control, 5, kStages));
  tellLikeliestWays(facts, catalogue, control.withoutProgress());
  facts.isDecided = true;
  return facts;
}

ReviewFacts completed(ReviewFacts facts, const Catalogue& catalogue, const Control& control) {
  if (facts.worst != nullptr) return facts;
  constexpr double kForDecision = 0.85;
  const auto stretch = [&](double from, double to) {
    return forStage({.control = control}, from, to).control;
  };
  facts = decided(std::move(facts), catalogue, stretch(0, kForDecision));
  const Scenario& scenario = facts.scenario;
  if (facts.before)
    facts.beforeMetrics =
        runScenario(*facts.before, catalogue, {control.withoutProgress()}).metrics;
  facts.worst = std::make_shared<const Episode>(replayIntent(
      scenario, catalogue, facts.record->metrics.worstIntent(), control.withoutProgress()));
  facts.removals = runRemovals(scenario, catalogue, stretch(kForDecision, 1));
  return facts;
}

}  // namespace idemsim

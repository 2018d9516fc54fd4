#include "simulation/odds/harms.h"

#include <fmt/format.h>

#include <algorithm>

#include "simulation/odds/randomness.h"
#include "simulation/odds/verdict.h"

namespace idemsim {

bool CountedShare::counts(const IntentSummary& intent) const {
  if (!effect) return (intent.outcome == outcome) != byExceptions;
  const bool duplicated = intent.duplicated.contains(*effect);
  const bool missing = intent.missing.contains(*effect);
  if (doneness != Doneness::once) return doneness == Doneness::duplicated ? duplicated : missing;
  return byExceptions && (duplicated || missing);
}

double CountedShare::countIn(const Metrics& run) const {
  const Tally tally = effect ? run.effect(*effect, doneness) : run.outcomes[outcome];
  return static_cast<double>(byExceptions ? run.intents - tally.count : tally.count);
}

Interval CountedShare::valueFrom(const Interval& counted) const {
  if (isImpossible) return {};
  return byExceptions ? counted.atMost(1).complement() : counted.atMost(1);
}

std::vector<CountedShare> countedShares(const Scenario& scenario, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(scenario);
  std::vector<CountedShare> shares;
  for (const Outcome outcome : kOutcomes)
    shares.push_back({fmt::format("shares.{}", describe(outcome).name), outcome});
  for (const EffectSpec& effect : whole.effects()) {
    for (const Doneness doneness : enumeratorsThrough<Doneness::missing>()) {
      shares.push_back({fmt::format("effect_shares.{}.{}", effect.name, describe(doneness).name),
                        Outcome::correct, whole.effect(effect.name), doneness});
    }
  }
  const FixedByDesign fixed(scenario, whole);
  const std::vector<Goal> goals = goalsOf(scenario, whole);
  for (CountedShare& share : shares) {
    share.isImpossible = fixed.holds(share.path);
    share.byExceptions = moreIsBetter(share.path) && !share.isImpossible;
    share.hasGoal = !share.isImpossible && std::ranges::any_of(goals, [&](const Goal& goal) {
      return asShare(goal, scenario).metric == share.path;
    });
  }
  return shares;
}

OddsWatch::OddsWatch(const Scenario& scenario, const Catalogue& catalogue,
                     const OddsOptions& options)
    : options_(options), goals_(goalsOf(scenario, catalogue)) {
  for (Goal& goal : goals_) goal = asShare(goal, scenario);
}

bool OddsWatch::isCloseEnough(const Odds& odds, const std::vector<CountedShare>& shares) const {
  const bool hasGoals = std::ranges::any_of(shares, &CountedShare::hasGoal);
  bool watchedAny = false;
  for (const CountedShare& share : shares) {
    const Odd& odd = odds.metrics.at(share.path);
    const double harm = share.byExceptions ? 1 - odd.share.mean : odd.share.mean;
    if (hasGoals ? !share.hasGoal : harm == 0 || share.byExceptions) continue;
    watchedAny = true;
    const auto standsAs = [&](GoalVerdict verdict) {
      return std::ranges::any_of(goals_, [&](const Goal& goal) {
        return goal.metric == share.path && verdictOn(goal, odd.share) == verdict;
      });
    };
    // What is too rare to be measured is known well enough once its bound meets its goal.
    if (harm == 0 || !odd.isSteady) {
      if (!standsAs(GoalVerdict::met)) return false;
      continue;
    }
    const double reach = std::max(odd.share.high - odd.share.mean, odd.share.mean - odd.share.low);
    if (reach > options_.within * harm) return false;
    if (options_.untilDecided && standsAs(GoalVerdict::undecided)) return false;
  }
  return watchedAny;
}

double OddsWatch::spent(std::int64_t intents) const {
  const double ofTime =
      options_.time ? (std::chrono::steady_clock::now() - start_) / *options_.time : 0;
  const double ofIntents = options_.mostIntents ? static_cast<double>(intents) /
                                                      static_cast<double>(*options_.mostIntents)
                                                : 0;
  return std::min(1.0, std::max(ofTime, ofIntents));
}

void putWorstFirst(std::vector<OddsWay>& ways) {
  std::ranges::stable_sort(ways, std::greater(), [](const OddsWay& way) {
    return std::pair(way.key.outcome, way.odd.share.mean);
  });
}

}  // namespace idemsim

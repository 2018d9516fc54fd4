#include "simulation/sweep/rare_harm.h"

#include <algorithm>

#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

// With so many harmed intents at the goal itself, the runs are about as good as the odds.
constexpr double kEnoughHarmed = 100;
constexpr double kFewestWeightedIntents = 1e6;

std::vector<Goal> rareAndUndecided(const SweepCell& cell, const Scenario& scenario,
                                   const std::vector<Goal>& goals) {
  std::vector<Goal> rare;
  for (std::size_t i = 0; i < goals.size(); ++i) {
    const Goal goal = asShare(goals[i], scenario);
    const double allowed =
        moreIsBetter(goal.metric) ? 1 - goal.min.value_or(1) : goal.max.value_or(0);
    if (cell.verdicts[i] == GoalVerdict::undecided && isShareOfIntents(goal.metric) &&
        allowed > 0 && allowed * cell.runs * cell.intents < kEnoughHarmed)
      rare.push_back(goal);
  }
  return rare;
}

const OddsWay* likeliestFor(const std::string& share, const Odds& odds) {
  for (const Outcome outcome : kOutcomes) {
    const std::string_view name = outcome == Outcome::partial && share.ends_with(".missing")
                                      ? "missing"
                                      : describe(outcome).name;
    if (share.substr(share.rfind('.') + 1) == name) return odds.likeliestWayTo(outcome);
  }
  return nullptr;
}

// Returns whether the weighted share was the closer. `scale` turns a share into the metric.
bool refine(Estimate& found, const Interval& weighted, double scale, const Scenario& scenario) {
  if (!scenario.incidents().empty()) {
    if (!found.split || !found.split->refineCalm(weighted)) return false;
    if (scale == 1)
      found.interval = found.split->longRunShare(scenario[settings::traffic::kRate]).atMost(1);
    return true;
  }
  const Interval interval = weighted.scaled(scale);
  if (interval.high - interval.low >= found.interval.high - found.interval.low) return false;
  found.interval = interval;
  return true;
}

}  // namespace

bool needsOdds(const SweepCell& cell, const Scenario& scenario, const Catalogue& catalogue,
               const std::vector<Goal>& goals) {
  if (cell.verdict() != GoalVerdict::undecided) return false;
  const std::vector<Goal> rare = rareAndUndecided(cell, scenario, goals);
  // Between incidents that say how often they come, the weights hold.
  const bool isLongRun = std::ranges::any_of(rare, [&](const Goal& goal) {
    const std::optional<Estimate> found = cell.estimate(goal.metric);
    return found && found->split && found->split->knowsHowOften();
  });
  return !rare.empty() &&
         whyWeightsFail(isLongRun ? calmOf(scenario) : scenario, catalogue).empty();
}

SweepCell withOdds(SweepCell cell, const Scenario& scenario, const Catalogue& catalogue,
                   const std::vector<Goal>& goals, const Control& control) {
  constexpr double kWithin = 0.3;
  Scenario aimed = calmOf(scenario);
  aimed.aims = rareAndUndecided(cell, scenario, goals);
  const auto most =
      static_cast<std::int64_t>(std::max(kFewestWeightedIntents, cell.runs * cell.intents));
  const std::optional<Odds> odds =
      weightedOdds(aimed, catalogue, {kWithin, true, std::nullopt, most, Jobs{1}, control});
  if (!odds) return cell;
  for (auto& [path, found] : cell.estimates) {
    const std::string share = asShare({path, {}, {}}, scenario).metric;
    const auto odd = odds->metrics.find(share);
    if (odd == odds->metrics.end()) continue;
    if (!refine(found, odd->second.share, share == path ? 1 : cell.intents, scenario)) continue;
    found.weightedIntents = odds->intents;
    const OddsWay* way = likeliestFor(share, *odds);
    if (way != nullptr && found.example.intent == IntentId::none)
      found.example.rare = std::make_shared<const OddsExample>(way->example);
  }
  cell.judge(scenario, goals);
  return cell;
}

}  // namespace idemsim

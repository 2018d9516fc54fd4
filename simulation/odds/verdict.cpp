#include "simulation/odds/verdict.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "simulation/kernel/words.h"
#include "simulation/odds/randomness.h"
#include "simulation/scenario/settings.h"
#include "simulation/scoring/goals.h"

namespace idemsim {
namespace {

bool asksForHarm(const Goal& goal, const Scenario& scenario) {
  if (measuresHarm(goal.metric)) return goal.min.value_or(0) > 0;
  const bool isAll = goal.metric == "shares.correct" || goal.metric == "outcomes.correct";
  if (isAll) return scenario.intents().empty() && asShare(goal, scenario).max.value_or(1) < 1;
  const bool isEffect = goal.metric == "counts.writes" || goal.metric == "counts.charges";
  return isEffect && goal.min > static_cast<double>(intentCount(scenario));
}

// Of what is left to chance, no number of runs could show that there is none.
Goal littleOf(const std::string& share, const Scenario& scenario, const Catalogue& catalogue) {
  const double little = whatItHarms(share) == HarmTo::data ? 1e-4 : 1e-3;
  return {share, {}, dependsOnSeed(scenario, catalogue) ? little : 0};
}

}  // namespace

const Term& describe(GoalVerdict verdict) {
  static const EnumArray<GoalVerdict::missed, Term> kTerms{{{{"met", Text::tr("met")},
                                                             {"undecided", Text::tr("undecided")},
                                                             {"missed", Text::tr("missed")}}}};
  return kTerms[verdict];
}

GoalVerdict verdictOn(const Goal& goal, const Interval& interval) {
  if (meets(goal, interval.low) && meets(goal, interval.high)) return GoalVerdict::met;
  const bool isOutside =
      (goal.max && interval.low > *goal.max) || (goal.min && interval.high < *goal.min);
  return isOutside ? GoalVerdict::missed : GoalVerdict::undecided;
}

HarmTo whatItHarms(std::string_view metric) {
  const std::vector<std::string> parts = split(metric, ".");
  if (parts.size() < 2) return HarmTo::nothing;
  for (const Outcome outcome : kOutcomes) {
    const bool isOutcome = parts[0] == "outcomes" || parts[0] == "shares" || parts[0] == "harms";
    if (isOutcome && parts[1] == describe(outcome).name && isHarm(outcome))
      return corruptsData(outcome) ? HarmTo::data : HarmTo::callers;
  }
  // The second part may be any name of the user's.
  const std::string what = parts.size() > 2 ? parts[2] : "";
  if (parts[0] == "effects" || parts[0] == "effect_shares")
    return what == describe(Doneness::once).name ? HarmTo::nothing : HarmTo::data;
  if (what == "wrongful" || metric == "counts.mixed_answers") return HarmTo::callers;
  const bool risk = what == "leaked" || metric == "counts.overlaps" ||
                    metric == "counts.expired_locks" || metric == "counts.foreign_unlocks" ||
                    metric == "counts.dead_letters";
  return risk ? HarmTo::data : HarmTo::nothing;
}

std::vector<Goal> goalsOf(const Scenario& scenario, const Catalogue& catalogue) {
  if (!scenario.aims.empty()) return scenario.aims;
  const auto isHarmful = [&](const Goal& goal) { return asksForHarm(goal, scenario); };
  if (std::ranges::none_of(scenario.goals, isHarmful)) return scenario.goals;
  std::vector<Goal> goals;
  for (const Goal& goal : scenario.goals) {
    if (!measuresHarm(goal.metric)) continue;
    const std::string share = asShare(goal, scenario).metric;
    if (!isHarmful(goal)) {
      goals.push_back(goal);
    } else if (isShareOfIntents(share) && std::ranges::count(goals, share, &Goal::metric) == 0) {
      goals.push_back(littleOf(share, scenario, catalogue));
    }
  }
  return goals;
}

std::vector<Goal> sensibleGoals(const Scenario& scenario, const Catalogue& catalogue) {
  const FixedByDesign fixed(scenario, catalogue.of(scenario));
  std::vector<Goal> goals;
  for (const Outcome outcome :
       {Outcome::duplicated, Outcome::lost, Outcome::partial, Outcome::stale, Outcome::blocked}) {
    const std::string path = "shares." + std::string(describe(outcome).name);
    if (!fixed.holds(path)) goals.push_back(littleOf(path, scenario, catalogue));
  }
  return goals;
}

bool isShareOfIntents(std::string_view metric) {
  return metric.starts_with("shares.") || metric.starts_with("effect_shares.");
}

Goal asShare(const Goal& goal, const Scenario& scenario) {
  const bool isOutcome = goal.metric.starts_with("outcomes.");
  if (!isOutcome && !goal.metric.starts_with("effects.")) return goal;
  const auto divided = [&](std::optional<double> bound) {
    return bound ? std::optional(*bound / static_cast<double>(intentCount(scenario))) : bound;
  };
  return {(isOutcome ? "shares" : "effect_shares") + goal.metric.substr(goal.metric.find('.')),
          divided(goal.min), divided(goal.max)};
}

std::optional<double> intentsToDecide(const Goal& goal, const Interval& interval, double intents) {
  // A margin, since the mean itself will move.
  constexpr double kMargin = 2;
  const bool isNearMax = goal.max && interval.high > *goal.max;
  const double bound = isNearMax ? *goal.max : goal.min.value_or(0);
  const double gap = std::abs(bound - interval.mean);
  const double reach = isNearMax ? interval.high - interval.mean : interval.mean - interval.low;
  const bool isUnseen = interval.mean == (isNearMax ? interval.low : interval.high);
  if (goal.min == goal.max || (isUnseen && gap == 0) || goal.max == 0.0) return std::nullopt;
  // The bound on what was never seen falls as 1/n, and any other interval as its root. A mean that
  // lies right by the goal is itself unsure, so it is not taken at its word.
  if (isUnseen) return intents * kMargin * reach / gap;
  return intents * kMargin * std::pow(reach / std::max(gap, reach / 4), 2);
}

Text describeGoal(const Goal& goal, const Catalogue& catalogue) {
  const std::optional<MetricSpec> metric = findMetric(catalogue, goal.metric);
  return metric ? describeGoal(goal, *metric) : Text::verbatim(goal.metric);
}

Text describeGoal(const Goal& goal, const MetricSpec& metric) {
  const Text min = describeMetric(metric.unit, goal.min.value_or(0));
  const Text max = describeMetric(metric.unit, goal.max.value_or(0));
  if (goal.min == goal.max) return Text::tr("%1 exactly %2").arg(metric.label).arg(min);
  if (!goal.min) return Text::tr("%1 at most %2").arg(metric.label).arg(max);
  if (!goal.max) return Text::tr("%1 at least %2").arg(metric.label).arg(min);
  return Text::tr("%1 from %2 to %3").arg(metric.label).arg(min).arg(max);
}

Text describeInterval(MetricUnit unit, const Interval& interval) {
  const Text mean = describeMetric(unit, interval.mean);
  const Text low = describeMetric(unit, interval.low);
  const Text high = describeMetric(unit, interval.high);
  if (interval.isUnseen()) return Text::tr("none seen (at most %1)").arg(high);
  if (low.english() == high.english()) return mean;
  return Text::tr("%1 (%2 to %3)").arg(mean).arg(low).arg(high);
}

std::string roughCount(double count) {
  if (count > 0 && count < 1e-9) return fmt::format("{:.2g}", count);
  const double step = count < 1000 ? 0 : std::pow(10, std::floor(std::log10(count)) - 2);
  return formatMetric(MetricUnit::count, step == 0 ? count : std::round(count / step) * step);
}

}  // namespace idemsim

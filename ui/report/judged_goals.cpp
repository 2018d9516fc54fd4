#include "ui/report/judged_goals.h"

#include "simulation/odds/odds_words.h"
#include "simulation/odds/randomness.h"
#include "simulation/scenario/settings.h"
#include "simulation/sweep/sweep_cell.h"

namespace idemsim {
namespace {

// The record's run, and those on the seeds that follow.
SweepCell runsAsCell(const RunRecord& record, std::int64_t mostIntents, const Control& control) {
  const Scenario& scenario = record.scenario;
  const Catalogue& catalogue = *record.catalogue;
  const std::int64_t count = dependsOnSeed(scenario, catalogue)
                                 ? std::clamp<std::int64_t>(mostIntents / intentCount(scenario), 1,
                                                            scenario[settings::sweep::kRuns])
                                 : 1;
  std::vector<RunResult> runs(static_cast<std::size_t>(count));
  runs.front() = {record.metrics, record.unfiredFaults};
  try {
    forEachIndex(runs.size() - 1, Jobs::all, control, [&](std::size_t index) {
      constexpr auto kLargest = static_cast<std::uint64_t>(INT64_MAX);
      const auto seed = static_cast<std::uint64_t>(scenario[settings::kSeed]) + index + 1;
      Scenario next = scenario;
      next.values.set(settings::kSeed, static_cast<std::int64_t>(seed & kLargest));
      runs[index + 1] = runScenario(next, catalogue, {control.withoutProgress()});
    });
  } catch (const LimitPassed&) {
    runs.resize(1);
  }
  return summariseCell(scenario, catalogue, {runs});
}

JudgedGoal judgedByRuns(const Goal& goal, const MetricSpec& metric, SweepCell cell,
                        const Scenario& scenario) {
  cell.judge(scenario, {goal});
  const std::optional<Estimate> found = cell.estimate(goal.metric);
  if (!found) return {goal, cell.verdict(), Text::tr("no value")};
  const Text figure = describeInterval(metric.unit, found->interval);
  if (!cell.isRandom) return {goal, cell.verdict(), figure};
  const auto runs = static_cast<std::int64_t>(cell.runs);
  std::vector<Text> parts{runs == 1 ? Text::tr("%1, in one run").arg(figure)
                          : isMaximum(goal.metric) && goal.max
                              ? Text::tr("%1, the most in %2 runs")
                                    .arg(describeMetric(metric.unit, found->largest))
                                    .arg(runs)
                              : Text::tr("%1, the mean of %2 runs").arg(figure).arg(runs)};
  if (cell.verdict() == GoalVerdict::undecided) {
    const std::optional<double> needed = cell.intentsToDecide({goal});
    parts.push_back(needed ? Text::tr("about %1 intents would decide it").arg(roughCount(*needed))
                           : Text::tr("more runs cannot decide it"));
  }
  return {goal, cell.verdict(), Text::joined(parts, Text::tr("%1; %2"))};
}

// The odds count an incident as often as it happens, while a goal on a count is about one run.
std::optional<JudgedGoal> judgedByOdds(const Goal& goal, const Odds& odds) {
  const Goal share = asShare(goal, odds.scenario);
  const auto odd = odds.metrics.find(share.metric);
  if (odd == odds.metrics.end()) return std::nullopt;
  const GoalVerdict verdict = verdictOn(share, odd->second.share);
  if (share.metric == goal.metric) return JudgedGoal{goal, verdict, describeOdd(odd->second)};
  if (odds.method == OddsMethod::plain) return std::nullopt;
  const auto intents = static_cast<double>(intentCount(odds.scenario));
  return JudgedGoal{
      goal, verdict,
      Text::tr("%1 in a run")
          .arg(describeInterval(MetricUnit::count, odd->second.share.scaled(intents)))};
}

}  // namespace

std::vector<JudgedGoal> judgedGoals(const RunRecord& record, const Odds* odds,
                                    std::int64_t mostIntents, const Control& control) {
  std::vector<JudgedGoal> all;
  std::optional<SweepCell> cell;
  for (const Goal& goal : goalsOf(record.scenario, *record.catalogue)) {
    if (const auto judged = odds != nullptr ? judgedByOdds(goal, *odds) : std::nullopt) {
      all.push_back(*judged);
    } else if (const std::optional<MetricSpec> metric =
                   findMetric(*record.catalogue, goal.metric)) {
      if (!cell) cell = runsAsCell(record, mostIntents, control);
      all.push_back(judgedByRuns(goal, *metric, *cell, record.scenario));
    }
  }
  return all;
}

std::string shareMetricOf(Outcome outcome) {
  return "shares." + std::string(describe(outcome).name);
}

}  // namespace idemsim

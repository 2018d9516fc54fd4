#include "simulation/sweep/sweep_cell.h"

#include <algorithm>
#include <cmath>

#include "simulation/kernel/words.h"
#include "simulation/odds/randomness.h"
#include "simulation/scenario/settings.h"
#include "simulation/scoring/goals.h"

namespace idemsim {
namespace {

// So that fewer than 1 in 100 can be above the largest that was seen.
constexpr double kFewestForAMaximum = 300;
// So that five lie above each run's p99.
constexpr double kFewestForAPercentile = 500;

bool isPercentile(std::string_view path) { return path.starts_with("answer_ms.p"); }

bool isOnceAnIntent(const MetricSpec& metric) {
  return metric.unit == MetricUnit::share || metric.path.starts_with("outcomes.") ||
         metric.path.starts_with("effects.");
}

// A share as its count. Empty if some run has no value.
std::vector<double> valuesIn(const std::vector<RunResult>& runs, const MetricSpec& metric) {
  std::vector<double> values;
  for (const RunResult& run : runs) {
    const std::optional<double> value = metric.read(run.metrics).value;
    if (!value) return {};
    const auto intents = static_cast<double>(run.metrics.intents);
    values.push_back(metric.unit == MetricUnit::share ? std::round(*value * intents) : *value);
  }
  return values;
}

// Of a share, the one over a long time if that is known.
void splitByIncident(Estimate& found, const MetricSpec& metric, const Scenario& scenario,
                     const std::vector<std::vector<RunResult>>& runs) {
  const auto intents = static_cast<double>(intentCount(scenario));
  const bool byExceptions = metric.unit == MetricUnit::share && moreIsBetter(metric.path);
  std::vector<std::vector<double>> counts;
  for (const std::vector<RunResult>& variant : runs) {
    counts.push_back(valuesIn(variant, metric));
    for (double& count : counts.back()) count = byExceptions ? intents - count : count;
  }
  const SplitHarm split = splitHarm(scenario, counts, 1, isOnceAnIntent(metric));
  if (!byExceptions) found.split = split;
  if (metric.unit != MetricUnit::share || !split.knowsHowOften()) return;
  const Interval share = split.longRunShare(scenario[settings::traffic::kRate]).atMost(1);
  found.interval = byExceptions ? share.complement() : share;
}

std::optional<Estimate> estimateFrom(const MetricSpec& metric, const std::vector<RunResult>& runs,
                                     bool certain) {
  const std::vector<double> values = valuesIn(runs, metric);
  if (values.empty()) return std::nullopt;
  const auto [least, most] = std::ranges::minmax(values);
  Estimate found{{least, least, least}, {}, most};
  for (std::size_t i = 0; i < runs.size() && found.example.intent == IntentId::none; ++i)
    found.example = {i, metric.read(runs[i].metrics).example};
  const auto intents = static_cast<double>(runs.front().metrics.intents);
  if (!certain || least != most) {
    const bool isCounted = metric.unit == MetricUnit::share || metric.unit == MetricUnit::count;
    found.interval = !isCounted
                         ? intervalOfMeasures(values)
                         : intervalOfCounts(values, isOnceAnIntent(metric) ? std::optional(intents)
                                                                           : std::nullopt);
  }
  if (metric.unit == MetricUnit::share) found.interval = found.interval.dividedBy(intents);
  return found;
}

GoalVerdict verdictIn(const SweepCell& cell, const Goal& goal) {
  const std::optional<Estimate> found = cell.estimate(goal.metric);
  if (!found) return GoalVerdict::missed;
  if (!cell.isRandom) return verdictOn(goal, found->interval);
  if (isPercentile(goal.metric) && cell.intents < kFewestForAPercentile)
    return GoalVerdict::undecided;
  if (!isMaximum(goal.metric) || !goal.max) return verdictOn(goal, found->interval);
  // The mean of the runs' maxima bounds nothing, so the largest of them is judged.
  if (found->largest > *goal.max) return GoalVerdict::missed;
  if (cell.intents * cell.runs < kFewestForAMaximum) return GoalVerdict::undecided;
  return verdictOn({goal.metric, goal.min, {}}, found->interval);
}

std::vector<Problem> neverFired(const std::vector<RunResult>& runs) {
  std::vector<Problem> unfired = runs.front().unfiredFaults;
  for (const RunResult& run : runs) {
    std::erase_if(unfired, [&](const Problem& fault) {
      return std::ranges::count(run.unfiredFaults, fault.key, &Problem::key) == 0;
    });
  }
  return unfired;
}

}  // namespace

bool isMaximum(std::string_view path) {
  return path == "answer_ms.max" || path == "cache.peak_keys";
}

std::optional<Estimate> SweepCell::estimate(std::string_view path) const {
  if (const auto found = estimates.find(path); found != estimates.end()) return found->second;
  const std::vector<std::string> parts = split(path, ".");
  if (parts.size() != 4) return std::nullopt;
  const auto verdict = estimates.find("layers." + parts[1] + "." + parts[2]);
  if (verdict == estimates.end()) return std::nullopt;
  return Estimate{verdict->second.interval.high == 0 ? Interval{} : unseenCause};
}

std::optional<Interval> SweepCell::perDay(MetricUnit unit, const Estimate& found) const {
  if (!intentsPerDay || (unit != MetricUnit::count && unit != MetricUnit::share)) {
    return std::nullopt;
  }
  if (found.split)
    return found.split->longRunShare(*intentsPerDay / (24_h).seconds()).scaled(*intentsPerDay);
  return found.interval.scaled(*intentsPerDay / (unit == MetricUnit::count ? intents : 1));
}

void SweepCell::judge(const Scenario& scenario, const std::vector<Goal>& goals) {
  verdicts.clear();
  for (const Goal& goal : goals) verdicts.push_back(verdictIn(*this, goal));
  meansMeet = std::ranges::all_of(scenario.aims.empty() ? scenario.goals : scenario.aims,
                                  [&](const Goal& goal) {
                                    const std::optional<Estimate> found = estimate(goal.metric);
                                    return found && meets(goal, found->interval.mean);
                                  });
}

GoalVerdict SweepCell::verdict() const {
  return verdicts.empty() ? GoalVerdict::undecided : std::ranges::max(verdicts);
}

std::optional<double> SweepCell::intentsToDecide(const std::vector<Goal>& goals) const {
  double most = 0;
  for (std::size_t i = 0; i < goals.size(); ++i) {
    const std::optional<Estimate> found = estimate(goals[i].metric);
    if (verdicts[i] != GoalVerdict::undecided || !found) continue;
    if (isPercentile(goals[i].metric) && intents < kFewestForAPercentile) return std::nullopt;
    const double used = std::max(runs * intents, static_cast<double>(found->weightedIntents));
    const std::optional<double> needed =
        isMaximum(goals[i].metric) && used < kFewestForAMaximum
            ? kFewestForAMaximum
            : idemsim::intentsToDecide(goals[i], found->interval, used);
    if (!needed) return std::nullopt;
    most = std::max(most, *needed);
  }
  return most;
}

SweepCell summariseCell(const Scenario& scenario, const Catalogue& catalogue,
                        const std::vector<std::vector<RunResult>>& runs) {
  SweepCell cell;
  cell.isRandom = dependsOnSeed(scenario, catalogue);
  std::vector<const Metrics*> all;
  for (const RunResult& run : runs.front()) all.push_back(&run.metrics);
  const Catalogue& whole = catalogue.of(scenario);
  const FixedByDesign fixed(scenario, whole);
  for (const MetricSpec& metric : metricsOf(whole, all)) {
    const bool isFixed = fixed.holds(metric.path);
    std::optional<Estimate> found = estimateFrom(metric, runs.front(), isFixed || !cell.isRandom);
    if (!found) continue;
    const bool isCounted = metric.unit == MetricUnit::share || metric.unit == MetricUnit::count;
    if (runs.size() > 1 && isCounted && !isFixed) splitByIncident(*found, metric, scenario, runs);
    cell.estimates.emplace(metric.path, std::move(*found));
  }
  if (cell.isRandom)
    cell.unseenCause = intervalOfCounts(std::vector<double>(all.size()), std::nullopt);
  cell.unfiredFaults = neverFired(runs.front());

  const auto worst = std::ranges::max_element(all, {}, &Metrics::worstOutcome);
  cell.worst = {static_cast<std::size_t>(worst - all.begin()), (*worst)->worstIntent()};
  cell.runs = static_cast<double>(all.size());
  cell.intents = static_cast<double>(all.front()->intents);
  if (samplesTraffic(scenario)) {
    cell.intentsPerDay = scenario[settings::traffic::kRate] * (24_h).seconds();
    cell.dayLeavesOutScript = !scenario.faults().empty() ||
                              std::ranges::any_of(scenario.incidents(), [](const Fields& incident) {
                                return !incident[settings::incident::kEvery];
                              });
  }
  return cell;
}

}  // namespace idemsim

#include "simulation/sweep/sweep_cell.h"

#include <algorithm>
#include <cmath>

#include "simulation/kernel/words.h"
#include "simulation/scenario/outline.h"
#include "simulation/scenario/settings.h"
#include "simulation/scoring/goals.h"
#include "simulation/sweep/randomness.h"

namespace idemsim {
namespace {

// The starts of the paths that the design fixes whatever the seed: those of what it lacks.
std::vector<std::string> fixedByDesign(const Scenario& scenario, const Catalogue& whole) {
  std::vector<std::string> paths{"intents"};
  const auto fixIf = [&](bool lacking, const std::vector<std::string>& some) {
    if (lacking) paths.insert(paths.end(), some.begin(), some.end());
  };
  const Outline outline = outlineOf(scenario, whole);
  bool locks = false;
  for (const LayerId layer : whole.layers()) {
    const std::string name = std::string(whole.defence(layer).name) + ".";
    fixIf(!outline.placements[layer], {"layers." + name, "causes." + name});
    locks = locks || (outline.placements[layer] && whole.defence(layer).exclusive);
  }
  int effects = 0;
  bool outside = false;
  for (const EffectSpec& effect : whole.effects()) {
    const std::string name = std::string(effect.name) + ".";
    const bool happens = outline.handlerWith(effect.name) != nullptr;
    fixIf(!happens, {"effects." + name, "effect_shares." + name});
    effects += happens ? 1 : 0;
    outside = outside || (happens && effect.isOutside(scenario));
  }
  fixIf(!outside, {"counts.charges"});
  fixIf(effects < 2, {"outcomes.partial", "shares.partial", "harms.partial."});
  fixIf(scenario[settings::traffic::kOperation] != Operation::set_value,
        {"outcomes.stale", "shares.stale"});
  fixIf(!scenario.isOn(settings::broker::kPart), {"counts.deliveries", "counts.dead_letters"});
  fixIf(!locks, {"counts.overlaps", "counts.expired_locks", "counts.foreign_unlocks"});
  return paths;
}

Interval intervalFor(const MetricSpec& metric, std::vector<double> values, double intents) {
  if (metric.unit == MetricUnit::share) {
    for (double& share : values) share = std::round(share * intents);
    return intervalOfCounts(values, intents).dividedBy(intents);
  }
  if (metric.unit != MetricUnit::count) return intervalOfMeasures(values);
  const bool onceAnIntent =
      metric.path.starts_with("outcomes.") || metric.path.starts_with("effects.");
  return intervalOfCounts(values, onceAnIntent ? std::optional(intents) : std::nullopt);
}

std::optional<Estimate> estimateFrom(const MetricSpec& metric, const std::vector<RunResult>& runs,
                                     bool certain) {
  std::vector<double> values;
  SweepExample example;
  for (const RunResult& run : runs) {
    const Reading reading = metric.read(run.metrics);
    if (!reading.value) return std::nullopt;
    if (example.intent == IntentId::none) example = {values.size(), reading.example};
    values.push_back(*reading.value);
  }
  const auto [least, most] = std::ranges::minmax(values);
  if (certain && least == most) return Estimate{{least, least, least}, example};
  const auto intents = static_cast<double>(runs.front().metrics.intents);
  return Estimate{intervalFor(metric, std::move(values), intents), example};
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

std::optional<Estimate> SweepCell::estimate(std::string_view path) const {
  if (const auto found = estimates.find(path); found != estimates.end()) return found->second;
  const std::vector<std::string> parts = split(path, ".");
  if (parts.size() != 4) return std::nullopt;
  const auto verdict = estimates.find("layers." + parts[1] + "." + parts[2]);
  if (verdict == estimates.end()) return std::nullopt;
  return Estimate{verdict->second.interval.high == 0 ? Interval{} : unseenCause};
}

std::optional<Interval> SweepCell::perDay(MetricUnit unit, const Interval& interval) const {
  if (!intentsPerDay || (unit != MetricUnit::count && unit != MetricUnit::share)) {
    return std::nullopt;
  }
  return interval.scaled(*intentsPerDay / (unit == MetricUnit::count ? intents : 1));
}

void SweepCell::judge(const std::vector<Goal>& goals) {
  missedGoals.clear();
  closeGoals.clear();
  for (std::size_t i = 0; i < goals.size(); ++i) {
    const std::optional<Estimate> found = estimate(goals[i].metric);
    if (!found || !idemsim::meets(goals[i], found->interval.mean)) {
      missedGoals.push_back(i);
    } else if (!idemsim::meets(goals[i], found->interval.low) ||
               !idemsim::meets(goals[i], found->interval.high)) {
      closeGoals.push_back(i);
    }
  }
}

bool samplesTraffic(const Scenario& scenario) {
  return hasSteadyTraffic(scenario) && intentCount(scenario) > 1;
}

SweepCell summariseCell(const Scenario& scenario, const Catalogue& catalogue,
                        const std::vector<RunResult>& runs) {
  SweepCell cell;
  const bool random = dependsOnSeed(scenario, catalogue);
  std::vector<const Metrics*> all;
  for (const RunResult& run : runs) all.push_back(&run.metrics);
  const Catalogue& whole = catalogue.of(scenario);
  const std::vector<std::string> fixed = fixedByDesign(scenario, whole);
  for (const MetricSpec& metric : metricsOf(whole, all)) {
    const bool certain = !random || std::ranges::any_of(fixed, [&](const std::string& start) {
      return metric.path.starts_with(start);
    });
    if (const auto found = estimateFrom(metric, runs, certain)) {
      cell.estimates.emplace(metric.path, *found);
    }
  }
  if (random) cell.unseenCause = intervalOfCounts(std::vector<double>(runs.size()), std::nullopt);
  cell.judge(scenario.goals);
  cell.unfiredFaults = neverFired(runs);

  const auto worst = std::ranges::max_element(all, {}, &Metrics::worstOutcome);
  cell.worst = {static_cast<std::size_t>(worst - all.begin()), (*worst)->worstIntent()};
  cell.intents = static_cast<double>(all.front()->intents);
  if (samplesTraffic(scenario)) {
    cell.intentsPerDay = scenario[settings::traffic::kRate] * (24_h).seconds();
  }
  return cell;
}

}  // namespace idemsim

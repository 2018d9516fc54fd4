#include "simulation/sweep/sweep_cell.h"

#include <algorithm>
#include <cmath>

#include "simulation/kernel/words.h"
#include "simulation/scenario/settings.h"
#include "simulation/scoring/goals.h"
#include "simulation/sweep/randomness.h"

namespace idemsim {
namespace {

// Metrics that the design fixes whatever the seed: those of a part that is switched off.
bool isFixedByDesign(const std::string& path, const Scenario& scenario,
                     const Catalogue& catalogue) {
  const std::vector<std::string> parts = split(path, ".");
  if (parts.size() == 1) return true;
  const std::string& name = parts[1];
  const std::vector<LayerId> active = catalogue.activeLayers(scenario);
  if (parts[0] == "layers" || parts[0] == "causes") {
    return std::ranges::none_of(active,
                                [&](LayerId each) { return catalogue.defence(each).name == name; });
  }
  if (name == "charges" || name == "partial") return !scenario.isOn(settings::payment::kPart);
  if (name == "deliveries" || name == "dead_letters") {
    return !scenario.isOn(settings::broker::kPart);
  }
  if (name == "overlaps" || name == "expired_locks" || name == "foreign_unlocks") {
    return std::ranges::none_of(active,
                                [&](LayerId each) { return catalogue.defence(each).exclusive; });
  }
  return false;
}

Interval intervalFor(const MetricSpec& metric, std::vector<double> values, double intents) {
  if (metric.unit == MetricUnit::share) {
    for (double& share : values) share = std::round(share * intents);
    return intervalOfCounts(values, intents).dividedBy(intents);
  }
  if (metric.unit != MetricUnit::count) return intervalOfMeasures(values);
  const bool onceAnIntent = metric.path.starts_with("outcomes.");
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
  for (const MetricSpec& metric : metricsOf(catalogue, all)) {
    const bool certain = !random || isFixedByDesign(metric.path, scenario, catalogue);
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

#include <algorithm>
#include <cmath>
#include <map>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/settings.h"
#include "simulation/sweep/randomness.h"
#include "simulation/sweep/sweep_advice.h"
#include "simulation/sweep/sweep_panels.h"

namespace idemsim {
namespace {

struct UnexercisedTtl {
  Duration ttl;
  Duration traffic;
  double rate = 0;
};

// Keeps, for each key, the shortest TTL that outlasts its run's traffic.
void noteUnexercisedTtls(const Scenario& scenario, const Catalogue& catalogue,
                         std::map<std::string_view, UnexercisedTtl>& found) {
  if (!samplesTraffic(scenario)) return;
  const double rate = scenario[settings::traffic::kRate];
  const Duration traffic = (1_s).scaled(static_cast<double>(intentCount(scenario)) / rate);
  for (const LayerId layer : catalogue.activeLayers(scenario)) {
    for (const SettingSpec* setting : catalogue.defence(layer).settings) {
      const auto* ttl = std::get_if<Duration>(&scenario.values.valueOf(*setting));
      if (setting->name() != "ttl" || ttl == nullptr || *ttl <= traffic) continue;
      const auto known = found.find(setting->key);
      if (known == found.end() || *ttl < known->second.ttl) {
        found[setting->key] = {*ttl, traffic, rate};
      }
    }
  }
}

Text tooShortFor(const std::map<std::string_view, UnexercisedTtl>& ttls) {
  constexpr double kLargestCount = 9e18;
  std::vector<Text> names;
  Duration traffic;
  double needed = 0;
  for (const auto& [key, found] : ttls) {
    names.push_back(Text::tr("%1 of %2 or more").arg(key).arg(formatDuration(found.ttl)));
    traffic = std::max(traffic, found.traffic);
    needed = std::max(needed, std::ceil(found.ttl.seconds() * found.rate));
  }
  return Text::
      tr("A run is too short to exercise %1: its traffic lasts %2, so no such key expires while "
         "intents still arrive, and memory is extrapolated. That takes over %3 intents.")
          .arg(commaList(names))
          .arg(roundedDuration(traffic))
          .arg(groupedDigits(static_cast<std::int64_t>(std::min(needed, kLargestCount))));
}

}  // namespace

std::vector<Text> sweepWarnings(const SweepResult& sweep, const Catalogue& catalogue) {
  const SweepPlan& plan = sweep.plan;
  std::map<std::string_view, UnexercisedTtl> ttls;
  std::map<std::string, Text> unfired;
  bool random = false;
  bool scriptedInTraffic = false;
  for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
    const Scenario scenario = plan.scenarioOf(cell, 0, catalogue);
    noteUnexercisedTtls(scenario, catalogue, ttls);
    random = random || dependsOnSeed(scenario, catalogue);
    const bool scripted = !scenario.faults().empty() || !scenario.incidents().empty();
    scriptedInTraffic = scriptedInTraffic || (scripted && samplesTraffic(scenario));
    if (!sweep.cells[cell]) continue;
    for (const Problem& fault : sweep.cells[cell]->unfiredFaults) {
      unfired.try_emplace(fault.key,
                          Text::tr("At %1: %2").arg(plan.nameOf(cell)).arg(fault.located()));
    }
  }

  std::vector<Text> warnings;
  const auto harmful = std::ranges::find_if(plan.base.goals, [&](const Goal& goal) {
    const std::optional<MetricSpec> metric = findMetric(catalogue, goal.metric);
    return metric && measuresHarm(*metric) && goal.min.value_or(0) > 0;
  });
  if (harmful != plan.base.goals.end()) {
    warnings.push_back(Text::tr("The goal \"%1\" asks for harm, so the range is where that harm "
                                "occurs. Change the goal to tune it away.")
                           .arg(describeGoal(*harmful, catalogue)));
  }
  if (random && plan.runs == 1) {
    warnings.push_back(
        Text::tr("One run cannot show how runs differ. The intervals for counts assume that events "
                 "are independent, and those for time and memory are very wide."));
  }
  if (!ttls.empty()) warnings.push_back(tooShortFor(ttls));
  if (scriptedInTraffic) {
    warnings.push_back(Text::tr(
        "Figures for a day assume that the scripted faults and incidents recur as often as runs."));
  }
  for (const auto& [key, warning] : unfired) warnings.push_back(warning);
  return warnings;
}

}  // namespace idemsim

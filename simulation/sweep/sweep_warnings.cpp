#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "simulation/kernel/quantities.h"
#include "simulation/odds/randomness.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/system_checks.h"
#include "simulation/sweep/sweep_advice.h"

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
    for (const SettingSpec* setting : catalogue.of(scenario).defence(layer).settings) {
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

// What a cell's values leave without effect, once for each key.
void addIdleValues(const SweepPlan& plan, const Catalogue& whole, std::vector<Text>& warnings) {
  std::set<std::string> told;
  for (const Problem& known : oversightsInSystem(plan.base, whole)) {
    const auto isVaried = [&](const Axis& axis) { return axis.key.starts_with(known.key); };
    if (std::ranges::none_of(plan.axes, isVaried)) told.insert(known.key);
  }
  for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
    const Scenario scenario = plan.scenarioOf(cell, 0, whole);
    for (const Problem& idle : oversightsInSystem(scenario, whole.of(scenario))) {
      if (told.insert(idle.key).second)
        warnings.push_back(Text::tr("At %1: %2").arg(plan.nameOf(cell)).arg(idle.located()));
    }
  }
}

// Orders that differ only in where such a layer stands are one design.
void addSkippedLayers(const SweepPlan& plan, const Catalogue& whole, std::vector<Text>& warnings) {
  std::set<LayerId> listed;
  std::set<LayerId> active;
  for (const Axis& axis : plan.axes) {
    for (std::size_t cell = 0; axis.type == ValueType::names && cell < plan.cellCount(); ++cell) {
      const Scenario scenario = plan.scenarioOf(cell, 0, whole);
      std::ranges::copy(whole.activeLayers(scenario), std::inserter(active, active.end()));
      const Value& steps = scenario.values.valueOf(*resolveKey(whole, axis.key).setting);
      for (const std::string& name : std::get<std::vector<std::string>>(steps)) {
        if (const std::optional<LayerId> layer = whole.layer(name)) listed.insert(*layer);
      }
    }
  }
  for (const LayerId layer : listed) {
    if (active.contains(layer)) continue;
    warnings.push_back(
        Text::tr(R"("%1" is listed but not in use, so every cell skips it. Switch [%2] on.)")
            .arg(whole.defence(layer).name)
            .arg(whole.defence(layer).table()));
  }
}

}  // namespace

std::vector<Text> sweepWarnings(const SweepResult& sweep, const Catalogue& catalogue) {
  const SweepPlan& plan = sweep.plan;
  const Catalogue& whole = catalogue.of(plan.base);
  std::map<std::string_view, UnexercisedTtl> ttls;
  std::map<std::string, Text> unfired;
  bool random = false;
  bool scriptedInTraffic = false;
  for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
    const Scenario scenario = plan.scenarioOf(cell, 0, catalogue);
    noteUnexercisedTtls(scenario, catalogue, ttls);
    random = random || dependsOnSeed(scenario, catalogue);
    if (!sweep.cells[cell]) continue;
    scriptedInTraffic = scriptedInTraffic || sweep.cells[cell]->dayLeavesOutScript;
    for (const Problem& fault : sweep.cells[cell]->unfiredFaults) {
      unfired.try_emplace(fault.key,
                          Text::tr("At %1: %2").arg(plan.nameOf(cell)).arg(fault.located()));
    }
  }

  std::vector<Text> warnings;
  const auto harmful = std::ranges::find_if(plan.goals, [&](const Goal& goal) {
    return measuresHarm(goal.metric) && goal.min.value_or(0) > 0;
  });
  if (harmful != plan.goals.end()) {
    warnings.push_back(Text::tr("The goal \"%1\" asks for harm, so the range is where that harm "
                                "occurs. Change the goal to tune it away.")
                           .arg(describeGoal(*harmful, whole)));
  }
  if (plan.base.aims.empty() && plan.goals != plan.base.goals) {
    warnings.push_back(
        Text::tr("[expect] asks for harm, so the sweep aims at making that harm rare. Write "
                 "[goals] to set your own."));
  }
  addSkippedLayers(plan, whole, warnings);
  addIdleValues(plan, whole, warnings);
  if (random && plan.runs == 1) {
    warnings.push_back(
        Text::tr("One run cannot show how runs differ. The intervals for counts assume that events "
                 "are independent, and those for time and memory are very wide."));
  }
  if (!ttls.empty()) warnings.push_back(tooShortFor(ttls));
  if (scriptedInTraffic) {
    warnings.push_back(
        Text::tr("Each scripted fault or incident strikes once in a run, so a share of its harm "
                 "depends on the run's length, and figures for a day leave it out. Give "
                 "incident.every to count an incident as often as it happens."));
  }
  for (const auto& [key, warning] : unfired) warnings.push_back(warning);
  return warnings;
}

}  // namespace idemsim

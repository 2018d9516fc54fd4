#include "tests/support/random_scenario.h"

#include <QtGlobal>
#include <algorithm>
#include <iostream>

#include "simulation/kernel/problem.h"
#include "simulation/plan/compile.h"
#include "simulation/scenario/outline.h"
#include "simulation/scenario/own_parts.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "simulation/scenario/values.h"
#include "simulation/scenario/writer.h"
#include "strategies/catalogue.h"
#include "tests/support/picker.h"
#include "tests/support/scenarios.h"

namespace idemsim::test {
namespace {

// Few and round, so that things often fall on the very same instant.
std::string anyDuration(Picker& pick) {
  return pick.from({"0", "11ms", "20ms", "50ms", "100ms", "200ms", "215ms", "500ms", "1s", "4s"});
}

std::string anyDelay(const SettingSpec& setting, Picker& pick) {
  if (pick.oneIn(2))
    return setting.name() == "latency" ? pick.from({"0", "1ms", "5ms", "50ms"}) : anyDuration(pick);
  return pick.from(
      {"{ dist = lognormal, p50 = 20ms, p99 = 900ms }", "{ dist = exponential, mean = 30ms }",
       "{ dist = uniform, min = 0, max = 300ms }", "{ dist = normal, mean = 10ms, sd = 10ms }",
       "{ dist = percentiles, p50 = 5ms, p99 = 200ms, tail = power }",
       "{ dist = percentiles, p50 = 5ms, p90 = 50ms, p999 = 2s }"});
}

std::string anyValue(const SettingSpec& setting, Picker& pick) {
  if (!setting.word.name.empty() && pick.oneIn(4)) return std::string(setting.word.name);
  switch (setting.type) {
    case ValueType::flag: return pick.from({"true", "false"});
    case ValueType::count: return std::to_string(pick.between(1, 3));
    case ValueType::number: return pick.from({"0.5", "20", "1000"});
    case ValueType::chance: return pick.from({"0.7%", "10%", "30%", "0.5"});
    case ValueType::duration: return anyDuration(pick);
    case ValueType::delay: return anyDelay(setting, pick);
    case ValueType::choice: return std::string(pick.from(setting.choices).name);
    case ValueType::choices: {
      std::string list;
      for (const Choice& choice : setting.choices) {
        if (!pick.oneIn(3)) list += std::string(choice.name) + ",";
      }
      return list;
    }
    case ValueType::durations: {
      const std::string first = anyDuration(pick);
      return pick.oneIn(2) ? first : first + "," + anyDuration(pick);
    }
    case ValueType::name:
    case ValueType::names: return std::string(setting.initial);
    case ValueType::text: break;
  }
  if (&setting == &settings::traffic::kLuck) return "response#1.loss=0 work#1.time=0.999";
  return pick.from({"a", "\"quoted\" \\ 订单\n\ttwo lines"});
}

void fill(Fields& fields, const Section& section, Picker& pick) {
  for (const SettingSpec* setting : section.settings) {
    if (setting->isCode || setting == &settings::traffic::kNeedsWrite) continue;
    if (!setting->required && !pick.oneIn(section.optional || section.list ? 2 : 3)) continue;
    try {
      fields.setValue(*setting, parseValue(*setting, anyValue(*setting, pick)));
    } catch (const BadInput&) {
      fields.reset(*setting);  // Out of this setting's range, as 0 is for a TTL.
    }
  }
}

// Among the points that this design has, so that most faults fire.
void aimFaults(Scenario& scenario, Picker& pick) {
  std::vector<PointId> points{PointId::request, PointId::response};
  Scenario design = scenario;
  design.lists[ListKind::fault].clear();
  const std::shared_ptr<const Legend> legend = compile(design, standardCatalogue()).legend;
  for (const CodeLine& line : legend->listing) {
    if (line.step) points.push_back(*line.step);
  }
  if (scenario.isOn("gateway"))
    points.insert(points.end(), {PointId::gateway_request, PointId::gateway_response});
  if (scenario.isOn("rpc"))
    points.insert(points.end(), {PointId::rpc_request, PointId::rpc_response});
  if (scenario.isOn("broker")) {
    points.insert(points.end(),
                  {PointId::publish, PointId::publish_ack, PointId::delivery, PointId::ack});
  }
  for (Fields& fault : scenario.lists[ListKind::fault]) {
    const auto takesIt = [&](PointId each) {
      return canStrike(fault[settings::fault::kKind], legend->points[each].kind);
    };
    if (std::ranges::none_of(points, takesIt)) fault.set(settings::fault::kKind, FaultKind::drop);
    const PointSpec* point = nullptr;
    do {
      point = &legend->points[pick.from(points)];
    } while (!canStrike(fault[settings::fault::kKind], point->kind));
    fault.set(settings::fault::kPoint, std::string(point->name));
    // A relay that always fails would never let the run end.
    if (!scenario[settings::service::kSteps].empty() && !fault[settings::fault::kNth])
      fault.set(settings::fault::kNth, 2);
  }
}

void dropUnsupportedLayers(Scenario& scenario) {
  // One that goes may take the ground from under another.
  for (int round = 0; round < 2; ++round) {
    for (const Problem& conflict : conflictsIn(scenario, standardCatalogue()))
      scenario.switchPart(conflict.key, false);
  }
}

void addOwnParts(Scenario& scenario, Picker& pick) {
  const Catalogue& catalogue = standardCatalogue();
  std::vector<std::string> effects{"write", "charge"};
  for (const char* name : {"email", "ship", "points"}) {
    if (pick.oneIn(2)) addOwnEffect(scenario, catalogue, effects.emplace_back(name));
  }
  for (const char* name : {"inbox", "second", "third"}) {
    if (pick.oneIn(2))
      addOwnLayer(scenario, catalogue, name, catalogue.defence(pick.from(catalogue.layers())).name);
  }
  for (const Section& section : catalogue.of(scenario).sections()) {
    if (!section.ownName.empty()) fill(scenario.values, section, pick);
    for (const SettingSpec* setting : section.settings) {
      if (setting->type == ValueType::name && pick.oneIn(2))
        scenario.values.setValue(*setting, pick.from(effects));
    }
  }
}

// Each step goes to some place in some list, and stays there if the lists are still possible.
void listSteps(Scenario& scenario, Picker& pick) {
  const bool hasBroker = scenario.isOn("broker");
  const auto tryToList = [&](const settings::Names& list, std::string_view name, bool atEnd) {
    const std::vector<std::string> before = scenario[list];
    std::vector<std::string> steps = before;
    steps.emplace(atEnd ? steps.end() : steps.begin() + pick.between(0, std::ssize(steps)), name);
    scenario.values.set(list, steps);
    const bool fits = outlineOf(scenario, standardCatalogue()).problems.empty();
    if (!fits) scenario.values.set(list, before);
    return fits;
  };
  const auto anyList = [&]() -> const settings::Names& {
    return hasBroker && pick.oneIn(2) ? settings::consumer::kSteps : settings::service::kSteps;
  };
  const ListedSteps all = listableSteps(scenario, standardCatalogue());
  tryToList(anyList(), kWriteEffect, true);
  for (const ListedStep& step : all) {
    const bool isMessage = step.kind == StepKind::publish || step.kind == StepKind::outbox;
    if (step.kind == StepKind::commit) continue;
    if (!step.wraps() && !isMessage && !pick.oneIn(5)) tryToList(anyList(), step.name, false);
  }
  if (hasBroker && (pick.oneIn(3) || !tryToList(settings::service::kSteps, kOutboxStep, true)))
    tryToList(settings::service::kSteps, kPublishStep, false);
  for (const ListedStep& step : all) {
    if (!step.wraps() || pick.oneIn(3)) continue;
    const settings::Names& list = anyList();
    if (scenario[list].empty() || !tryToList(list, step.name, false) || pick.oneIn(3)) continue;
    // Most wrappers stand at the front, where people put them.
    std::vector<std::string> steps = scenario[list];
    const auto added = std::ranges::find(steps, step.name);
    std::rotate(steps.begin(), added, added + 1);
    scenario.values.set(list, steps);
  }
  for (const settings::Names* list : {&settings::service::kSteps, &settings::consumer::kSteps}) {
    if (!scenario[*list].empty()) tryToList(*list, kCommitStep, false);
  }
}

}  // namespace

Scenario randomScenario(int seed) {
  Picker pick(seed);
  Scenario scenario;
  for (const Section& section : standardCatalogue().sections()) {
    if (section.name == "limits" || section.name == "sweep") continue;  // They describe no system.
    if (section.list) {
      scenario.lists[*section.list].resize(pick.from<std::size_t>({0, 0, 1, 2, 4}));
      for (Fields& entry : scenario.lists[*section.list]) fill(entry, section, pick);
      continue;
    }
    fill(scenario.values, section, pick);
    if (section.optional)
      scenario.switchPart(section.name, pick.oneIn(section.name == "scheduler" ? 8 : 2));
  }
  scenario.values.set(settings::kSeed, seed);
  scenario.values.set(settings::traffic::kIntents, pick.between(1, 12));
  scenario.values.set(settings::limits::kEventsPerIntent, 10'000'000);
  // With no limit, a message that always fails would never let the run end.
  if (!scenario[settings::broker::kMaxDeliveries])
    scenario.values.set(settings::broker::kMaxDeliveries, 30);
  for (Fields& incident : scenario.lists[ListKind::incident]) {
    if (incident[settings::incident::kNode] > scenario[settings::service::kNodes])
      incident.set(settings::incident::kNode, 1);
  }
  dropUnsupportedLayers(scenario);
  aimFaults(scenario, pick);
  return scenario;
}

Scenario randomSystem(int seed) {
  Picker pick(-seed);
  Scenario scenario = randomScenario(seed);
  const std::vector<Fields> faults = std::exchange(scenario.lists[ListKind::fault], {});
  addOwnParts(scenario, pick);
  listSteps(scenario, pick);
  // A relay must be able to hear its receipt, or it publishes for ever.
  scenario.values.set(settings::broker::kPublishTimeout, pick.from({1_h, 3_s}));
  dropUnsupportedLayers(scenario);
  scenario.lists[ListKind::fault] = faults;
  aimFaults(scenario, pick);
  return scenario;
}

Scenario scenarioOrSystem(int seed) {
  return seed % 2 == 0 ? randomScenario(seed) : randomSystem(seed);
}

Scenario crowded(Scenario scenario) {
  Picker pick(static_cast<int>(scenario[settings::kSeed]));
  scenario.lists[ListKind::intent].clear();
  scenario.values.set(settings::traffic::kIntents, pick.between(13, 24));
  scenario.values.set(settings::traffic::kRate, pick.from({5.0, 50.0, 1000.0}));
  for (const auto* shared : {&settings::traffic::kUsers, &settings::traffic::kItems,
                             &settings::service::kWorkers, &settings::broker::kConsumers})
    scenario.values.set(*shared, pick.between(1, 3));
  return scenario;
}

Scenario calmCopyOf(const Scenario& scenario) {
  Scenario calm = scenarioFrom(
      "", {"network.latency=0", "cache.latency=0", "database.latency=0", "payment.latency=0",
           "broker.latency=0", "broker.publish_timeout=1h", "service.work=1ms"});
  calm.partsOn = scenario.partsOn;
  calm.ownEffects = scenario.ownEffects;
  calm.ownLayers = scenario.ownLayers;
  const Catalogue& whole = standardCatalogue().of(scenario);
  calm.switchPart("gateway", false);
  calm.switchPart("rpc", false);
  std::vector<const SettingSpec*> kept{
      &settings::traffic::kOperation, &settings::database::kCommit, &settings::service::kSteps,
      &settings::consumer::kSteps,    &settings::broker::kAck,      &settings::broker::kPartitions};
  for (const std::string& effect : scenario.ownEffects) {
    kept.push_back(whole.setting("effect." + effect + ".at"));
    calm.values.setValue(*whole.setting("effect." + effect + ".latency"), Delay::fixed({}));
  }
  for (const LayerId layer : whole.layers())
    std::ranges::copy(whole.defence(layer).settings, std::back_inserter(kept));
  for (const SettingSpec* setting : kept)
    calm.values.setValue(*setting, scenario.values.valueOf(*setting));
  return calm;
}

RandomScenarios::RandomScenarios(int count, Scenario (*make)(int seed))
    : count_(useEverySeed() ? count : (count + 3) / 4), make_(make) {}

bool RandomScenarios::useEverySeed() { return !qEnvironmentVariableIsSet("IDEMSIM_FEWER_SEEDS"); }

RandomScenarios::~RandomScenarios() {
  if (seed_ <= count_)
    std::cerr << "The scenario was:\n" << writeScenario(current_, standardCatalogue());
}

}  // namespace idemsim::test

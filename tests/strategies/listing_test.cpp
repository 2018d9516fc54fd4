// The pseudocode that people are shown, against the steps that executions really take.

#include <map>
#include <set>

#include "simulation/kernel/words.h"
#include "simulation/plan/compile.h"
#include "simulation/plan/handlers.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

std::vector<PointId> listedSteps(const Scenario& scenario) {
  std::vector<PointId> steps;
  const Plan plan = compile(scenario, standardCatalogue());
  for (const CodeLine& line : plan.legend->listing) {
    if (line.step) steps.push_back(*line.step);
  }
  return steps;
}

std::set<PointId> stepsThatCanBeProvoked(const Scenario& design) {
  std::set<PointId> taken;
  for (const char* provocation :
       {"seed=1", "service.error=1",
        "service.work=3s fault.1.kind=delay fault.1.point=publish fault.1.for=3s",
        "intent.1.order=cancelled",
        // Two at once, with every check in the cache bypassed, reach the write's guards together.
        ("fault.1.kind=duplicate fault.1.point=request cache.when_down=fail_open "
         "incident.1.kind=cache_down incident.1.for=1h")}) {
    Scenario scenario = calmCopyOf(design);
    // Only the cache can be bypassed, and a partition lets no two through together.
    scenario.values.reset(settings::broker::kPartitions);
    for (const LayerId layer : standardCatalogue().layers()) {
      for (const SettingSpec* setting : standardCatalogue().defence(layer).settings) {
        if (setting->name() == "store") scenario.values.reset(*setting);
      }
    }
    for (const std::string& assignment : split(provocation, " "))
      applyAssignment(scenario, standardCatalogue(), assignment);
    for (const IntentTrace& intent : traceEverything(scenario).intents) {
      for (const Event& each : intent.events) {
        if (const auto* step = each.as<event::StepStarted>()) taken.insert(step->point);
      }
    }
  }
  return taken;
}

std::string nameOf(PointId point) { return std::string(standardCatalogue().point(point).name); }

}  // namespace

class ListingTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyStepTakenIsListedAndInThatOrder() {
    for (const Scenario& scenario : RandomScenarios(1000)) {
      const std::vector<PointId> listed = listedSteps(scenario);
      for (const IntentTrace& intent : traceEverything(scenario).intents) {
        std::map<Actor, std::ptrdiff_t> reached;
        for (const Event& each : intent.events) {
          const auto* step = each.as<event::StepStarted>();
          if (step == nullptr) continue;
          const std::ptrdiff_t line = std::ranges::find(listed, step->point) - listed.begin();
          QVERIFY2(line < std::ssize(listed), nameOf(step->point).c_str());
          if (standardCatalogue().point(step->point).kind == PointKind::renewal) continue;
          QVERIFY2(line >= std::exchange(reached[each.actor], line), nameOf(step->point).c_str());
        }
      }
    }
  }

  void everyStepListedCanBeTaken() {
    for (const Scenario& scenario : RandomScenarios(500)) {
      const std::set<PointId> taken = stepsThatCanBeProvoked(scenario);
      for (const PointId step : listedSteps(scenario))
        QVERIFY2(taken.contains(step), nameOf(step).c_str());
    }
  }

  void layersAreMetInTheDocumentedOrder() {
    const auto orderOf = [](const Scenario& scenario) {
      std::string names;
      for (const LayerId layer : layersInOrder(compile(scenario, standardCatalogue())))
        names += std::string(standardCatalogue().defence(layer).name) + " ";
      return names;
    };
    const std::string parts =
        "[debounce]\n[token]\n[result_cache]\n[record]\n[lock]\n[select_first]\n[unique_index]\n["
        "payment]\n[provider_key]";
    COMPARE_TEXT(orderOf(scenarioFrom(parts)),
                 "debounce token result_cache record lock select_first provider_key unique_index ");
    COMPARE_TEXT(
        orderOf(scenarioFrom(parts + "\n[broker]\n[marker]\n[fencing]",
                             {"result_cache.position=before_token", "lock.place=consumer"})),
        "debounce result_cache token record marker lock select_first provider_key fencing "
        "unique_index ");
  }
};

IDEMSIM_SUITE(ListingTest)

}  // namespace idemsim::test

#include "listing_test.moc"

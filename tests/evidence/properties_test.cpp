// What holds for every run, tried on random scenarios.

#include <map>
#include <set>

#include "simulation/scenario/metric_table.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

std::vector<std::pair<Instant, bool>> firstRequests(const Scenario& scenario) {
  std::vector<std::pair<Instant, bool>> requests;
  for (const IntentTrace& intent : traceEverything(scenario).intents) {
    const auto first = std::ranges::find_if(
        intent.events, [](const Event& each) { return each.as<event::Sent>(); });
    requests.emplace_back(first->at, first->as<event::Sent>()->lost);
    requests.emplace_back(first->as<event::Sent>()->arrives, true);
  }
  return requests;
}

std::string flawInOrder(const IntentTrace& intent) {
  for (std::size_t i = 0; i < intent.events.size(); ++i) {
    const Event& event = intent.events[i];
    if (event.at > intent.summary.end) return "An event follows the intent's end.";
    if (static_cast<std::int64_t>(event.cause) >= static_cast<std::int64_t>(i))
      return "An event precedes its cause.";
    if (i > 0 && (event.at < intent.events[i - 1].at || event.order <= intent.events[i - 1].order))
      return "Time goes back.";
  }
  return "";
}

}  // namespace

class PropertiesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyRunDrainsAndClassesEachIntentOnce() {
    for (const Scenario& scenario : RandomScenarios(5000, scenarioOrSystem)) {
      const TracedRun run = traceEverything(scenario);
      std::int64_t classed = 0;
      for (const Outcome outcome : kOutcomes) classed += run.metrics.outcomes[outcome].count;
      QCOMPARE(classed, intentCount(scenario));
      for (const IntentTrace& intent : run.intents) {
        const auto ended = std::ranges::count_if(intent.events, [](const Event& each) {
          return each.as<event::Ended>() && each.actor.role != Role::relay;
        });
        QCOMPARE(ended, intent.summary.executions);
        QVERIFY(intent.summary.requests > 0);
        QCOMPARE(intent.summary.cause != nullptr, isHarm(intent.summary.outcome));
        COMPARE_TEXT(flawInOrder(intent), "");
      }
    }
  }

  void theSameSeedGivesTheSameResultsTracedOrNot() {
    for (const Scenario& scenario : RandomScenarios(1000, scenarioOrSystem)) {
      const std::string first = everyMetric(metricsFrom(scenario));
      COMPARE_TEXT(everyMetric(metricsFrom(scenario)), first);
      COMPARE_TEXT(everyMetric(traceEverything(scenario).metrics), first);
    }
  }

  void anotherSeedGivesOtherResults() {
    const auto under = [](const std::string& seed) {
      return everyMetric(metricsFrom(
          scenarioFrom("", {"traffic.intents=1000", "network.response_loss=30%", seed})));
    };
    QVERIFY(under("seed=1") != under("seed=2"));
  }

  void layersChangeNoArrivalOrFirstLoss() {
    for (const Scenario& scenario : RandomScenarios(1000)) {
      Scenario bare = scenario;
      for (const LayerId layer : standardCatalogue().layers())
        bare.switchPart(standardCatalogue().defence(layer).name, false);
      QVERIFY(firstRequests(bare) == firstRequests(scenario));
    }
  }

  void aUniqueIndexOnAStableIdNeverAllowsTwoWrites() {
    std::int64_t caught = 0;
    for (Scenario& scenario : RandomScenarios(3000)) {
      scenario.switchPart("unique_index", true);
      scenario.values.set(settings::client::kRequestId, IdPolicy::per_intent);
      const TracedRun run = traceEverything(scenario);
      for (const IntentTrace& intent : run.intents) QVERIFY(intent.summary.writes <= 1);
      caught += run.metrics.layer(*standardCatalogue().layer("unique_index"))
                    .verdicts[Verdict::caught]
                    .count;
    }
    QVERIFY(caught > 0);
  }

  void aProviderKeyOnAStableIdNeverAllowsTwoCharges() {
    for (Scenario& scenario : RandomScenarios(1000)) {
      scenario.switchPart("payment", true);
      applyAssignment(scenario, standardCatalogue(), "provider_key.ttl=never");
      scenario.values.set(settings::client::kRequestId, IdPolicy::per_intent);
      for (const IntentTrace& intent : traceEverything(scenario).intents)
        QVERIFY(intent.summary.charges <= 1);
    }
  }

  // Otherwise the properties would hold of less than they seem to.
  void theRandomScenariosReachEverything() {
    std::set<PointId> points;
    std::set<FaultKind> faults;
    std::set<IncidentKind> incidents;
    std::set<Outcome> outcomes;
    std::set<Cause> causes;
    for (const Scenario& scenario : RandomScenarios(5000, scenarioOrSystem)) {
      for (const Fields& incident : scenario.incidents())
        incidents.insert(incident[settings::incident::kKind]);
      for (const IntentTrace& intent : traceEverything(scenario).intents) {
        outcomes.insert(intent.summary.outcome);
        for (const Event& each : intent.events) {
          if (const auto* sent = each.as<event::Sent>()) points.insert(sent->link);
          if (const auto* step = each.as<event::StepStarted>()) points.insert(step->point);
          if (const auto* struck = each.as<event::Struck>()) faults.insert(struck->kind);
          if (const auto* judged = each.as<event::Judged>()) causes.insert(judged->cause);
        }
      }
    }
    for (std::size_t i = 0; i < standardCatalogue().points().size(); ++i)
      QVERIFY2(points.contains(static_cast<PointId>(i)),
               standardCatalogue().points()[i].name.c_str());
    QCOMPARE(faults.size(), settings::fault::kKind.choices.size());
    QCOMPARE(incidents.size(), settings::incident::kKind.choices.size());
    QCOMPARE(outcomes.size(), kOutcomes.size());
    for (const Cause cause : commonCauses())
      QVERIFY2(causes.contains(cause), std::string(cause->name).c_str());
  }
};

IDEMSIM_SUITE(PropertiesTest)

}  // namespace idemsim::test

#include "properties_test.moc"

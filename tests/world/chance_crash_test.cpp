// A chance crash against a scripted one, for designs made from the whole catalogue.

#include <cmath>
#include <map>
#include <set>

#include "simulation/kernel/words.h"
#include "simulation/plan/compile.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

using CrashCounts = std::map<PointId, int>;

std::string namesOf(const CrashCounts& points, const Catalogue& whole) {
  std::string names;
  for (const auto& [point, count] : points) names.append(whole.point(point).name).append(" ");
  return names;
}

CrashCounts crashesIn(const Scenario& scenario) {
  CrashCounts counts;
  for (const IntentTrace& intent : traceEverything(scenario).intents) {
    for (const Event& each : intent.events) {
      const auto* struck = each.as<event::Struck>();
      if (struck != nullptr && struck->kind == FaultKind::crash) ++counts[struck->point];
    }
  }
  return counts;
}

// Wherever one scripted crash fires.
CrashCounts reachedByScript(const Scenario& scenario) {
  CrashCounts reached;
  for (const PointSpec& point : standardCatalogue().of(scenario).points()) {
    if (!canStrike(FaultKind::crash, point.kind)) continue;
    Scenario scripted = scenario;
    Fields& fault = scripted.lists[ListKind::fault].emplace_back();
    fault.set(settings::fault::kKind, FaultKind::crash);
    fault.set(settings::fault::kPoint, std::string(point.name));
    reached.merge(crashesIn(scripted));
  }
  return reached;
}

// One try and one delivery, so that a crash brings on no execution that the script's run lacks.
Scenario calmWith(const Scenario& design, const char* assignments) {
  Scenario scenario = calmCopyOf(design);
  scenario.values.set(settings::client::kTries, 1);
  scenario.values.set(settings::broker::kMaxDeliveries, 1);
  for (const std::string& assignment : split(assignments, " "))
    applyAssignment(scenario, standardCatalogue(), assignment);
  return scenario;
}

Scenario withChanceCrashes(Scenario scenario, std::int64_t intents) {
  scenario.values.set(settings::traffic::kIntents, intents);
  scenario.values.set(settings::service::kCrash, Chance{0.5});
  return scenario;
}

}  // namespace

class ChanceCrashTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void reachesEveryPointThatAScriptDoes() {
    std::set<PointId> ever;
    for (const Scenario& design : RandomScenarios(120, scenarioOrSystem)) {
      const Catalogue& whole = standardCatalogue().of(design);
      CrashCounts scripted;
      CrashCounts byChance;
      // The rarer steps come after an exception, or after a guard has refused a second write.
      for (const char* trouble : {"seed=1", "service.error=1",
                                  "network.duplication=1 cache.when_down=fail_open "
                                  "incident.1.kind=cache_down incident.1.for=1h"}) {
        const Scenario scenario = calmWith(design, trouble);
        scripted.merge(reachedByScript(scenario));
        byChance.merge(crashesIn(withChanceCrashes(scenario, 1500)));
      }
      COMPARE_TEXT(namesOf(byChance, whole), namesOf(scripted, whole));
      for (const auto& [point, count] : byChance) {
        if (indexOf(point) < standardCatalogue().points().size()) ever.insert(point);
      }
    }
    if (!RandomScenarios::useEverySeed()) return;
    const auto& points = standardCatalogue().points();
    QCOMPARE(std::ssize(ever), std::ranges::count_if(points, [](const PointSpec& point) {
               return canStrike(FaultKind::crash, point.kind);
             }));
  }

  void eachLayerKnowsItsUsualSteps() {
    for (const Scenario& design : RandomScenarios(1000)) {
      Scenario scenario = calmWith(design, "scheduler.instances=1");
      const bool hasId = design[settings::kSeed] % 3 != 0;
      if (!hasId) scenario.values.set(settings::client::kRequestId, IdPolicy::none);
      const TracedRun run = traceEverything(scenario);
      std::map<Role, int> taken;
      for (const Event& each : run.intents.front().events) {
        const auto* step = each.as<event::StepStarted>();
        if (step != nullptr && standardCatalogue().point(step->point).kind != PointKind::renewal)
          ++taken[each.actor.role];
      }
      const Id some = Id::shared(IdKind::item, 1);
      const Request request{some, some, some, hasId ? some : Id(), some, some};
      const Plan plan = compile(scenario, standardCatalogue());
      for (const auto& [role, steps] : taken)
        QCOMPARE(plan.usualSteps(*std::ranges::find(plan.nodes, role, &Node::role), request),
                 steps);
    }
  }

  void fallsEvenlyAndAsOftenAsItIsSet() {
    constexpr int kIntents = 20'000;
    const CrashCounts counts = crashesIn(
        withChanceCrashes(scenarioFrom("client.tries = 1\n[record]\n[lock]\n[payment]"), kIntents));
    // Claim, take the lock, work, charge, write, release, finish and answer.
    QCOMPARE(counts.size(), 8U);
    const double share = 0.5 / 8;
    for (const auto& [point, count] : counts)
      QVERIFY(std::abs(count - kIntents * share) < 4 * std::sqrt(kIntents * share * (1 - share)));
  }
};

IDEMSIM_SUITE(ChanceCrashTest)

}  // namespace idemsim::test

#include "chance_crash_test.moc"

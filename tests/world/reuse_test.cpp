// A world that is run again must not remember the runs before.

#include "simulation/plan/compile.h"
#include "simulation/search/search_space.h"
#include "tests/support/picker.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class ReuseTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aUsedWorldGivesWhatAFreshOneDoes() {
    Runner runner;
    for (const Scenario& scenario : RandomScenarios(1500)) {
      const Plan plan = compile(scenario, standardCatalogue());
      COMPARE_TEXT(everyMetric(runner.run(plan, plan.script, plan.seed)),
                   everyMetric(metricsFrom(scenario)));
    }
  }

  void soDoesOneWhoseRunWasCutShort() {
    const Plan endless =
        compile(scenarioFrom("limits.events_per_intent = 5\n[lock]"), standardCatalogue());
    const RunOptions stopsAtOnce{.onIntent = [](auto&&... /*intent*/) { return Proceed::no; }};
    Runner runner;
    for (const Scenario& scenario : RandomScenarios(100)) {
      const Plan plan = compile(scenario, standardCatalogue());
      const std::string fresh = everyMetric(metricsFrom(scenario));
      QVERIFY_THROWS_EXCEPTION(LimitPassed, runner.run(endless, {}, Seed{1}));
      COMPARE_TEXT(everyMetric(runner.run(plan, plan.script, plan.seed)), fresh);
      runner.run(plan, plan.script, plan.seed, stopsAtOnce);
      COMPARE_TEXT(everyMetric(runner.run(plan, plan.script, plan.seed)), fresh);
    }
  }

  // Search runs scripts, and saves what it finds as scenarios.
  void aDisturbedScriptRunsAsItsScenarioDoes() {
    Workbench bench;
    Picker pick(1);
    for (const Scenario& design : RandomScenarios(300)) {
      const SearchSpace space(design, standardCatalogue(), {});
      Disturbances chosen;
      for (int count = 0; count < 3; ++count) {
        if (const Disturbances offered = space.next(chosen, bench); !offered.empty())
          chosen.push_back(pick.from(offered));
      }
      if (space.attempt(chosen, bench).cutShort) continue;
      const Plan plan = compile(space.base(), standardCatalogue());
      Script script = plan.script;
      disturb(script, chosen, firstClickOf(space.base()));
      COMPARE_TEXT(everyMetric(bench.runner.run(plan, script, plan.seed)),
                   everyMetric(metricsFrom(disturbed(space.base(), chosen, standardCatalogue()))));
    }
  }
};

IDEMSIM_SUITE(ReuseTest)

}  // namespace idemsim::test

#include "reuse_test.moc"

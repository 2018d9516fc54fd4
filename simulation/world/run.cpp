#include "simulation/world/run.h"

#include <new>

#include "simulation/plan/compile.h"
#include "simulation/scenario/validation.h"
#include "simulation/world/world.h"

namespace idemsim {

Runner::Runner() = default;
Runner::Runner(Runner&& other) noexcept = default;
Runner& Runner::operator=(Runner&& other) noexcept = default;
Runner::~Runner() = default;

const Metrics& Runner::run(const Plan& plan, const Script& script, Seed seed,
                           const RunOptions& options) {
  try {
    // A run that was cut short has left its world in the middle of things.
    if (world_ == nullptr || !world_->isDrained()) world_ = std::make_unique<World>();
    return world_->run(plan, script, seed, options);
  } catch (const std::bad_alloc&) {
    world_.reset();
    throw LimitPassed(
        Text::tr("The run ran out of memory. Use fewer intents, or lower the [limits]."));
  }
}

std::vector<std::size_t> Runner::unfiredFaults() const { return world_->faults.unfired(); }

RunResult runPlan(const Plan& plan, const RunOptions& options) {
  Runner runner;
  RunResult result{runner.run(plan, plan.script, plan.seed, options), {}};
  for (const std::size_t entry : runner.unfiredFaults()) {
    const ScriptedFault& fault = plan.script.faults[entry];
    result.unfiredFaults.push_back(
        {Text::tr("This fault never fired: intent %1 did not reach \"%2\" that often.")
             .arg(indexOf(fault.intent))
             .arg(plan.legend->points[fault.point].name),
         entryKey(settings::fault::kPoint, entry)});
  }
  return result;
}

RunResult runScenario(const Scenario& scenario, const Catalogue& catalogue,
                      const RunOptions& options) {
  return runPlan(compile(scenario, catalogue), options);
}

}  // namespace idemsim

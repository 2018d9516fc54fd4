#include "simulation/world/run.h"

#include <new>

#include "simulation/world/world.h"

namespace idemsim {

RunResult runScenario(const Scenario& scenario, const Catalogue& catalogue,
                      const RunOptions& options) {
  try {
    return World(scenario, catalogue, options).run();
  } catch (const std::bad_alloc&) {
    throw LimitPassed(
        Text::tr("The run ran out of memory. Use fewer intents, or lower the [limits]."));
  }
}

}  // namespace idemsim

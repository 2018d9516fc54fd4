#include "simulation/story/layer_worth.h"

#include "simulation/experiments/parallel.h"
#include "simulation/world/design.h"

namespace idemsim {

std::vector<LayerId> layersInOrder(const Scenario& scenario, const Catalogue& catalogue) {
  return Design(scenario, catalogue).layersInOrder();
}

Scenario withoutLayer(Scenario scenario, const Catalogue& catalogue, LayerId layer) {
  scenario.switchPart(catalogue.defence(layer).name, false);
  for (const LayerId other : catalogue.layers()) {
    const DefenceSpec& spec = catalogue.defence(other);
    if (spec.unmetNeed != nullptr && !spec.unmetNeed(scenario).empty())
      scenario.switchPart(spec.name, false);
  }
  return scenario;
}

std::vector<Removal> runRemovals(const Scenario& scenario, const Catalogue& catalogue,
                                 const Control& control) {
  std::vector<Removal> removals;
  for (const LayerId layer : layersInOrder(scenario, catalogue))
    removals.push_back({layer, withoutLayer(scenario, catalogue, layer), {}});
  forEachIndex(removals.size(), Jobs::all, control, [&](std::size_t index) {
    try {
      removals[index].metrics =
          runScenario(removals[index].scenario, catalogue, {.control = control.withoutProgress()})
              .metrics;
    } catch (const LimitPassed&) {
      removals[index].metrics.reset();
    }
  });
  return removals;
}

}  // namespace idemsim

#include "simulation/replay/layer_worth.h"

#include "simulation/kernel/parallel.h"
#include "simulation/plan/compile.h"
#include "simulation/scenario/validation.h"

namespace idemsim {
namespace {

// A hash of how intents 1 to `last` end; none if the run passes a limit first.
std::optional<std::uint64_t> endingsOf(const Scenario& scenario, const Catalogue& catalogue,
                                       std::size_t last, const Control& control) {
  std::uint64_t sum = 0;
  std::size_t left = last;
  const auto add = [&](const IntentSummary& intent, std::vector<Event>& /*events*/) {
    if (indexOf(intent.id) > last) return Proceed::yes;
    std::uint64_t hash = 0;
    for (const std::size_t part :
         {indexOf(intent.id), indexOf(intent.outcome), std::size_t{intent.writes},
          std::size_t{intent.charges}, std::size_t{intent.duplicated.bits()},
          std::size_t{intent.missing.bits()}})
      hash = scramble(hash + part + 1);
    sum += hash;
    return --left > 0 ? Proceed::yes : Proceed::no;
  };
  try {
    runScenario(scenario, catalogue, {.control = control.withoutProgress(), .onIntent = add});
  } catch (const LimitPassed&) {
    return std::nullopt;
  }
  return sum;
}

}  // namespace

std::vector<LayerId> layersInOrder(const Scenario& scenario, const Catalogue& catalogue) {
  return compile(scenario, catalogue).legend->layersInOrder;
}

Scenario withoutLayer(Scenario scenario, const Catalogue& catalogue, LayerId layer) {
  const Catalogue& whole = catalogue.of(scenario);
  scenario.switchPart(whole.defence(layer).table(), false);
  // A layer that depended on it is named by its conflict.
  for (const Problem& conflict : conflictsIn(scenario, whole))
    scenario.switchPart(conflict.key, false);
  return scenario;
}

EnumSet<LayerId> idleAmong(EnumSet<LayerId> layers, const Scenario& scenario,
                           const Catalogue& catalogue, IntentId intent, const Control& control) {
  constexpr std::size_t kFewestCompared = 10'000;
  EnumSet<LayerId> idle;
  if (const std::optional<LayerId> code = catalogue.of(scenario).codeLayer()) layers.erase(*code);
  if (layers.empty()) return idle;
  const std::size_t last = std::max(indexOf(intent), kFewestCompared);
  const std::optional<std::uint64_t> with = endingsOf(scenario, catalogue, last, control);
  for (const LayerId layer : catalogue.of(scenario).layers()) {
    if (with && layers.contains(layer) &&
        endingsOf(withoutLayer(scenario, catalogue, layer), catalogue, last, control) == with)
      idle.insert(layer);
  }
  return idle;
}

std::vector<Removal> runRemovals(const Scenario& scenario, const Catalogue& catalogue,
                                 const Control& control) {
  std::vector<Removal> removals;
  for (const LayerId layer : layersInOrder(scenario, catalogue)) {
    if (layer != catalogue.of(scenario).codeLayer())
      removals.push_back({layer, withoutLayer(scenario, catalogue, layer), {}});
  }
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

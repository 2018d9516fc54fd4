#pragma once

#include <vector>

#include "simulation/world/run.h"

namespace idemsim {

// The layers that apply, in the order that a request meets them.
std::vector<LayerId> layersInOrder(const Scenario& scenario, const Catalogue& catalogue);

// The scenario with the layer switched off, and with it any layer that needs it.
Scenario withoutLayer(Scenario scenario, const Catalogue& catalogue, LayerId layer);

// Those of these layers without which every intent ends as it did. A long run is compared as far as
// `intent`, and over its first 10,000 intents at least.
EnumSet<LayerId> idleAmong(EnumSet<LayerId> layers, const Scenario& scenario,
                           const Catalogue& catalogue, IntentId intent,
                           const Control& control = {});

// The first layer takes all the credit, so each is also judged by what happens without it.
struct Removal {
  LayerId layer{};
  Scenario scenario;
  std::optional<Metrics> metrics;  // None if that run passes a limit.
};

std::vector<Removal> runRemovals(const Scenario& scenario, const Catalogue& catalogue,
                                 const Control& control = {});

}  // namespace idemsim

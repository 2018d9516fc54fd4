#pragma once

// The steps of a plan's handlers, and what follows from their order.

#include <vector>

#include "simulation/plan/plan.h"

namespace idemsim {

// The plan must have its effects.
std::vector<HandlerStep> handlerSteps(const ListedSteps& listed, const Plan& plan);
// A guard protects its effect, and any other layer the last act that it wraps.
void findWhatLayersGuard(Plan& plan);
std::vector<LayerId> layersInOrder(const Plan& plan);

}  // namespace idemsim

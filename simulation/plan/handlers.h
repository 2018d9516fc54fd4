#pragma once

// The steps of a plan's handlers, and what follows from their order.

#include <string>
#include <vector>

#include "simulation/plan/plan.h"

namespace idemsim {

// The names of a handler's steps, with each layer in its usual place.
std::vector<std::string> usualHandler(Role role, const Scenario& scenario, const Plan& plan,
                                      const Legend& legend);
// Throws BadInput for a name that is no step.
std::vector<HandlerStep> stepsNamed(const std::vector<std::string>& names, const Plan& plan,
                                    const Legend& legend);

std::vector<LayerId> layersInOrder(const Plan& plan);
std::vector<CodeLine> listingOf(const Plan& plan);

}  // namespace idemsim

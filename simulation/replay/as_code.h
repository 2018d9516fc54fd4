#pragma once

#include <string>

#include "simulation/kernel/control.h"
#include "simulation/scenario/catalogue.h"
#include "simulation/trace/legend.h"

namespace idemsim {

// One handler's lines of the listing, as a script. Empty if there is no such handler.
std::string scriptOf(const Legend& legend, Role handler);

// The same design with each handler as code, in place of its steps and layers. A fault at a layer's
// step moves to the call that takes its place. Goals that name a layer go with it. The scenario
// must be free of conflicts.
Scenario asCode(const Scenario& scenario, const Catalogue& catalogue, const Control& control = {});

}  // namespace idemsim

#pragma once

#include "simulation/scenario/catalogue.h"
#include "simulation/trace/legend.h"

namespace idemsim {

// The words for all of a scenario's system but its layers.
Legend namesOfWorld(const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim

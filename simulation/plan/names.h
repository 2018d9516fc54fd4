#pragma once

#include "simulation/scenario/outline.h"
#include "simulation/trace/legend.h"

namespace idemsim {

// The words for a scenario's system, the user's own where there are any. `whole` is `of` it.
Legend legendOf(const Scenario& scenario, const Catalogue& whole, const Outline& outline);

}  // namespace idemsim

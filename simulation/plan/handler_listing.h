#pragma once

#include <vector>

#include "simulation/plan/plan.h"

namespace idemsim {

// Each handler in Lua, with comments for the page and the relay. `whole` is `of` the scenario.
std::vector<CodeLine> listingOf(const Scenario& scenario, const Catalogue& whole, const Plan& plan,
                                const Legend& legend);

}  // namespace idemsim

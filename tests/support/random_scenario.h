#pragma once

#include "simulation/scenario/scenario.h"

namespace idemsim::test {

// A small scenario that can run, crowded with trouble. It is made from the settings table, so a new
// part, defence, fault or incident appears in it unasked.
Scenario randomScenario(int seed);

// Switches off each layer that lacks something it needs.
void dropUnsupportedLayers(Scenario& scenario);

}  // namespace idemsim::test

#pragma once

#include "simulation/trace/episode.h"
#include "simulation/world/run.h"

namespace idemsim {

// Runs the scenario again as far as that intent's end. Throws BadInput if there is no such intent.
Episode replayIntent(const Scenario& scenario, const Catalogue& catalogue, IntentId intent,
                     const Control& control = {});

}  // namespace idemsim

#pragma once

#include <vector>

#include "simulation/world/run.h"

namespace idemsim {

// Why a run that meets its `[expect]` may show less than it seems to: a share that it is too short
// to show, or an incident without which it is the same.
std::vector<Problem> weakEvidenceIn(const Scenario& scenario, const Metrics& metrics,
                                    const Catalogue& catalogue, const Control& control = {});

}  // namespace idemsim

#pragma once

// The stages that a handler has whatever its defences.

#include <memory>

#include "simulation/world/design.h"

namespace idemsim {

// The work, the charge and the write.
std::unique_ptr<Stage> makeBusiness(const Design& design, const Scenario& scenario);
std::unique_ptr<Stage> makePublishing();
// A transaction around the rest, which commits only when the rest has returned.
std::unique_ptr<Stage> makeLateCommit();

}  // namespace idemsim

#pragma once

#include "simulation/scenario/defence_spec.h"

namespace idemsim {

// The layer that runs the handlers that are code.
const DefenceSpec& codeLayerSpec();

}  // namespace idemsim

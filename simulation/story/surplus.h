#pragma once

#include "simulation/story/telling.h"

namespace idemsim {

// The story of a write or a charge too many.
void explainSurplus(Telling& telling);

}  // namespace idemsim

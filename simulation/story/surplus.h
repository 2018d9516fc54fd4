#pragma once

#include "simulation/story/telling.h"

namespace idemsim {

// The story of an effect too many.
void explainSurplus(Telling& telling);

}  // namespace idemsim

#pragma once

#include "simulation/story/telling.h"

namespace idemsim {

// The story of work that was due and never written.
void explainMissingWrite(Telling& telling);

}  // namespace idemsim

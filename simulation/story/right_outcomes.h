#pragma once

// Stories in which the work was done once, or rightly not at all.

#include "simulation/story/telling.h"

namespace idemsim {

// Why the work should not have been done at all; empty if it should.
Text whyUnwanted(const Episode& episode);

void explainSuperseded(Telling& telling);
void explainCorrect(Telling& telling);
void explainRefusal(Telling& telling);

}  // namespace idemsim

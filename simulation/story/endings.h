#pragma once

// How a caller's try, or an execution, came to its end.

#include "simulation/story/telling.h"

namespace idemsim {

// The last answer that the caller heard in time, or its last timeout.
const Event& lastHeard(const Episode& episode);

void sayHowTryEnded(Telling& telling, const Event& heard);
void sayHowExecutionEnded(Telling& telling, Actor actor);

}  // namespace idemsim

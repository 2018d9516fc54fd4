#pragma once

// What a story says of a layer's verdict. Each `verdict` is an event::Judged.

#include "simulation/story/telling.h"

namespace idemsim {

// What the verdict's layer is called within a sentence.
Text nounOf(const Episode& episode, const Event& verdict);
// Whether the run ends the same without the verdict's layer.
bool isIdle(const Episode& episode, const Event& verdict);

// A layer is blamed only if the run would differ without it.
void sayIfBlameless(Telling& telling, const Event& verdict);
void sayMistake(Telling& telling, const Event& verdict);

}  // namespace idemsim

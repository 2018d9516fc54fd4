#pragma once

// What a story says of several effects, or of effects under the user's own names.

#include "simulation/story/telling.h"

namespace idemsim {

// Whether one handler does a write and perhaps a charge before it, under those names.
bool isPlainBusiness(const Episode& episode);
// "2 orders, 1 charge"
Text countEffects(const Episode& episode);

void sayWhoDidWhat(Telling& telling);
// What was done and what was not, and what kept the rest from happening.
void explainPartial(Telling& telling);
void explainStale(Telling& telling);

}  // namespace idemsim

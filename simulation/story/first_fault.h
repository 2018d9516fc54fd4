#pragma once

#include "simulation/story/reason.h"
#include "simulation/trace/episode.h"

namespace idemsim {

// The first thing that broke for the episode's intent; null if nothing did.
const Event* firstFault(const Episode& episode);
// "The trouble began when the response was lost."
Reason tellFirstFault(const Episode& episode, const Event& fault);

}  // namespace idemsim

#pragma once

#include "simulation/story/reason.h"
#include "simulation/trace/episode.h"

namespace idemsim {

// Why a request or a delivery got no reply in time, as a clause: "the response was lost".
Reason whyUnanswered(const Episode& episode, const Event& request, Instant by);
// "Execution 1 crashed before “write”"
Reason crashClause(const Episode& episode, const Event& ended);

}  // namespace idemsim

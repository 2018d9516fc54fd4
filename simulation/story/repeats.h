#pragma once

// Where duplicates come from: sentences that follow the trace's causes backwards.

#include "simulation/story/episode.h"

namespace idemsim {

// Why the request behind this event was made again; empty if it was the first.
Text whyRepeated(const Episode& episode, const Event& event);
// Why a request or a delivery got no reply in time, as a clause: "its response was lost".
Text whyUnanswered(const Episode& episode, const Event& request, Instant by);

}  // namespace idemsim

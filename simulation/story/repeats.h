#pragma once

// Where duplicates come from: sentences that follow the trace's causes backwards.

#include "simulation/story/reason.h"
#include "simulation/trace/episode.h"

namespace idemsim {

// Why the request behind this event was made again; empty if it was the first.
Reason whyRepeated(const Episode& episode, const Event& event);
// Why the broker gave up on a delivery, as a clause. `event` is what it did next.
Reason whyRedelivered(const Episode& episode, const Event& event, SendReason reason);
// Why an ack was undone or a held message dropped, as a clause.
Text setbackClause(const Episode& episode, const event::MessageChanged& message);

}  // namespace idemsim

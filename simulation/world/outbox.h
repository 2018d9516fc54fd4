#pragma once

// Each unsent row waits for the relay's next look by itself, so an idle relay costs nothing.

#include "simulation/world/intent.h"

namespace idemsim {

// What an outbox row holds.
inline constexpr std::int64_t kUnsent = 0;
inline constexpr std::int64_t kSent = 1;

// The relay's request names its row by its message id.
inline Key outboxRowOf(const Request& request) { return {KeySpace::outbox, request.message}; }

// At its next look, the relay runs for this row if it is still unsent.
void awaitRelay(World& world, Intent& intent, Request request, const Key& row, EventIndex cause);

}  // namespace idemsim

#pragma once

#include <optional>

#include "simulation/trace/episode.h"

namespace idemsim {

// The place of the first event at which two episodes part; none if they are alike throughout.
// One of them may have no event there. A key's TTL alone is no parting.
std::optional<EventIndex> firstDifference(const Episode& one, const Episode& other);

}  // namespace idemsim

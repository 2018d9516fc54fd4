#pragma once

#include <cstdint>

namespace idemsim {

class Recovery;

enum class LoopEnd : std::uint8_t { closed, interrupted };

// Runs until the window closes or `wasInterrupted`. An interruption asks nothing, whatever dialog
// is open, and leaves unsaved work for the next launch. Destroying the window then stops its jobs.
LoopEnd runEventLoop(Recovery& recovery);

}  // namespace idemsim

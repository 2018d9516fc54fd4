#pragma once

#include "simulation/world/context.h"

namespace idemsim {

// A handler's steps from `place` on: a layer or a transaction around the rest, or a row of acts.
Task handlerFrom(const Context& run, std::size_t place);

}  // namespace idemsim

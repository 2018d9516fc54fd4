#pragma once

#include "simulation/plan/rules.h"
#include "simulation/world/cache.h"

namespace idemsim {

// The number of keys that the scenario's traffic keeps alive once it has outlasted every TTL.
double steadyKeys(const Rules& rules, const Cache& cache);

}  // namespace idemsim

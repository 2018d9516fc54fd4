#pragma once

#include <cstddef>
#include <functional>

#include "simulation/world/run.h"

namespace idemsim {

enum class Tracing : std::uint8_t { off, on };

inline constexpr std::size_t kWaitingBytes = std::size_t{32} * 1024 * 1024;

// Runs the plan and hands over its intents by number, though they end in another order. Those
// that wait for a slower one take at most `mostBytes` of memory; the rest wait in a temporary file.
Metrics forEachIntent(const Plan& plan, Tracing tracing, const Control& control,
                      const std::function<void(const IntentTrace&)>& take,
                      std::size_t mostBytes = kWaitingBytes);

}  // namespace idemsim

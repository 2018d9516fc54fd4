#pragma once

// What a script's words alone rule out, so that the sandbox can spare the guard against it.

#include <cstdint>
#include <string_view>

namespace idemsim {

// Each rules out what those before it do. In doubt, a script is given the earlier.
enum class Simplicity : std::uint8_t {
  none,
  no_loops,      // It is short, and can go round only by calling functions.
  no_own_calls,  // No line runs twice.
  no_state,      // It is `handle` alone, and assigns to nothing, so executions can share it.
};

Simplicity simplicityOf(std::string_view script);

}  // namespace idemsim

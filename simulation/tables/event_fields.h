#pragma once

// Events in the fixed English words of the exported files.

#include <string>
#include <string_view>

#include "simulation/trace/legend.h"

namespace idemsim {

struct EventFields {
  std::string_view kind;
  std::string_view subject{};  // The point or the layer.
  std::string detail{};
  std::string key{};
};

EventFields fieldsOf(const Event& event, const Legend& legend);

// What set off the execution that this `Began` event starts: "first_click", "client_retry", ...
std::string_view sourceOf(const Event& began, const IntentTrace& trace);

}  // namespace idemsim

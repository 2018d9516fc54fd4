#pragma once

#include <optional>

#include "simulation/plan/request.h"
#include "simulation/trace/events.h"

namespace idemsim {

struct Page {
  Id id{};
  Request request{};  // What a click on it sends.
  std::optional<Instant> lastSent{};
  Actor lastClick{};
  bool lastClickEnded = true;
};

}  // namespace idemsim

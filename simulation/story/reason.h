#pragma once

#include <vector>

#include "simulation/kernel/text.h"
#include "simulation/trace/events.h"

namespace idemsim {

// A sentence or a clause of a story, with the events that it accounts for.
struct Reason {
  bool empty() const { return text.empty(); }

  // This as the last argument of a longer text, which accounts for `event` too.
  Reason within(const Text& pattern, const Event& event) const {
    Reason longer{pattern.arg(text), tells};
    longer.tells.push_back(&event);
    return longer;
  }

  Text text{};
  std::vector<const Event*> tells{};
};

}  // namespace idemsim

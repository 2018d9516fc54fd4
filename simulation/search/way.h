#pragma once

#include <string>
#include <vector>

#include "simulation/search/search_space.h"

namespace idemsim {

// What tells one way to a harm from another. It holds names, so it outlasts a change of the design.
struct Way {
  Way() = default;
  Way(Outcome harm, const Disturbances& disturbances, const Blame& blame, const Legend& legend);
  bool operator==(const Way&) const = default;

  // "duplicated-lost_message-lock-released-write"
  std::string name() const;

  Outcome outcome = Outcome::correct;
  std::vector<DisturbanceKind> kinds;  // One for each disturbance, sorted.
  std::string layer;                   // Empty if it is no layer's mistake.
  std::string cause;
  std::vector<std::string> effects;  // Sorted.
};

// "charge repeated; Lock: released"
Text describe(Outcome harm, const Blame& blame, const Legend& legend);

}  // namespace idemsim

#pragma once

// The designs that are one setting, one layer or one step away from a given one.

#include <string>
#include <vector>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

struct DesignChange {
  Text label;                            // "Add the unique index", "Lock: TTL → 10s"
  std::vector<std::string> assignments;  // As `--set` takes them, in order.
  bool isAmount = false;                 // Only a duration or a count.

  // The assignments, with a space between them.
  std::string name() const;
  // Throws BadInput if the scenario has no room for a further layer.
  Scenario appliedTo(Scenario scenario, const Catalogue& catalogue) const;
};

// One after the other.
DesignChange bothOf(const DesignChange& first, const DesignChange& second);

using ChangeGroups = std::vector<std::vector<DesignChange>>;

// Each group holds ever larger changes of one thing, so only the first that helps is worth telling.
// A change may conflict with the rest of the scenario.
ChangeGroups changesOf(const Scenario& design, const Catalogue& builtIn);

}  // namespace idemsim

#pragma once

// The designs that are one setting or one layer away from a given one.

#include <string>
#include <vector>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

struct DesignChange {
  Text label;              // "Add the unique index", "Lock: TTL → 10s"
  std::string assignment;  // As `--set` takes it.

  Scenario appliedTo(Scenario scenario, const Catalogue& catalogue) const;
};

// Each group holds ever larger changes of one thing, so only the first that helps is worth telling.
// A change may conflict with the rest of the scenario.
std::vector<std::vector<DesignChange>> changesOf(const Scenario& design,
                                                 const Catalogue& catalogue);

}  // namespace idemsim

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/search/design_changes.h"
#include "simulation/search/search.h"
#include "simulation/search/traffic_effect.h"

namespace idemsim {

// One or two changes after which a harm's example ends better, and no harm is easier to reach.
struct Repair {
  DesignChange change;
  // The example with the change, without faults that no longer fire, and expecting `outcome`.
  Scenario scenario{};
  Outcome outcome = Outcome::correct;
  std::optional<Finding> otherWay{};  // A way to the same harm that is left.
  bool onlyMoves = false;             // That way needs only the example's kinds of fault.
  std::vector<std::string> spared{};  // The effects that no way that is left harms any more.
  std::size_t waysBefore = 0;
  std::size_t waysLeft = 0;
  int faultsChecked = 1;      // How many at once the search of the changed design covered.
  std::int64_t cutShort = 0;  // Its runs that have no outcome.
  bool mayBeHidden = false;   // The harm is a partial result, and some duplicates lack an effect.
  // For each other harm, worst first, a way that is new: any if the harm is new or now needs fewer
  // faults, or else one that corrupts data under faults that used to end better.
  std::vector<Finding> newHarms{};
  std::optional<TrafficEffect> traffic{};  // If the scenario has any.

  // "Add the unique index: the response is lost"
  Text title(const Finding& repaired) const;
  // Whether there is another way to the harm, in a sentence or two.
  Text whatRemains() const;
};

// The best few, for a harm that the search reached: those that leave the least of it first, and
// those that only move it last.
std::vector<Repair> findRepairs(const SearchResult& result, Outcome harm,
                                const Catalogue& catalogue, Jobs jobs = Jobs::all,
                                const Control& control = {});

// For when there are none.
Text noRepairFound();
// What to say beside the repairs of a design with code. Nothing for any other.
Text limitsOfRepairs(const Scenario& design);

}  // namespace idemsim

#pragma once

#include <optional>
#include <vector>

#include "simulation/search/design_changes.h"
#include "simulation/search/search.h"

namespace idemsim {

// A change of one setting or one layer after which a finding's disturbances no longer do its harm.
struct Repair {
  DesignChange change;
  // The finding's scenario with the change, without faults that no longer fire, and expecting
  // `outcome`.
  Scenario scenario{};
  Outcome outcome = Outcome::correct;
  // The same harm reached another way: by one disturbance of any kind, or by as many of the same
  // kinds as the finding has.
  std::optional<Finding> otherWay{};
  int faultsChecked = 1;      // How many at once that search covered.
  std::int64_t cutShort = 0;  // Its runs that have no outcome.
  // Harms that one disturbance reaches only with the change, the worst first.
  std::vector<Finding> newHarms{};

  // "Add the unique index: the response is lost"
  Text title(const Finding& repaired) const;
  // Whether there is another way to the harm, in a sentence.
  Text whatRemains() const;
};

// Changes that harm an undisturbed run are left out. The best come first: those that corrupt no
// data, leave no other way, and do the least harm of their own.
std::vector<Repair> findRepairs(const Finding& finding, const Catalogue& catalogue,
                                Jobs jobs = Jobs::all, const Control& control = {});

}  // namespace idemsim

#pragma once

#include <string>
#include <vector>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

struct SettingChange {
  std::string key;
  Text label;
  Text before;
  Text after;

  // "Lock: TTL 5s → 30s"
  Text describe() const;
};

// What differs in effect. Titles, notes and the settings of parts that are off do not count.
std::vector<SettingChange> changesBetween(const Scenario& before, const Scenario& after,
                                          const Catalogue& catalogue);

// "Cache down", "Node 2 killed"
Text incidentName(const Fields& incident);
// One entry of a list, in a few words: "Crash before “write”", "Cache down at 2 s for 5 s".
Text describeEntry(ListKind list, const Fields& entry, const Catalogue& catalogue);

}  // namespace idemsim

#pragma once

// The changes, alone and in pairs, that are worth a full search: those that mend a harm's example,
// judged by replaying the known ways and by every single fault.

#include "simulation/search/design_changes.h"
#include "simulation/search/search.h"

namespace idemsim {

// Whether `way`, found on a changed design, is a step back for a repair of `repaired`: `before` had
// nothing as bad with as few disturbances and as short a wait. For `repaired` and worse harms, only
// the same harm to the same effects counts as being as bad: a second email excuses no second
// charge.
bool isEasierThanBefore(const Finding& way, const SearchResult& before, Outcome repaired);

// The search of a changed design, within the bounds of `before`.
SearchResult searchChanged(const SearchResult& before, const DesignChange& change,
                           const Catalogue& catalogue, SearchOptions options);

// The most promising first. `before` must have reached the harm, and covered every single fault.
std::vector<DesignChange> repairCandidates(const SearchResult& before, Outcome harm,
                                           const Catalogue& catalogue, Jobs jobs,
                                           const Control& control);

}  // namespace idemsim

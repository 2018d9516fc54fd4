#pragma once

#include "app/search_gate.h"
#include "simulation/odds/odds.h"
#include "simulation/search/repairs.h"

namespace idemsim {

// For each finding in turn; none at all unless they were asked for.
using RepairsByFinding = std::vector<std::vector<Repair>>;

std::string searchJson(const SearchResult& result, const RepairsByFinding& repairs,
                       const std::optional<Odds>& odds, const SearchGate& gate);
void printSearch(const SearchResult& result, const RepairsByFinding& repairs,
                 const std::optional<Odds>& odds);
// Each way that fails although others are accepted.
void printUnaccepted(const SearchResult& result, const SearchGate& gate);

}  // namespace idemsim

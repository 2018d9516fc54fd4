#pragma once

// Odds for other programs.

#include <memory>
#include <string>
#include <vector>

#include "simulation/odds/odds.h"
#include "simulation/tables/table.h"

namespace idemsim {

// `odds`, with a row for each metric, and `odds_ways`.
const std::vector<const TableSpec*>& oddsTableSpecs();
// The catalogue must outlive the source.
TableSource oddsTables(std::shared_ptr<const Odds> odds, const Catalogue& catalogue);

// What `odds --json` prints.
std::string oddsJson(const Odds& odds, const Catalogue& catalogue);

}  // namespace idemsim

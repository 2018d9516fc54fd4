#pragma once

// A finished sweep for other programs.

#include <memory>
#include <string>
#include <vector>

#include "simulation/sweep/recommendation.h"
#include "simulation/tables/table.h"

namespace idemsim {

// `sweep`, with a row for each cell and metric, and `sweep_ranges`.
const std::vector<const TableSpec*>& sweepTableSpecs();
// The catalogue must outlive the source.
TableSource sweepTables(std::shared_ptr<const Tuning> tuning, const Catalogue& catalogue);

// What `sweep --json` prints.
std::string sweepJson(const Tuning& tuning, const Catalogue& catalogue);

}  // namespace idemsim

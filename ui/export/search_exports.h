#pragma once

#include "simulation/search/matrix.h"
#include "simulation/search/repairs.h"
#include "ui/export/exportable.h"

namespace idemsim {

// What was covered, and each harm with its cause.
Picture findingsPicture(const SearchResult& result, const Catalogue& catalogue);

// `repairs`, if they were looked for, has those of each harm in `result.found`.
Exportable exportableSearch(const SearchResult& result, const Catalogue& catalogue,
                            const std::vector<std::vector<Repair>>& repairs = {});
Exportable exportableMatrix(const Matrix& matrix, const Catalogue& catalogue);

}  // namespace idemsim

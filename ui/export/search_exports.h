#pragma once

#include "simulation/search/matrix.h"
#include "simulation/search/search.h"
#include "ui/export/exportable.h"

namespace idemsim {

// What was covered, and each harm with its cause.
Picture findingsPicture(const SearchResult& result, const Catalogue& catalogue);

Exportable exportableSearch(const SearchResult& result, const Catalogue& catalogue);
Exportable exportableMatrix(const Matrix& matrix, const Catalogue& catalogue);

}  // namespace idemsim

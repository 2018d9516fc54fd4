#pragma once

#include "simulation/search/matrix.h"
#include "simulation/search/search.h"
#include "simulation/tables/table.h"

namespace idemsim {

// `findings`, with a row for each harm whether reached or not, `coverage`, and `ways`.
TableSource searchTables(const SearchResult& result, const Catalogue& catalogue);

// `matrix`, with a row for each cell, and `designs`.
TableSource matrixTables(const Matrix& matrix, const Catalogue& catalogue);

}  // namespace idemsim

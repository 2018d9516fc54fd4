#pragma once

#include "simulation/experiments/matrix.h"
#include "simulation/experiments/search.h"
#include "simulation/results/table.h"

namespace idemsim {

// `findings`, with a row for each harm whether reached or not, and `coverage`.
TableSource searchTables(const SearchResult& result, const Catalogue& catalogue);

// `matrix`, with a row for each cell, and `designs`.
TableSource matrixTables(const Matrix& matrix, const Catalogue& catalogue);

}  // namespace idemsim

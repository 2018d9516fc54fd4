#pragma once

#include "simulation/odds/odds.h"
#include "ui/export/exportable.h"

namespace idemsim {

// The catalogue must outlive it.
Exportable exportableOdds(const std::shared_ptr<const Odds>& odds, const Catalogue& catalogue);

}  // namespace idemsim

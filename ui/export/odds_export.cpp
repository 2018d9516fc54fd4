#include "ui/export/odds_export.h"

#include "simulation/odds/odds_tables.h"

namespace idemsim {

Exportable exportableOdds(const std::shared_ptr<const Odds>& odds, const Catalogue& catalogue) {
  return {odds->scenario, {oddsTables(odds, catalogue)}};
}

}  // namespace idemsim

#include "ui/export/odds_export.h"

#include "simulation/odds/odds_tables.h"
#include "ui/report/review_facts.h"

namespace idemsim {

Exportable exportableOdds(const std::shared_ptr<const Odds>& odds, const Catalogue& catalogue) {
  return {.scenario = odds->scenario,
          .tables = {oddsTables(odds, catalogue)},
          .review = std::make_shared<const ReviewFacts>(
              ReviewFacts{.scenario = odds->scenario, .odds = odds})};
}

}  // namespace idemsim

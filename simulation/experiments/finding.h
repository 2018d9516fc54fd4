#pragma once

#include <string>

#include "simulation/experiments/search_space.h"

namespace idemsim {

// An outcome of a design, and the disturbances that bring it about.
struct Finding {
  Outcome outcome = Outcome::correct;
  Disturbances disturbances{};
  Text cause{};  // "the response is lost"
  // An ordinary scenario, with an English title and an `[expect]` that claims the outcome.
  Scenario scenario{};
  IntentId intent = IntentId::none;  // The one that has the outcome.

  // "Duplicated: the response is lost"
  Text title() const;
  // "duplicated.toml"
  std::string fileName() const;
};

// The disturbances must lead to the outcome. Their moments are rounded where that changes nothing.
Finding findingOf(const SearchSpace& space, const Catalogue& catalogue, Disturbances disturbances,
                  Outcome outcome);

// The same with as few of them as will do: without any one that is left, the outcome is gone.
Finding smallestFindingOf(const SearchSpace& space, const Catalogue& catalogue,
                          Disturbances disturbances, Outcome outcome);

}  // namespace idemsim

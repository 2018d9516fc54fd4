#pragma once

#include <filesystem>
#include <vector>

#include "simulation/search/search_space.h"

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
  // "When the response is lost."
  Text condition() const;
  // "2 faults"
  Text size() const;
};

// The disturbances must lead to the outcome. Their moments are rounded where that changes nothing.
Finding findingOf(const SearchSpace& space, const Catalogue& catalogue, Disturbances disturbances,
                  Outcome outcome);

// The same with as few of them as will do: without any one that is left, the outcome is gone.
Finding smallestFindingOf(const SearchSpace& space, const Catalogue& catalogue,
                          Disturbances disturbances, Outcome outcome);

// Writes each as "duplicated.toml" and so on, making the folder if need be. It replaces only
// earlier examples, and never the file that was `searched`. Returns the earlier examples of other
// outcomes, which it leaves. Throws WriteFailed.
std::vector<std::filesystem::path> saveFindings(const std::vector<Finding>& findings,
                                                const std::filesystem::path& folder,
                                                const Catalogue& catalogue,
                                                const std::filesystem::path& searched = {});

}  // namespace idemsim

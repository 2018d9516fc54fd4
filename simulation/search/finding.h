#pragma once

#include "simulation/search/way.h"

namespace idemsim {

// An outcome of a design, and the disturbances that bring it about.
// A line of code that a finding points to.
struct MarkedLine {
  auto operator<=>(const MarkedLine&) const = default;

  Role handler;
  LineNumber line;
};

struct Finding {
  Outcome outcome = Outcome::correct;
  Disturbances disturbances{};
  Text cause{};  // "the response is lost"
  // An ordinary scenario, with an English title and an `[expect]` that claims the outcome.
  Scenario scenario{};
  IntentId intent = IntentId::none;  // The one that has the outcome.
  Way way{};
  Text blame{};                     // "charge repeated; Lock: released". It may be empty.
  std::vector<MarkedLine> lines{};  // Where its faults strike, and the check that decides.

  // "Duplicated: the response is lost"
  Text title() const;
  // "When the response is lost."
  Text condition() const;
  // "2 faults"
  Text size() const;
  // "When the response is lost (1 fault; write repeated)."
  Text summary() const;
  Duration wait() const { return longestWait(disturbances, firstClickOf(scenario)); }
};

// The disturbances must lead to the outcome. Their moments are rounded where that changes nothing.
Finding findingOf(const SearchSpace& space, const Catalogue& catalogue, Disturbances disturbances,
                  Outcome outcome);

// Its disturbances on another design, whose points are numbered otherwise. Nothing if that design
// lacks one of the points.
std::optional<Disturbances> disturbancesOn(const SearchSpace& space, const Finding& finding,
                                           const Catalogue& catalogue);

// The line of `[expect]` by which an example claims its outcome: "outcomes.lost".
std::string metricCounting(Outcome outcome);

}  // namespace idemsim

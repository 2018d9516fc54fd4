#pragma once

// Which of a search's findings fail a CI job.

#include "app/junit.h"
#include "simulation/search/examples.h"
#include "simulation/search/search.h"

namespace idemsim {

struct SearchGate {
  bool fails(const Finding& way) const {
    return failsOn.contains(way.outcome) && !accepted.has(way);
  }
  // One for each class that can fail, and with `strict` one for the search's completeness.
  std::vector<CheckedCase> cases(const SearchResult& result) const;
  ExitCode status(const SearchResult& result) const;

  EnumSet<Outcome> failsOn;
  AcceptedWays accepted{};
  bool strict = false;
};

}  // namespace idemsim

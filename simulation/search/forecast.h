#pragma once

#include "simulation/search/search.h"

namespace idemsim {

// How large a search is, judged from a sample of it.
struct SearchForecast {
  // How many runs there are, how long they take, and whether the limit comes first.
  Text describe() const;

  std::int64_t runs = 0;  // If it had no limit.
  std::int64_t maxRuns = 0;
  double secondsPerRun = 0;  // By the wall clock, shared among the threads.
};

SearchForecast forecastSearch(const Scenario& scenario, const Catalogue& catalogue,
                              const SearchOptions& options);

}  // namespace idemsim

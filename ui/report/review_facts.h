#pragma once

#include <memory>

#include "simulation/replay/layer_worth.h"
#include "simulation/replay/run_record.h"
#include "simulation/search/search.h"
#include "simulation/sweep/recommendation.h"
#include "simulation/trace/episode.h"

namespace idemsim {

// All that a design review reports on.
struct ReviewFacts {
  Scenario scenario;
  std::optional<Scenario> before{};  // The design that it is compared with.

  std::shared_ptr<const RunRecord> record{};
  std::shared_ptr<const Tuning> tuning{};
  std::shared_ptr<const SearchResult> search{};

  std::optional<Metrics> beforeMetrics{};
  std::shared_ptr<const Episode> worst{};
  std::vector<Removal> removals{};
  Text sweepFailure{};
  Text searchFailure{};
};

// A report's own search stops here, and says so.
inline constexpr std::int64_t kReviewSearchRuns = 200'000;

// Computes whatever is missing. A run, sweep or search that is given is kept only if it is this
// scenario's, so a report says the same from the window as from the command line.
ReviewFacts completed(ReviewFacts facts, const Catalogue& catalogue, const Control& control);

}  // namespace idemsim

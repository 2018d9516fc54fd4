#pragma once

#include <map>
#include <memory>

#include "simulation/replay/layer_worth.h"
#include "simulation/replay/run_record.h"
#include "simulation/search/repairs.h"
#include "simulation/sweep/recommendation.h"
#include "simulation/trace/episode.h"
#include "ui/report/judged_goals.h"

namespace idemsim {

// All that a design review reports on.
struct ReviewFacts {
  bool missesGoalOn(Outcome harm) const;

  Scenario scenario;
  std::optional<Scenario> before{};  // The design that it is compared with.

  // What is already at hand.
  std::shared_ptr<const RunRecord> record{};
  std::shared_ptr<const Tuning> tuning{};
  std::shared_ptr<const SearchResult> search{};
  std::shared_ptr<const Odds> odds{};
  std::map<Outcome, std::vector<Repair>> repairs{};  // Of `search`.
  std::vector<Scenario> keptSweeps{};                // Of any scenario, the newest first.

  // For the decision.
  bool isDecided = false;
  std::vector<JudgedGoal> goals{};
  std::vector<std::shared_ptr<const Tuning>> sweeps{};
  std::vector<Outcome> toRepair{};    // The most pressing first. Not each is in `repairs`.
  std::map<Outcome, Text> stories{};  // Of an example of the likeliest way to each harm.
  std::vector<Text> sweepFailures{};
  Text searchFailure{};
  Text oddsFailure{};

  // For the evidence.
  std::optional<Metrics> beforeMetrics{};
  std::shared_ptr<const Episode> worst{};
  std::vector<Removal> removals{};
};

// A review's own search and odds stop here, and say so. Neither looks at the clock.
inline constexpr std::int64_t kReviewSearchRuns = 200'000;
inline constexpr std::int64_t kReviewIntents = 1'000'000;

// Computes whatever the decision lacks. A run, sweep or search that is given is kept only if it is
// this scenario's, so a review says the same from the window as from the command line.
ReviewFacts decided(ReviewFacts facts, const Catalogue& catalogue, const Control& control);
// The same, and the evidence.
ReviewFacts completed(ReviewFacts facts, const Catalogue& catalogue, const Control& control);

}  // namespace idemsim

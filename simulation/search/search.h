#pragma once

// Tries every combination of a few disturbances on a design, fewest first. The combinations are
// listed by one thread and run by many, so the answer is the same at any thread count.

#include <cstdint>
#include <optional>
#include <vector>

#include "simulation/kernel/parallel.h"
#include "simulation/search/finding.h"

namespace idemsim {

inline constexpr int kMostFaults = 4;
inline constexpr std::int64_t kUsualMaxRuns = 2'000'000;
inline constexpr std::int64_t kMostRuns = 50'000'000;

struct SearchOptions {
  int faults = 2;  // The most disturbances in one run.
  std::int64_t maxRuns = kUsualMaxRuns;
  Jobs jobs = Jobs::all;
  Control control{};
  EnumSet<DisturbanceKind> kinds{};  // Only these; all if empty.
  // The search ends with the first number of disturbances that reaches one of these.
  EnumSet<Outcome> enough{};
};

struct SearchResult {
  Scenario base;  // The design as it was searched.
  int faults = 0;
  int faultsCovered = 0;  // Every combination of up to this many was run.
  std::int64_t runs = 0;
  std::int64_t cutShort = 0;  // Runs that passed `eventLimit`, and so have no outcome.
  std::int64_t eventLimit = 0;
  EnumSet<DisturbanceKind> kindsTried;
  std::vector<Finding> found;  // One for each harm that was reached, the worst first.

  bool exhausted() const { return faultsCovered == faults; }
  const Finding* finding(Outcome outcome) const;
  bool corruptsData() const;
  // What was covered and what was not found there, in a few sentences.
  Text coverage() const;
};

// Throws BadInput for options out of range, Cancelled, or LimitPassed if the design passes a limit
// even when it is left alone.
SearchResult searchDesign(const Scenario& scenario, const Catalogue& catalogue,
                          const SearchOptions& options = {});

// The fewest disturbances that reach any of these harms, if up to `options.faults` do.
std::optional<int> fewestDisturbances(const Scenario& scenario, const Catalogue& catalogue,
                                      EnumSet<Outcome> harms, SearchOptions options = {});

}  // namespace idemsim

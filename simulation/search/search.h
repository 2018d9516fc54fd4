#pragma once

// Tries every combination of a few disturbances on a design, fewest first. The combinations are
// listed by one thread and run by many, so the answer is the same at any thread count.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "simulation/kernel/parallel.h"
#include "simulation/search/finding.h"
#include "simulation/search/fingerprint_set.h"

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
  Duration horizon = Duration::forever();  // Longer waits are left out.
  // For several searches of one scenario: the combinations that did no harm, and are not run again.
  FingerprintSet* harmless = nullptr;
};

struct SearchResult {
  Scenario given;  // With its traffic, chances and delays.
  Scenario base;   // The design as it was searched.
  EnumSet<DisturbanceKind> kindsAsked;
  Duration horizon = Duration::forever();
  int faults = 0;
  int faultsCovered = 0;  // Every combination of up to this many was run.
  std::int64_t runs = 0;
  std::int64_t cutShort = 0;  // Runs that passed `eventLimit`, and so have no outcome.
  std::int64_t eventLimit = 0;
  EnumSet<DisturbanceKind> kindsTried;
  bool hidesPartial = false;  // In some run, a duplicated intent also lacked an effect.
  // Every distinct way: the worst harm first, then the fewest disturbances, then the likeliest.
  std::vector<Finding> ways;
  std::vector<Finding> found;  // The first way to each harm.

  bool exhausted() const { return faultsCovered == faults; }
  const Finding* finding(Outcome outcome) const;
  std::span<const Finding> waysTo(Outcome outcome) const;
  bool corruptsData() const;
  // What was found, what was covered and what was not found there, in a few sentences.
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

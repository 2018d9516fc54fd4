#pragma once

// One design, the combinations of disturbances that can be put to it, and what each one does.

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "simulation/plan/plan.h"
#include "simulation/search/candidates.h"
#include "simulation/search/fingerprint_set.h"
#include "simulation/world/run.h"

namespace idemsim {

// What lies behind one intent's outcome.
struct Blame {
  Blame() = default;
  explicit Blame(const IntentSummary& summary);
  bool operator==(const Blame&) const = default;

  Cause cause = nullptr;
  EnumSet<EffectId> effects{};  // Those that were doubled, or that a partial result lacks.
  std::optional<LayerId> layer{};
};

// What came of one combination.
struct Attempt {
  bool operator==(const Attempt&) const = default;

  EnumSet<Outcome> reached{};
  Outcome worst = Outcome::correct;
  bool cutShort = false;      // It passed the limit on events, and has no outcome.
  bool hidesPartial = false;  // An intent that counts as duplicated also lacks an effect.
  std::int64_t activity = 0;  // Requests, executions and calls: how much there is to read.
  EnumArray<Outcome::lost, Blame> blames{};  // For each harm, of the first intent to end in it.
};

// What one thread keeps from one attempt to the next.
struct Workbench {
  Runner runner;
  Script script;
};

class SearchSpace {
 public:
  using Visit = std::function<Proceed(const Disturbances&)>;

  // Only the given kinds are used, all if there are none, and no wait is longer than `horizon`.
  // Throws LimitPassed if even the undisturbed design passes a limit.
  SearchSpace(const Scenario& scenario, const Catalogue& catalogue, const Control& control,
              EnumSet<DisturbanceKind> kinds = {}, Duration horizon = Duration::forever());

  const Scenario& base() const { return base_; }
  const Legend& legend() const { return *plan_.legend; }
  Instant firstClick() const { return firstClick_; }
  Duration horizon() const { return horizon_; }
  std::int64_t eventLimit() const { return plan_.rules.limits.eventsPerIntent; }

  // Visits each combination of exactly `size` once, always in the same order. Returns `no` if a
  // visit did.
  Proceed forEach(int size, const Visit& visit) const;

  // What can be added to these, which are in the order that they were.
  Disturbances next(const Disturbances& chosen, Workbench& bench) const;

  // Any number of threads may call this at once, each with its own bench.
  Attempt attempt(const Disturbances& disturbances, Workbench& bench) const;
  Attempt attempt(const Disturbances& disturbances) const;
  // Of every intent, in time order. Throws LimitPassed.
  std::vector<Event> eventsOf(const Disturbances& disturbances, Workbench& bench) const;

 private:
  struct Walk {
    std::size_t size;
    const Visit& visit;
    Disturbances chosen{};
    FingerprintSet seen{};
    Workbench bench{};
  };

  Proceed extend(Walk& walk) const;
  const Plan& planFor(const Disturbances& disturbances) const;

  const Metrics& run(const Disturbances& disturbances, Workbench& bench,
                     const RunOptions& options) const;
  void learnTimersOfCode();

  const Catalogue& catalogue_;
  Control control_;
  EnumSet<DisturbanceKind> kinds_;
  Duration horizon_;
  Scenario base_;
  Instant firstClick_;
  Plan plan_;
  // For disturbances that are settings, by their fingerprint. Each is compiled when first needed.
  mutable std::map<std::uint64_t, Plan> otherPlans_;
  mutable std::mutex otherPlansMutex_;
  std::vector<Event> baseEvents_;
  Candidates candidates_;
};

// The same in whatever order they were added.
std::uint64_t fingerprintOf(std::span<const Disturbance> disturbances);

// Of two combinations with the same outcome, the one with the lower rank makes the better example.
struct Plainness {
  Plainness(const Disturbances& disturbances, const Attempt& attempt, Instant firstClick);
  auto operator<=>(const Plainness&) const = default;

  WaitClass wait;
  std::size_t rarity = 0;
  Duration length;
  std::int64_t activity;
};

}  // namespace idemsim

#pragma once

// Sorts the harmful runs of a search into distinct ways, and keeps the likeliest example of each.

#include <map>
#include <tuple>
#include <unordered_map>

#include "simulation/kernel/parallel.h"
#include "simulation/search/finding.h"
#include "simulation/search/likelihood.h"

namespace idemsim {

class WayFinder {
 public:
  // `scenario` has the user's chances and delays; `space` is of its design.
  WayFinder(const Scenario& scenario, const SearchSpace& space, const Catalogue& catalogue);

  // A combination counts only if its harm needs each of its disturbances.
  void consider(const Disturbances& disturbances, const Attempt& attempt);
  EnumSet<Outcome> reached() const { return reached_; }

  // The worst harm first; then the fewest disturbances; then the likeliest.
  std::vector<Finding> findings(Jobs jobs, const Control& control);

 private:
  // The lower, the better the example.
  struct Rank {
    auto operator<=>(const Rank&) const = default;

    std::size_t size;
    std::size_t withNoChance;
    double lessChance;  // Minus the product of the other disturbances' chances.
    Plainness plainness;
  };
  struct Example {
    Rank rank;
    Disturbances disturbances;
  };
  // A way, cheap to compare: the outcome, the count of each kind, the layer, the cause, the
  // effects.
  using WayKey =
      std::tuple<Outcome, std::uint64_t, std::optional<LayerId>, std::string_view, std::uint32_t>;

  Rank rankOf(const Disturbances& disturbances, const Attempt& attempt);
  bool needsEach(const Disturbances& disturbances, Outcome harm, const Blame& blame);
  const Attempt& attemptWithout(const Disturbances& disturbances, std::size_t place);

  const SearchSpace& space_;
  const Catalogue& catalogue_;
  Likelihood likelihood_;
  Workbench bench_;
  std::map<WayKey, Example> best_;
  std::unordered_map<std::uint64_t, Attempt> smaller_;  // By fingerprint.
  EnumSet<Outcome> reached_;
};

}  // namespace idemsim

#include "simulation/search/way_finder.h"

#include <algorithm>

namespace idemsim {
namespace {

constexpr std::size_t kMostRemembered = 200'000;

std::uint64_t countsOfKinds(const Disturbances& disturbances) {
  constexpr std::size_t kBitsPerKind = 3;
  static_assert(kBitsPerKind * kDisturbanceKinds.size() <= 64);
  std::uint64_t counts = 0;
  for (const Disturbance& each : disturbances)
    counts += std::uint64_t{1} << (kBitsPerKind * indexOf(each.kind));
  return counts;
}

}  // namespace

WayFinder::WayFinder(const Scenario& scenario, const SearchSpace& space, const Catalogue& catalogue)
    : space_(space), catalogue_(catalogue), likelihood_(scenario, catalogue, space.firstClick()) {}

void WayFinder::consider(const Disturbances& disturbances, const Attempt& attempt) {
  if (!isHarm(attempt.worst)) return;
  const Rank rank = rankOf(disturbances, attempt);
  for (const Outcome harm : kOutcomes) {
    if (!isHarm(harm) || !attempt.reached.contains(harm)) continue;
    const Blame& blame = attempt.blames[harm];
    const WayKey key{harm, countsOfKinds(disturbances), blame.layer,
                     blame.cause != nullptr ? blame.cause->name : "", blame.effects.bits()};
    const auto known = best_.find(key);
    if (known != best_.end() && !(rank < known->second.rank)) continue;
    if (!needsEach(disturbances, harm, blame)) continue;
    best_.insert_or_assign(key, Example{rank, disturbances});
    reached_.insert(harm);
  }
}

WayFinder::Rank WayFinder::rankOf(const Disturbances& disturbances, const Attempt& attempt) {
  Rank rank{disturbances.size(), 0, -1, {disturbances, attempt, space_.firstClick()}};
  for (const Disturbance& each : disturbances) {
    const double chance = likelihood_.of(each);
    if (chance > 0) {
      rank.lessChance *= chance;
    } else {
      ++rank.withNoChance;
    }
  }
  return rank;
}

// Otherwise fewer of them do the same harm to the same effects.
bool WayFinder::needsEach(const Disturbances& disturbances, Outcome harm, const Blame& blame) {
  std::uint32_t unexplained = blame.effects.bits();
  for (std::size_t i = 0; i < disturbances.size(); ++i) {
    const Attempt& fewer = attemptWithout(disturbances, i);
    if (!fewer.reached.contains(harm)) continue;
    unexplained &= ~fewer.blames[harm].effects.bits();
    if (unexplained == 0) return false;
  }
  return true;
}

// What is left may be a combination that the search never lists, so it is considered too.
const Attempt& WayFinder::attemptWithout(const Disturbances& disturbances, std::size_t place) {
  const std::uint64_t fingerprint =
      fingerprintOf(disturbances) - fingerprintOf({&disturbances[place], 1});
  if (const auto known = smaller_.find(fingerprint); known != smaller_.end()) return known->second;
  Disturbances fewer = disturbances;
  fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(place));
  const Attempt attempt = space_.attempt(fewer, bench_);
  consider(fewer, attempt);
  if (smaller_.size() == kMostRemembered) smaller_.clear();
  return smaller_[fingerprint] = attempt;
}

std::vector<Finding> WayFinder::findings(Jobs jobs, const Control& control) {
  std::vector<std::pair<Outcome, const Disturbances*>> examples;
  for (const auto& [key, example] : best_)
    examples.emplace_back(std::get<Outcome>(key), &example.disturbances);
  std::vector<Finding> made(examples.size());
  forEachIndex(made.size(), jobs, control.withoutProgress(), [&](std::size_t i) {
    made[i] = findingOf(space_, catalogue_, *examples[i].second, examples[i].first);
  });

  // Ranked anew, since rounding may have moved a click to the user's own gap.
  std::vector<std::tuple<int, Rank, std::size_t>> order;
  for (const Finding& each : made) {
    order.emplace_back(-static_cast<int>(each.outcome),
                       rankOf(each.disturbances, space_.attempt(each.disturbances, bench_)),
                       order.size());
  }
  std::sort(order.begin(), order.end());
  std::vector<Finding> sorted;
  for (const auto& entry : order) sorted.push_back(std::move(made[std::get<2>(entry)]));
  return sorted;
}

}  // namespace idemsim

#include "simulation/search/search.h"

#include <algorithm>
#include <ranges>

#include "simulation/kernel/quantities.h"

namespace idemsim {
namespace {

constexpr std::size_t kAttemptsPerBatch = 8192;

void requireSearchable(const SearchOptions& options) {
  if (options.faults < 0 || options.faults > kMostFaults)
    throw BadInput(Text::tr("Expected a number from 0 to %1.").arg(kMostFaults), "--faults");
  if (options.maxRuns < 1 || options.maxRuns > kMostRuns) {
    throw BadInput(Text::tr("Expected a number from 1 to %1.").arg(groupedDigits(kMostRuns)),
                   "--max-runs");
  }
}

class Searcher {
 public:
  Searcher(const Scenario& scenario, const Catalogue& catalogue, const SearchOptions& options)
      : catalogue_(catalogue),
        options_(options),
        space_(scenario, catalogue, options.control, options.kinds),
        benches_(workerCount(options.jobs)),
        batch_(kAttemptsPerBatch) {}

  SearchResult run() {
    result_.base = space_.base();
    result_.faults = options_.faults;
    result_.eventLimit = space_.eventLimit();
    if (options_.control.progress) countRuns();
    for (int size = 0; size <= options_.faults; ++size) {
      const Proceed whole = space_.forEach(size, [&](const auto& next) { return add(next); });
      runBatch();
      const bool enough = keepBest();
      if (whole == Proceed::no) break;
      result_.faultsCovered = size;
      if (enough) break;
    }
    std::ranges::sort(result_.found, std::greater(), &Finding::outcome);
    return std::move(result_);
  }

 private:
  struct Best {
    Plainness plainness;
    Disturbances disturbances;
  };

  // Listing the combinations costs little beside running them, and makes progress exact.
  void countRuns() {
    for (int size = 0; size <= options_.faults && planned_ < options_.maxRuns; ++size) {
      space_.forEach(size, [&](const Disturbances&) {
        return ++planned_ < options_.maxRuns ? Proceed::yes : Proceed::no;
      });
    }
  }

  Proceed add(const Disturbances& disturbances) {
    if (result_.runs == options_.maxRuns) return Proceed::no;
    ++result_.runs;
    batch_[waiting_++] = disturbances;
    if (waiting_ == batch_.size()) runBatch();
    return Proceed::yes;
  }

  void runBatch() {
    std::vector<Attempt> attempts(waiting_);
    const auto size = static_cast<double>(waiting_);
    const double before = static_cast<double>(result_.runs) - size;
    Control control = options_.control.withoutProgress();
    control.progress = [&](double share) {
      options_.control.report((before + share * size) /
                              static_cast<double>(std::max(planned_, result_.runs)));
    };
    forEachIndex(waiting_, options_.jobs, control, [&](std::size_t i, Worker worker) {
      attempts[i] = space_.attempt(batch_[i], benches_[indexOf(worker)]);
    });
    for (std::size_t i = 0; i < waiting_; ++i) consider(batch_[i], attempts[i]);
    waiting_ = 0;
  }

  void consider(const Disturbances& disturbances, const Attempt& attempt) {
    for (const Disturbance& each : disturbances) result_.kindsTried.insert(each.kind);
    if (attempt.cutShort) ++result_.cutShort;
    if (!isHarm(attempt.worst)) return;
    const Plainness plainness(disturbances, attempt);
    for (const Outcome outcome : kOutcomes) {
      if (!isHarm(outcome) || !attempt.reached.contains(outcome)) continue;
      std::optional<Best>& best = best_[outcome];
      if (!best || plainness < best->plainness) best = {plainness, disturbances};
    }
  }

  // Makes findings of the harms that no fewer disturbances reached. Says whether one is enough.
  bool keepBest() {
    bool enough = false;
    for (const Outcome outcome : kOutcomes) {
      const std::optional<Best>& best = best_[outcome];
      if (!best || result_.finding(outcome) != nullptr) continue;
      result_.found.push_back(smallestFindingOf(space_, catalogue_, best->disturbances, outcome));
      enough = enough || options_.enough.contains(outcome);
    }
    return enough;
  }

  const Catalogue& catalogue_;
  const SearchOptions& options_;
  SearchSpace space_;
  std::vector<Workbench> benches_;
  std::vector<Disturbances> batch_;
  std::size_t waiting_ = 0;
  std::int64_t planned_ = 0;
  EnumArray<Outcome::lost, std::optional<Best>> best_;
  SearchResult result_;
};

}  // namespace

const Finding* SearchResult::finding(Outcome outcome) const {
  const auto match = std::ranges::find(found, outcome, &Finding::outcome);
  return match == found.end() ? nullptr : &*match;
}

bool SearchResult::corruptsData() const {
  return std::ranges::any_of(found, idemsim::corruptsData, &Finding::outcome);
}

SearchResult searchDesign(const Scenario& scenario, const Catalogue& catalogue,
                          const SearchOptions& options) {
  requireSearchable(options);
  return Searcher(scenario, catalogue, options).run();
}

std::optional<int> fewestDisturbances(const Scenario& scenario, const Catalogue& catalogue,
                                      EnumSet<Outcome> harms, SearchOptions options) {
  options.enough = harms;
  std::optional<int> fewest;
  for (const Finding& finding : searchDesign(scenario, catalogue, options).found) {
    const auto size = static_cast<int>(finding.disturbances.size());
    if (harms.contains(finding.outcome)) fewest = std::min(size, fewest.value_or(size));
  }
  return fewest;
}

}  // namespace idemsim

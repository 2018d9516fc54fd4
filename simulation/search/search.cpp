#include "simulation/search/search.h"

#include <algorithm>
#include <ranges>

#include "simulation/kernel/quantities.h"
#include "simulation/search/way_finder.h"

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
  if (options.horizon < 1_ms) throw BadInput(Text::tr("Expected 1ms or more."), "--horizon");
}

class Searcher {
 public:
  Searcher(const Scenario& scenario, const Catalogue& catalogue, const SearchOptions& options)
      : options_(options),
        space_(scenario, catalogue, options.control, options.kinds, options.horizon),
        ways_(scenario, space_, catalogue),
        benches_(workerCount(options.jobs)) {
    result_.given = scenario;
  }

  SearchResult run() {
    result_.base = space_.base();
    result_.faults = options_.faults;
    result_.kindsAsked = options_.kinds;
    result_.horizon = options_.horizon;
    result_.eventLimit = space_.eventLimit();
    if (options_.control.progress) countRuns();
    for (int size = 0; size <= options_.faults; ++size) {
      const Proceed whole = space_.forEach(size, [&](const auto& next) { return add(next); });
      runBatch();
      if (whole == Proceed::no) break;
      result_.faultsCovered = size;
      if ((ways_.reached().bits() & options_.enough.bits()) != 0) break;
    }
    result_.ways = ways_.findings(options_.jobs, options_.control);
    for (const Finding& way : result_.ways) {
      if (result_.finding(way.outcome) == nullptr) result_.found.push_back(way);
    }
    return std::move(result_);
  }

 private:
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
    for (const Disturbance& each : disturbances) result_.kindsTried.insert(each.kind);
    if (options_.harmless != nullptr && options_.harmless->contains(fingerprintOf(disturbances)))
      return Proceed::yes;
    if (waiting_ == batch_.size()) batch_.emplace_back();
    batch_[waiting_++] = disturbances;
    if (waiting_ == kAttemptsPerBatch) runBatch();
    return Proceed::yes;
  }

  void runBatch() {
    attempts_.resize(waiting_);
    const auto size = static_cast<double>(waiting_);
    const double before = static_cast<double>(result_.runs) - size;
    Control control = options_.control.withoutProgress();
    control.progress = [&](double share) {
      options_.control.report((before + share * size) /
                              static_cast<double>(std::max(planned_, result_.runs)));
    };
    forEachIndex(waiting_, options_.jobs, control, [&](std::size_t i, Worker worker) {
      attempts_[i] = space_.attempt(batch_[i], benches_[indexOf(worker)]);
    });
    for (std::size_t i = 0; i < waiting_; ++i) consider(batch_[i], attempts_[i]);
    waiting_ = 0;
  }

  void consider(const Disturbances& disturbances, const Attempt& attempt) {
    if (options_.harmless != nullptr && !attempt.cutShort && !isHarm(attempt.worst))
      options_.harmless->insert(fingerprintOf(disturbances));
    if (attempt.cutShort) ++result_.cutShort;
    result_.hidesPartial |= attempt.hidesPartial;
    ways_.consider(disturbances, attempt);
  }

  const SearchOptions& options_;
  SearchSpace space_;
  WayFinder ways_;
  std::vector<Workbench> benches_;
  std::vector<Disturbances> batch_;
  std::vector<Attempt> attempts_;
  std::size_t waiting_ = 0;
  std::int64_t planned_ = 0;
  SearchResult result_;
};

}  // namespace

const Finding* SearchResult::finding(Outcome outcome) const {
  const auto match = std::ranges::find(found, outcome, &Finding::outcome);
  return match == found.end() ? nullptr : &*match;
}

std::span<const Finding> SearchResult::waysTo(Outcome outcome) const {
  const auto range = std::ranges::equal_range(ways, outcome, std::greater(), &Finding::outcome);
  return {range.begin(), range.end()};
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

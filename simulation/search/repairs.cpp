#include "simulation/search/repairs.h"

#include <algorithm>
#include <tuple>

#include "simulation/scenario/validation.h"

namespace idemsim {
namespace {

constexpr std::int64_t kMostRunsForOtherWay = 100'000;

bool isHarmedAlone(const Scenario& scenario, const Catalogue& catalogue, const Control& control) {
  return runScenario(undisturbed(scenario, catalogue), catalogue, {control}).metrics.harmed() > 0;
}

// The change, if it lets the finding's scenario run without its harm.
std::optional<Repair> repairBy(const DesignChange& change, const Finding& finding,
                               const Catalogue& catalogue, const Control& control) {
  Repair repair{change, change.appliedTo(finding.scenario, catalogue)};
  Scenario& scenario = repair.scenario;
  if (!conflictsIn(scenario, catalogue).empty()) return std::nullopt;
  const RunResult result = runScenario(scenario, catalogue, {control});
  if (result.metrics.outcomes[finding.outcome].count > 0) return std::nullopt;
  // A timeout too short for any answer prevents every false failure, but mends nothing.
  if (isHarmedAlone(scenario, catalogue, control) &&
      !isHarmedAlone(finding.scenario, catalogue, control))
    return std::nullopt;

  std::vector<Fields>& faults = scenario.lists[ListKind::fault];
  for (std::size_t i = faults.size(); i-- > 0;) {
    if (std::ranges::count(result.unfiredFaults, entryKey(settings::fault::kPoint, i),
                           &Problem::key) > 0)
      faults.erase(faults.begin() + static_cast<std::ptrdiff_t>(i));
  }
  repair.outcome = result.metrics.worstOutcome();
  const auto count = static_cast<double>(result.metrics.outcomes[repair.outcome].count);
  scenario.goals = {{"outcomes." + std::string(describe(repair.outcome).name), count, count}};
  scenario.values.set(settings::kTitle, repair.title(finding).english());
  return repair;
}

void searchRepaired(Repair& repair, const Finding& finding, const SearchResult& before,
                    const Catalogue& catalogue, const Control& control) {
  SearchOptions options{.faults = 1, .jobs = Jobs{1}, .control = control};
  SearchResult after = searchDesign(repair.scenario, catalogue, options);
  repair.cutShort = after.cutShort;
  for (const Finding& harm : after.found) {
    if (harm.outcome != finding.outcome && before.finding(harm.outcome) == nullptr)
      repair.newHarms.push_back(harm);
  }
  if (after.finding(finding.outcome) == nullptr && finding.disturbances.size() > 1) {
    options.faults = static_cast<int>(finding.disturbances.size());
    options.maxRuns = kMostRunsForOtherWay;
    for (const Disturbance& each : finding.disturbances) options.kinds.insert(each.kind);
    options.enough.insert(finding.outcome);
    after = searchDesign(repair.scenario, catalogue, options);
  }
  repair.cutShort = std::max(repair.cutShort, after.cutShort);
  repair.faultsChecked = std::max(1, after.faultsCovered);
  if (const Finding* again = after.finding(finding.outcome)) repair.otherWay = *again;
}

// The first of the group that leaves no other way to the harm, or else the first that helps.
std::optional<Repair> bestRepairAmong(const std::vector<DesignChange>& group,
                                      const Finding& finding, const SearchResult& before,
                                      const Catalogue& catalogue, const Control& control) {
  std::optional<Repair> first;
  for (const DesignChange& change : group) {
    try {
      std::optional<Repair> repair = repairBy(change, finding, catalogue, control);
      if (!repair) continue;
      searchRepaired(*repair, finding, before, catalogue, control);
      if (!repair->otherWay) return repair;
      if (!first) first = std::move(repair);
    } catch (const LimitPassed&) {
      continue;  // A change that makes a run go on without end repairs nothing.
    } catch (const BadInput&) {
      continue;
    }
  }
  return first;
}

auto drawbacksOf(const Repair& repair) {
  const Outcome worstNew =
      repair.newHarms.empty() ? Outcome::correct : repair.newHarms.front().outcome;
  return std::tuple(corruptsData(std::max(worstNew, repair.outcome)), repair.otherWay.has_value(),
                    repair.outcome, worstNew, repair.newHarms.size());
}

}  // namespace

Text Repair::title(const Finding& repaired) const {
  return Text::tr("%1: %2").arg(change.label).arg(repaired.cause);
}

Text Repair::whatRemains() const {
  if (otherWay) return Text::tr("The harm comes back when %1.").arg(otherWay->cause);
  Text none = faultsChecked == 1
                  ? Text::tr("No single fault brings the harm back.")
                  : Text::tr("No single fault brings the harm back, nor do %1 of these kinds.")
                        .arg(faultsChecked);
  if (cutShort == 0) return none;
  return sentences({none, Text::tr("Runs cut short, with no outcome: %1.").arg(cutShort)});
}

std::vector<Repair> findRepairs(const Finding& finding, const Catalogue& catalogue, Jobs jobs,
                                const Control& control) {
  const Control quiet = control.withoutProgress();
  const SearchResult before =
      searchDesign(finding.scenario, catalogue, {.faults = 1, .jobs = jobs, .control = quiet});
  const ChangeGroups groups = changesOf(before.base, catalogue);
  std::vector<std::optional<Repair>> best(groups.size());
  forEachIndex(groups.size(), jobs, control, [&](std::size_t i) {
    best[i] = bestRepairAmong(groups[i], finding, before, catalogue, quiet);
  });
  std::vector<Repair> repairs;
  for (std::optional<Repair>& each : best) {
    if (each) repairs.push_back(std::move(*each));
  }
  std::ranges::stable_sort(repairs, {}, drawbacksOf);
  return repairs;
}

}  // namespace idemsim

#include "simulation/search/repairs.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>

#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/validation.h"
#include "simulation/search/repair_candidates.h"

namespace idemsim {
namespace {

// Each costs a search as large as the first.
constexpr std::size_t kMostChangesChecked = 8;
constexpr std::size_t kMostAmountsChecked = 2;
constexpr std::int64_t kMostRunsForRepair = 500'000;

std::vector<DesignChange> bestFew(std::vector<DesignChange> changes) {
  std::size_t amounts = 0;
  std::size_t others = 0;
  std::vector<DesignChange> few;
  for (DesignChange& change : changes) {
    if (change.isAmount ? ++amounts <= kMostAmountsChecked : ++others <= kMostChangesChecked)
      few.push_back(std::move(change));
  }
  return few;
}

// Returns whether a fault has lost its point, which the first run no longer reaches.
bool runExample(Repair& repair, const Finding& finding, const Catalogue& catalogue,
                const Control& control) {
  Scenario& scenario = repair.scenario = repair.change.appliedTo(finding.scenario, catalogue);
  const RunResult result = runScenario(scenario, catalogue, {control});
  bool lostItsPoint = false;
  std::vector<Fields>& faults = scenario.lists[ListKind::fault];
  for (std::size_t i = faults.size(); i-- > 0;) {
    if (std::ranges::count(result.unfiredFaults, entryKey(settings::fault::kPoint, i),
                           &Problem::key) == 0)
      continue;
    lostItsPoint |= faults[i][settings::fault::kNth] == 1;
    faults.erase(faults.begin() + static_cast<std::ptrdiff_t>(i));
  }
  repair.outcome = result.metrics.worstOutcome();
  const auto count = static_cast<double>(result.metrics.outcomes[repair.outcome].count);
  scenario.goals = {{metricCounting(repair.outcome), count, count}};
  scenario.values.set(settings::kTitle, repair.title(finding).english());
  return lostItsPoint;
}

bool sharesAnEffect(const Way& one, const Way& other) {
  return std::ranges::find_first_of(one.effects, other.effects) != one.effects.end();
}

// The example's kinds of fault, or fewer, still do the harm: to one of the same effects, or to one
// that they used to spare. `known` starts with the example.
bool isSameHarmMoved(const Way& now, std::span<const Finding> known) {
  const Way& example = known.front().way;
  return std::ranges::includes(example.kinds, now.kinds) &&
         (sharesAnEffect(now, example) || std::ranges::none_of(known, [&](const Finding& each) {
            return each.way.kinds == now.kinds && sharesAnEffect(now, each.way);
          }));
}

std::set<std::string> effectsOf(std::span<const Finding> ways) {
  std::set<std::string> effects;
  for (const Finding& each : ways) effects.insert(each.way.effects.begin(), each.way.effects.end());
  return effects;
}

// The effects that the harm no longer reaches, unless it reaches others in their place.
std::vector<std::string> effectsSpared(std::span<const Finding> known,
                                       std::span<const Finding> left) {
  const std::set<std::string> before = effectsOf(known);
  const std::set<std::string> after = effectsOf(left);
  std::vector<std::string> spared;
  if (std::ranges::includes(before, after))
    std::ranges::set_difference(before, after, std::back_inserter(spared));
  return spared;
}

bool harmsDataAnew(const Repair& repair) {
  return std::ranges::any_of(repair.newHarms, corruptsData, &Finding::outcome);
}

std::int64_t harmedOrCorrupted(const OutcomeCounts& counts, Outcome harm) {
  std::int64_t total = 0;
  for (const Outcome each : kOutcomes)
    total += each == harm || corruptsData(each) ? counts[each] : 0;
  return total;
}

class Checking {
 public:
  Checking(const SearchResult& before, Outcome harm, const Catalogue& catalogue, Jobs jobs,
           const Control& control)
      : before_(before),
        finding_(*before.finding(harm)),
        catalogue_(catalogue),
        jobs_(jobs),
        unchanged_(before.base, catalogue, control) {
    if (!hasTraffic(before.given) || !conflictsIn(before.given, catalogue).empty()) return;
    try {
      traffic_ = outcomesOfTraffic(before.given, catalogue, control);
    } catch (const LimitPassed&) {
      return;  // There is nothing to compare with.
    }
  }

  // The lower, the better. Of two that search cannot tell apart, a look-up is the one that races.
  using Rank = std::tuple<bool, std::int64_t, int, std::size_t, Outcome, std::ptrdiff_t, Outcome,
                          std::size_t, bool>;

  std::optional<std::pair<Rank, Repair>> check(const DesignChange& change,
                                               const Control& control) const {
    const Outcome harm = finding_.outcome;
    Repair repair{change};
    const bool lostItsPoint = runExample(repair, finding_, catalogue_, control.withoutProgress());
    if (traffic_) {
      repair.traffic = {*traffic_, outcomesOfTraffic(change.appliedTo(before_.given, catalogue_),
                                                     catalogue_, control.withoutProgress())};
      if (repair.traffic->isWorse(harm)) return std::nullopt;
    }
    const int faults =
        std::max(before_.faultsCovered, static_cast<int>(finding_.disturbances.size()));
    const SearchResult after =
        searchChanged(before_, change, catalogue_, {faults, kMostRunsForRepair, jobs_, control});
    for (const Finding& way : after.ways) {
      if (isEasierThanBefore(way, before_, harm)) return std::nullopt;
    }
    noteWhatIsLeft(repair, after);
    if (!corruptsData(harm) && harmsDataAnew(repair)) return std::nullopt;
    // A longer TTL at least makes the harm rarer. A new design must do more than move it.
    const bool isIdle = !change.isAmount && repair.waysLeft >= repair.waysBefore;
    if (repair.onlyMoves && (lostItsPoint || isIdle)) return std::nullopt;
    const int fewestFaults = repair.otherWay
                                 ? static_cast<int>(after.finding(harm)->disturbances.size())
                                 : kMostFaults + 1;
    const Rank rank{repair.onlyMoves,
                    repair.traffic ? harmedOrCorrupted(repair.traffic->after, harm) : 0,
                    -fewestFaults,
                    repair.waysLeft,
                    repair.outcome,
                    std::ranges::count_if(after.ways, corruptsData, &Finding::outcome),
                    repair.newHarms.empty() ? Outcome::correct : repair.newHarms.front().outcome,
                    after.ways.size(),
                    change.name().find("select_first.enabled=true") != std::string::npos};
    return std::pair(rank, std::move(repair));
  }

 private:
  void noteWhatIsLeft(Repair& repair, const SearchResult& after) const {
    const std::span<const Finding> left = after.waysTo(finding_.outcome);
    const std::span<const Finding> known = before_.waysTo(finding_.outcome);
    repair.waysBefore = known.size();
    repair.waysLeft = left.size();
    repair.faultsChecked = after.faultsCovered;
    repair.cutShort = after.cutShort;
    const auto moved = std::ranges::find_if(
        left, [&](const Finding& each) { return isSameHarmMoved(each.way, known); });
    if (!left.empty()) {
      repair.spared = effectsSpared(known, left);
      repair.onlyMoves = moved != left.end() && repair.spared.empty();
      // A way that takes hours must not stand in for one that takes none.
      const bool isAsNear =
          repair.onlyMoves && classOfWait(moved->wait()) <= classOfWait(left.front().wait());
      repair.otherWay = isAsNear ? *moved : left.front();
    }
    repair.mayBeHidden = finding_.outcome == Outcome::partial && after.hidesPartial;
    for (const Finding& first : after.found) {
      const Finding* old = before_.finding(first.outcome);
      if (old == nullptr || old->disturbances.size() > first.disturbances.size()) {
        repair.newHarms.push_back(first);
      } else if (first.outcome != finding_.outcome && corruptsData(first.outcome)) {
        const std::span<const Finding> ways = after.waysTo(first.outcome);
        const auto opened =
            std::ranges::find_if(ways, [&](const Finding& each) { return isOpenedByChange(each); });
        if (opened != ways.end()) repair.newHarms.push_back(*opened);
      }
    }
  }

  bool isOpenedByChange(const Finding& way) const {
    // What strikes by the clock meets another step in each design, so only faults are compared.
    if (!std::ranges::all_of(way.disturbances, &Disturbance::isFault) ||
        std::ranges::count(before_.ways, way.way, &Finding::way) > 0)
      return false;
    const std::optional<Disturbances> faults = disturbancesOn(unchanged_, way, catalogue_);
    if (!faults) return true;
    const Attempt then = unchanged_.attempt(*faults);
    return !then.cutShort && then.worst < way.outcome;
  }

  const SearchResult& before_;
  const Finding& finding_;
  const Catalogue& catalogue_;
  Jobs jobs_;
  SearchSpace unchanged_;
  std::optional<OutcomeCounts> traffic_;
};

// Whether the whole holds the part's changes and more, and is no better for it.
bool addsNothingTo(const Repair& whole, const Repair& part, Outcome harm) {
  const std::vector<std::string>& all = whole.change.assignments;
  const auto isHeld = [&](const std::string& each) { return std::ranges::count(all, each) > 0; };
  const auto harmed = [&](const Repair& repair) {
    return repair.traffic ? harmedOrCorrupted(repair.traffic->after, harm) : 0;
  };
  return all.size() > part.change.assignments.size() &&
         std::ranges::all_of(part.change.assignments, isHeld) && whole.waysLeft >= part.waysLeft &&
         whole.outcome >= part.outcome && harmed(whole) >= harmed(part);
}

// Whether it trades the harm for another to the data, where the other repair does as much for free.
bool paysNeedlessly(const Repair& repair, const Repair& other) {
  return harmsDataAnew(repair) && !harmsDataAnew(other) && other.waysLeft <= repair.waysLeft;
}

std::vector<Repair> repairsAfter(const SearchResult& before, Outcome harm,
                                 const Catalogue& catalogue, Jobs jobs, const Control& control) {
  const std::vector<DesignChange> changes =
      bestFew(repairCandidates(before, harm, catalogue, jobs, control));
  if (changes.empty()) return {};
  const Checking checking(before, harm, catalogue, jobs, control.withoutProgress());
  std::vector<std::pair<Checking::Rank, Repair>> ranked;
  for (std::size_t i = 0; i < changes.size(); ++i) {
    control.report(static_cast<double>(i) / static_cast<double>(changes.size()));
    try {
      if (auto checked = checking.check(changes[i], control.withoutProgress()))
        ranked.push_back(std::move(*checked));
    } catch (const LimitPassed&) {
      continue;  // A change that makes a run go on without end repairs nothing.
    } catch (const BadInput&) {
      continue;  // Nor does one that a handler's code was not written for.
    }
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
  std::vector<Repair> repairs;
  for (const std::pair<Checking::Rank, Repair>& each : ranked) {
    const auto isEnough = [&](const auto& other) {
      return addsNothingTo(each.second, other.second, harm) ||
             paysNeedlessly(each.second, other.second);
    };
    if (std::ranges::none_of(ranked, isEnough)) repairs.push_back(each.second);
  }
  return repairs;
}

}  // namespace

Text Repair::title(const Finding& repaired) const {
  return Text::tr("%1: %2").arg(change.label).arg(repaired.cause);
}

Text Repair::whatRemains() const {
  if (otherWay) {
    Text back = onlyMoves ? Text::tr("This only moves the harm: it comes back when %1.")
                          : Text::tr("The harm comes back when %1.");
    back = back.arg(otherWay->cause);
    if (!spared.empty()) {
      std::vector<Text> names;
      std::ranges::transform(spared, std::back_inserter(names), Text::verbatim);
      back = Text::tr("It no longer harms %1. What is left: %2")
                 .arg(commaList(names))
                 .arg(otherWay->summary());
    }
    return sentences({back, Text::tr("Ways to it: %1 → %2.").arg(waysBefore).arg(waysLeft)});
  }
  Text none =
      faultsChecked == 1
          ? Text::tr("No single fault brings the harm back.")
          : Text::tr("The harm does not come back with up to %1 faults.").arg(faultsChecked);
  if (mayBeHidden)
    none = sentences({none, Text::tr("Some duplicated intents also lack an effect.")});
  if (cutShort == 0) return none;
  return sentences({none, Text::tr("Runs cut short, with no outcome: %1.").arg(cutShort)});
}

std::vector<Repair> findRepairs(const SearchResult& result, Outcome harm,
                                const Catalogue& catalogue, Jobs jobs, const Control& control) {
  if (result.finding(harm) == nullptr) return {};
  if (result.faultsCovered > 0) return repairsAfter(result, harm, catalogue, jobs, control);
  const SearchResult singles = searchChanged(
      result, {}, catalogue, {.faults = 1, .jobs = jobs, .control = control.withoutProgress()});
  return repairsAfter(singles, harm, catalogue, jobs, control);
}

Text limitsOfRepairs(const Scenario& design) {
  if (!hasCode(design)) return {};
  return Text::tr(
      "Only settings and parameters are tried. The real repair may be a change to the code.");
}

Text noRepairFound() {
  return Text::tr("No one or two changes were found that mend this and make nothing worse.");
}

}  // namespace idemsim

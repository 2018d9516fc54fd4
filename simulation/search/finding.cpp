#include "simulation/search/finding.h"

#include <algorithm>
#include <map>
#include <set>

#include "simulation/kernel/quantities.h"

namespace idemsim {
namespace {

bool hasOneTooMany(const SearchSpace& space, const Disturbances& disturbances, Outcome outcome,
                   Workbench& bench) {
  for (std::ptrdiff_t i = 0; i < std::ssize(disturbances); ++i) {
    Disturbances fewer = disturbances;
    fewer.erase(fewer.begin() + i);
    if (space.attempt(fewer, bench).reached.contains(outcome)) return true;
  }
  return false;
}

// From the first click, the plainest first: "after 100 ms" reads better than "after 103.5 ms".
std::vector<Duration> plainerOffsets(const Disturbance& disturbance, const Scenario& base) {
  std::vector<Duration> offsets;
  if (disturbance.isCaller())
    offsets.push_back(base[settings::client::kClickGap].figure(Delay::Figure::value));
  const Duration exact = disturbance.at - firstClickOf(base);
  for (const Duration unit : {1_h, 1_min, 1_s, 100_ms, 10_ms, 1_ms}) {
    const Duration below = unit * (exact.micros() / unit.micros());
    if (below.isZero() && unit > 1_ms) continue;
    if (!below.isZero()) offsets.push_back(below);
    if (below + unit <= kLongestDuration) offsets.push_back(below + unit);
  }
  return offsets;
}

// Returns what came of them, which is the same before and after.
Attempt roundMoments(const SearchSpace& space, Disturbances& disturbances, Outcome outcome) {
  Workbench bench;
  const Attempt before = space.attempt(disturbances, bench);
  const bool wasSmallest = !hasOneTooMany(space, disturbances, outcome, bench);
  for (Disturbance& each : disturbances) {
    if (each.isFault() || each.isSetting()) continue;
    const Instant exact = each.at;
    for (const Duration offset : plainerOffsets(each, space.base())) {
      if (each.isCaller() && offset > space.horizon()) continue;
      each.at = space.firstClick() + offset;
      if (space.attempt(disturbances, bench) == before &&
          !(wasSmallest && hasOneTooMany(space, disturbances, outcome, bench)))
        break;
      each.at = exact;
    }
  }
  return before;
}

void markFault(Disturbance& fault, const std::vector<Event>& events, std::set<MarkedLine>& marks) {
  std::map<Author, LineNumber> lastLines;
  for (const Event& event : events) {
    const auto* step = event.as<event::StepStarted>();
    if (step != nullptr && step->line != LineNumber::none)
      lastLines[{event.intent, event.actor}] = step->line;
    const auto* struck = event.as<event::Struck>();
    if (struck == nullptr || event.intent != fault.intent || struck->point != fault.point ||
        struck->nth != fault.nth || struck->kind != fault.fault)
      continue;
    fault.line = struck->line;
    if (fault.fault == FaultKind::crash || fault.fault == FaultKind::pause)
      fault.lineBefore = lastLines[{event.intent, event.actor}];
    marks.insert({{event.actor.role, fault.line}, {event.actor.role, fault.lineBefore}});
  }
}

void markLines(Finding& finding, const SearchSpace& space) {
  Workbench bench;
  const std::vector<Event> events = space.eventsOf(finding.disturbances, bench);
  std::set<MarkedLine> marks;
  for (Disturbance& each : finding.disturbances) {
    if (each.isFault()) markFault(each, events, marks);
  }
  std::optional<MarkedLine> deciding;
  for (const Event& event : events) {
    const auto* judged = event.as<event::Judged>();
    if (judged == nullptr || judged->line == LineNumber::none || event.intent != finding.intent ||
        !(bearsOn(judged->verdict, finding.outcome) ||
          (finding.outcome == Outcome::lost && finding.blame.empty() && judged->promisesEarly())))
      continue;
    if (!deciding || judged->verdict == Verdict::leaked)
      deciding = {event.actor.role, judged->line};
  }
  if (deciding) {
    marks.insert(*deciding);
    if (finding.blame.empty()) finding.blame = Text::tr("counted as done too early");
    finding.blame = Text::tr("%1 at line %2").arg(finding.blame).arg(indexOf(deciding->line));
  }
  std::ranges::copy_if(marks, std::back_inserter(finding.lines),
                       [](const MarkedLine& mark) { return mark.line != LineNumber::none; });
}

}  // namespace

Text Finding::title() const { return Text::tr("%1: %2").arg(describe(outcome).label).arg(cause); }

Text Finding::condition() const {
  return disturbances.empty() ? Text::tr("Even with no fault.") : Text::tr("When %1.").arg(cause);
}

Text Finding::size() const {
  return disturbances.size() == 1 ? Text::tr("1 fault")
                                  : Text::tr("%1 faults").arg(disturbances.size());
}

Text Finding::summary() const {
  const Text details = blame.empty() ? size() : Text::tr("%1; %2").arg(size()).arg(blame);
  return Text::tr("When %1 (%2).").arg(cause).arg(details);
}

Finding findingOf(const SearchSpace& space, const Catalogue& catalogue, Disturbances disturbances,
                  Outcome outcome) {
  const Blame blame = roundMoments(space, disturbances, outcome).blames[outcome];
  Finding finding{outcome, disturbances, describe(disturbances, space.base(), catalogue),
                  disturbed(space.base(), disturbances, catalogue)};
  finding.way = Way(outcome, disturbances, blame, space.legend());
  finding.blame = describe(outcome, blame, space.legend());
  Scenario& scenario = finding.scenario;
  const Tally tally = runScenario(scenario, catalogue).metrics.outcomes[outcome];
  finding.intent = tally.example;
  if (space.legend().codeLayer) {
    markLines(finding, space);
    finding.cause = describe(finding.disturbances, space.base(), catalogue);
  }
  const auto count = static_cast<double>(tally.count);
  scenario.goals = {{metricCounting(outcome), count, count}};
  if (const std::string design = scenario[settings::kTitle]; !design.empty())
    scenario.values.set(settings::kNotes, "Design: " + design);
  scenario.values.set(settings::kTitle, finding.title().english());
  return finding;
}

std::optional<Disturbances> disturbancesOn(const SearchSpace& space, const Finding& finding,
                                           const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(finding.scenario);
  Disturbances moved = finding.disturbances;
  for (Disturbance& each : moved) {
    if (!each.isFault()) continue;
    const std::optional<PointId> point = space.legend().pointNamed(whole.point(each.point).name);
    if (!point) return std::nullopt;
    each.point = *point;
  }
  return moved;
}

std::string metricCounting(Outcome outcome) {
  return "outcomes." + std::string(describe(outcome).name);
}

}  // namespace idemsim

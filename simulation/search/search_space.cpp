#include "simulation/search/search_space.h"

#include <algorithm>
#include <iterator>

#include "simulation/plan/compile.h"

namespace idemsim {
namespace {

// A pause of a day under a lock that is polled or renewed would otherwise take most of the time.
constexpr std::int64_t kLeastEventLimit = 2000;
constexpr std::int64_t kEventsPerUndisturbedEvent = 10;

// Two faults of one kind on one occasion are one fault, but for copies, which add up.
bool repeatsFault(const Disturbance& next, const Disturbances& chosen) {
  if (!next.isFault() || next.fault == FaultKind::duplicate) return false;
  return std::ranges::any_of(chosen, [&](const Disturbance& each) {
    return each.isFault() && each.fault == next.fault && each.point == next.point &&
           each.intent == next.intent && each.nth == next.nth;
  });
}

}  // namespace

Blame::Blame(const IntentSummary& summary) : cause(summary.cause), layer(summary.layer) {
  if (summary.outcome == Outcome::duplicated) effects = summary.duplicated;
  if (summary.outcome == Outcome::partial) effects = summary.missing;
}

std::uint64_t fingerprintOf(std::span<const Disturbance> disturbances) {
  std::uint64_t sum = 0;
  for (const Disturbance& each : disturbances) {
    const std::uint64_t what = indexOf(each.kind) | indexOf(each.fault) << 8U |
                               indexOf(each.incident) << 16U | indexOf(each.pod) << 24U |
                               indexOf(each.point) << 40U;
    const std::uint64_t when = each.isFault()
                                   ? std::uint64_t{indexOf(each.intent)} << 32U | each.nth
                                   : static_cast<std::uint64_t>(each.at.micros());
    std::uint64_t hash = 0;
    for (const std::uint64_t part : {what, when, static_cast<std::uint64_t>(each.length.micros())})
      hash = scramble(hash + part + 1);
    sum += hash;
  }
  return sum;
}

SearchSpace::SearchSpace(const Scenario& scenario, const Catalogue& catalogue,
                         const Control& control, EnumSet<DisturbanceKind> kinds, Duration horizon)
    : catalogue_(catalogue),
      control_(control.withoutProgress()),
      kinds_(kinds),
      horizon_(horizon),
      base_(undisturbed(scenario, catalogue)),
      firstClick_(firstClickOf(base_)),
      plan_(compile(base_, catalogue)),
      baseEvents_([this] {
        Workbench bench;
        return eventsOf({}, bench);
      }()),
      candidates_(base_, catalogue, *plan_.legend, baseEvents_, horizon) {
  const std::int64_t enough = std::max<std::int64_t>(
      kLeastEventLimit, kEventsPerUndisturbedEvent * std::ssize(baseEvents_));
  plan_.rules.limits.eventsPerIntent = std::min(eventLimit(), enough);
  if (plan_.hasCode) learnTimersOfCode();
}

// Code may work a TTL out, and some only on the way to handling a fault.
void SearchSpace::learnTimersOfCode() {
  Workbench bench;
  std::set<Duration> timers;
  run({}, bench, {.control = control_, .timers = &timers});
  for (const Disturbance& each : next({}, bench)) {
    try {
      run({each}, bench, {.control = control_, .timers = &timers});
    } catch (const ScriptStopped&) {
      throw;
    } catch (const LimitPassed&) {
      continue;  // Counted as cut short when it is attempted.
    }
  }
  candidates_.addTimers(timers);
}

const Plan& SearchSpace::planFor(const Disturbances& disturbances) const {
  if (std::ranges::none_of(disturbances, &Disturbance::isSetting)) return plan_;
  Disturbances worsened;
  std::ranges::copy_if(disturbances, std::back_inserter(worsened), &Disturbance::isSetting);
  const std::uint64_t fingerprint = fingerprintOf(worsened);
  const std::scoped_lock alone(otherPlansMutex_);
  auto found = otherPlans_.find(fingerprint);
  if (found == otherPlans_.end()) {
    Plan plan = compile(disturbed(base_, worsened, catalogue_), catalogue_);
    plan.rules.limits = plan_.rules.limits;
    found = otherPlans_.emplace(fingerprint, std::move(plan)).first;
  }
  return found->second;
}

const Metrics& SearchSpace::run(const Disturbances& disturbances, Workbench& bench,
                                const RunOptions& options) const {
  bench.script = plan_.script;
  disturb(bench.script, disturbances, firstClick_);
  return bench.runner.run(planFor(disturbances), bench.script, plan_.seed, options);
}

std::vector<Event> SearchSpace::eventsOf(const Disturbances& disturbances, Workbench& bench) const {
  std::vector<Event> all;
  run(disturbances, bench,
      {.control = control_,
       .traces = [](IntentId) { return true; },
       .onIntent =
           [&](const IntentSummary&, std::vector<Event>& events) {
             std::ranges::move(events, std::back_inserter(all));
             return Proceed::yes;
           }});
  std::ranges::sort(all, {}, [](const Event& event) { return std::pair(event.at, event.order); });
  return all;
}

Proceed SearchSpace::forEach(int size, const Visit& visit) const {
  Walk walk{static_cast<std::size_t>(size), visit};
  return extend(walk);
}

// Disturbances are added in time order, so each is placed in the run that the earlier ones made.
Disturbances SearchSpace::next(const Disturbances& chosen, Workbench& bench) const {
  Disturbances candidates;
  try {
    candidates = candidates_.within(eventsOf(chosen, bench), chosen);
  } catch (const ScriptStopped&) {
    throw;
  } catch (const LimitPassed&) {
    return {};  // Counted as cut short when it was itself attempted.
  }
  Instant begun;
  for (const Disturbance& each : chosen) begun = std::max(begun, each.at);
  std::erase_if(candidates, [&](const Disturbance& each) {
    return (!kinds_.empty() && !kinds_.contains(each.kind)) || candidates_.feltAt(each) < begun ||
           repeatsFault(each, chosen);
  });
  return candidates;
}

Proceed SearchSpace::extend(Walk& walk) const {
  if (walk.chosen.size() == walk.size) return walk.visit(walk.chosen);
  const std::uint64_t earlier = fingerprintOf(walk.chosen);
  for (const Disturbance& each : next(walk.chosen, walk.bench)) {
    walk.chosen.push_back(each);
    // What overlaps in time is also reached in another order.
    const bool fresh = walk.seen.insert(earlier + fingerprintOf({&each, 1}));
    if (fresh && extend(walk) == Proceed::no) return Proceed::no;
    walk.chosen.pop_back();
  }
  return Proceed::yes;
}

Attempt SearchSpace::attempt(const Disturbances& disturbances) const {
  Workbench bench;
  return attempt(disturbances, bench);
}

Attempt SearchSpace::attempt(const Disturbances& disturbances, Workbench& bench) const {
  try {
    Attempt attempt;
    const auto note = [&attempt](const IntentSummary& summary, std::vector<Event>& /*events*/) {
      if (!attempt.reached.contains(summary.outcome))
        attempt.blames[summary.outcome] = Blame(summary);
      attempt.reached.insert(summary.outcome);
      attempt.hidesPartial |= !summary.duplicated.empty() && !summary.missing.empty();
      return Proceed::yes;
    };
    const Metrics& metrics = run(
        disturbances, bench, {.control = plan_.hasCode ? control_ : Control{}, .onIntent = note});
    attempt.worst = metrics.worstOutcome();
    for (const Counter counter :
         {Counter::requests, Counter::executions, Counter::cache_calls, Counter::database_calls})
      attempt.activity += metrics.counts[counter].count;
    return attempt;
  } catch (const ScriptStopped&) {
    throw;
  } catch (const LimitPassed&) {
    return {.cutShort = true};
  }
}

Plainness::Plainness(const Disturbances& disturbances, const Attempt& attempt, Instant firstClick)
    : wait(classOfWait(longestWait(disturbances, firstClick))), activity(attempt.activity) {
  for (const Disturbance& each : disturbances) {
    // Slow work is more familiar than a pause, though both are stalls.
    rarity += 2 * indexOf(each.kind) + (each.fault == FaultKind::pause ? 1 : 0);
    length = length + each.length;
  }
}

}  // namespace idemsim

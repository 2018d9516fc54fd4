#include "simulation/search/candidates.h"

#include <algorithm>
#include <set>

#include "simulation/kernel/quantities.h"
#include "simulation/language/survey.h"
#include "simulation/plan/backoff.h"
#include "simulation/scenario/outline.h"

namespace idemsim {
namespace {

// How long after the last step of a run something is still tried.
constexpr Duration kAfterLastStep = 500_ms;
// A failover is tried that loses the last change of the cache, the last two, and so on.
constexpr std::size_t kMostChangesLost = 3;

template <class T>
std::vector<T> sortedOnce(std::vector<T> values) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

Instant midway(Instant from, Instant to) { return from + (to - from) / 2; }

std::optional<Duration> replicaLagOf(const Scenario& base) {
  if (base[settings::database::kReads] == ReadsFrom::primary) return std::nullopt;
  return base[settings::database::kReplicaLag].figure(Delay::Figure::value);
}

void addLengthsAround(Duration timer, std::vector<Duration>& lengths) {
  const Duration margin = std::max(timer / 10, 1_us);
  for (const Duration length : {timer - margin, timer + margin}) {
    if (!length.isZero()) lengths.push_back(std::min(length, kLongestDuration));
  }
}

// Between this moment and the next mark.
Instant soonAfter(Instant moment, const std::vector<Instant>& marks) {
  const auto next = std::ranges::upper_bound(marks, moment);
  const Instant latest = moment + kAfterLastStep;
  return next == marks.end() ? latest : std::min(latest, midway(moment, *next + 1_us));
}

void addRebalances(const std::vector<Event>& events, const std::vector<Instant>& marks,
                   Disturbances& out) {
  const auto stored = std::ranges::find_if(
      events, [](const Event& event) { return event.as<event::MessageChanged>() != nullptr; });
  if (stored == events.end()) return;
  for (const Instant mark : marks) {
    if (mark < stored->at || mark > events.back().at) continue;
    out.push_back({.kind = DisturbanceKind::rebalance,
                   .at = soonAfter(mark, marks),
                   .incident = IncidentKind::rebalance});
  }
}

}  // namespace

std::vector<Duration> tellingLengths(const Scenario& base, const Catalogue& catalogue) {
  std::vector<Duration> timers = catalogue.timers(base);
  const std::vector<Duration> schedule = base[settings::client::kSchedule];
  timers.push_back(base[settings::client::kTimeout] +
                   (schedule.empty() ? base[settings::client::kBackoff] : schedule.front()));
  if (const std::optional<Duration> lag = replicaLagOf(base)) timers.push_back(*lag);
  std::vector<Duration> lengths;
  for (const Duration timer : timers) addLengthsAround(timer, lengths);
  // Every retry may wait behind one uncommitted row, which no timer ends.
  if (hasStep(outlineOf(base, catalogue).service, StepKind::transaction) ||
      surveyOf(base[settings::service::kCode]).has(Verb::transaction)) {
    const Duration patience = patienceOfCaller(base);
    lengths.push_back(std::min(patience + patience / 10, kLongestDuration));
  }
  return sortedOnce(std::move(lengths));
}

Candidates::Candidates(const Scenario& base, const Catalogue& catalogue, const Legend& legend,
                       const std::vector<Event>& events, Duration horizon)
    : legend_(legend),
      hasPages_(!base.isOn(settings::scheduler::kPart)),
      rebalances_(canRebalance(base)),
      kills_(legend.pods > 1 || legend.keepsKeysIn(StoreId::memory)),
      isSticky_(legend.keepsKeysIn(StoreId::memory) && legend.pods > 1 &&
                base[settings::service::kRouting] == Routing::sticky),
      lag_(replicaLagOf(base)),
      firstClick_(firstClickOf(base)),
      horizon_(horizon),
      hair_(1_ms),
      lengths_(tellingLengths(base, catalogue)) {
  // The horizon may lie between a timer and the length just past it.
  for (Duration& length : lengths_) length = std::min(length, horizon);
  copyGaps_ = lengths_ = sortedOnce(std::move(lengths_));
  const auto landing = std::ranges::find_if(
      events, [](const Event& event) { return event.as<event::StepLanded>() != nullptr; });
  if (landing != events.end()) lead_ = landing->at - firstClick_;
  const std::vector<Instant> marks = marksOf(events, lag_.value_or(Duration()));
  for (std::size_t i = 1; i < marks.size(); ++i)
    hair_ = std::min(hair_, std::max((marks[i] - marks[i - 1]) / 2, 1_us));
  copyGaps_.push_back(hair_);
  copyGaps_.push_back(base[settings::service::kWork].figure(Delay::Figure::value) / 2);
  copyGaps_ = sortedOnce(std::move(copyGaps_));
}

void Candidates::addTimers(const std::set<Duration>& timers) {
  constexpr std::size_t kMostAdded = 12;
  std::vector<Duration> fresh;
  for (const Duration timer : timers) {
    // One length just past it serves all that are as near.
    const auto past = std::ranges::upper_bound(lengths_, timer);
    const bool isServed = past != lengths_.end() && *past <= timer + timer / 8;
    if (!isServed && (fresh.empty() || timer > fresh.back() + fresh.back() / 16))
      fresh.push_back(timer);
  }
  std::vector<Duration> added;
  const std::size_t count = std::min(fresh.size(), kMostAdded);
  for (std::size_t i = 0; i < count; ++i)
    addLengthsAround(fresh[i * (fresh.size() - 1) / std::max<std::size_t>(count - 1, 1)], added);
  for (std::vector<Duration>* lengths : {&lengths_, &copyGaps_}) {
    for (const Duration length : added) lengths->push_back(std::min(length, horizon_));
    *lengths = sortedOnce(std::move(*lengths));
  }
}

// The moments at which what others can see changes: steps, effects and acks land, the replica
// catches up, keys reach deadlines.
std::vector<Instant> Candidates::marksOf(const std::vector<Event>& events, Duration lag) const {
  std::vector<Instant> marks;
  std::vector<std::pair<Key, Instant>> alive;
  for (const Event& event : events) {
    const auto* landed = event.as<event::StepLanded>();
    if (landed != nullptr || event.as<event::MessageChanged>() != nullptr ||
        event.as<event::Effect>() != nullptr)
      marks.push_back(event.at);
    if (lag_ && landed != nullptr && legend_.pointStores[landed->point] == StoreId::database &&
        legend_.points[landed->point].kind != PointKind::read)
      marks.push_back(event.at + lag);
    const auto* changed = event.as<event::KeyChanged>();
    if (changed == nullptr) continue;
    const KeyChange change = changed->change;
    std::erase_if(alive, [&](const auto& entry) { return entry.first == changed->key; });
    if (change == KeyChange::expired) marks.push_back(event.at);
    if (change == KeyChange::written || change == KeyChange::renewed ||
        change == KeyChange::restored)
      alive.emplace_back(changed->key, changed->deadline);
  }
  for (const auto& entry : alive) {
    if (entry.second != Instant::never()) marks.push_back(entry.second);
  }
  return sortedOnce(std::move(marks));
}

Disturbances Candidates::within(const std::vector<Event>& events,
                                const Disturbances& chosen) const {
  Disturbances out;
  for (const Event& event : events) {
    if (const auto* step = event.as<event::StepStarted>())
      addFaults(event, step->point, step->nth, out);
    const auto* sent = event.as<event::Sent>();
    if (sent != nullptr && !sent->lost && !sent->copy && !sent->reset)
      addFaults(event, sent->link, sent->nth, out);
  }
  const auto lagging = std::ranges::find(chosen, DisturbanceKind::stale_read, &Disturbance::kind);
  const std::vector<Instant> marks =
      marksOf(events, lagging != chosen.end() ? lagging->length : lag_.value_or(Duration()));
  addCallers(events, marks, out);
  addCacheIncidents(events, marks, out);
  if (rebalances_) addRebalances(events, marks, out);
  if (kills_) addKills(events, marks, out);
  addSettings(chosen, out);
  std::erase_if(out, [&](const Disturbance& each) {
    const bool fitsNoFile = !each.isFault() && each.at.sinceStart() > kLongestDuration;
    return fitsNoFile || (each.isCaller() ? each.at - firstClick_ : each.length) > horizon_;
  });
  return out;
}

Instant Candidates::feltAt(const Disturbance& disturbance) const {
  return disturbance.isCaller() ? disturbance.at + lead_ : disturbance.at;
}

void Candidates::addFaults(const Event& event, PointId point, std::uint32_t nth,
                           Disturbances& out) const {
  static const std::vector<Duration> kNoLength{Duration()};
  const PointKind pointKind = legend_.points[point].kind;
  for (const FaultKind fault : enumeratorsThrough<FaultKind::slow>()) {
    if (!canStrike(fault, pointKind)) continue;
    const std::vector<Duration>& timed = fault == FaultKind::duplicate ? copyGaps_ : lengths_;
    for (const Duration length : takesTime(fault) ? timed : kNoLength) {
      out.push_back(
          {kindOfFault(fault, pointKind), event.at, length, fault, point, event.intent, nth});
    }
  }
}

void Candidates::addCallers(const std::vector<Event>& events, const std::vector<Instant>& marks,
                            Disturbances& out) const {
  std::vector<Instant> landings;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    landings.push_back(i + 1 < marks.size() ? midway(marks[i], marks[i + 1])
                                            : marks[i] + kAfterLastStep);
  }
  std::set<Author> begun;
  for (const Event& event : events) {
    const bool lands =
        event.actor.role == Role::service && event.as<event::StepLanded>() != nullptr;
    if (lands && begun.insert({event.intent, event.actor}).second)
      landings.push_back(event.at + hair_);
  }
  for (const Duration length : lengths_) landings.push_back(firstClick_ + length + lead_);

  for (const Instant landing : sortedOnce(std::move(landings))) {
    if (landing < firstClick_ + lead_) continue;
    const Instant at = landing - lead_;
    if (hasPages_) out.push_back({DisturbanceKind::second_click, at});
    if (hasPages_) out.push_back({DisturbanceKind::reload, at});
    out.push_back({DisturbanceKind::neighbour, at});
  }
}

void Candidates::addCacheIncidents(const std::vector<Event>& events,
                                   const std::vector<Instant>& marks, Disturbances& out) const {
  std::vector<Instant> calls;
  std::vector<Instant> changes;
  for (const Event& event : events) {
    const auto* landed = event.as<event::StepLanded>();
    if (landed != nullptr && legend_.pointStores[landed->point] == StoreId::cache)
      calls.push_back(event.at);
    const auto* changed = event.as<event::KeyChanged>();
    if (changed != nullptr && changed->change <= KeyChange::deleted &&
        legend_.storeOf(changed->key) == StoreId::cache)
      changes.push_back(event.at);
  }
  changes = sortedOnce(std::move(changes));
  const auto add = [&](IncidentKind incident, Instant at, Duration length) {
    out.push_back({.kind = DisturbanceKind::cache_incident,
                   .at = at,
                   .length = length,
                   .incident = incident});
  };
  for (const Instant call : sortedOnce(calls)) {
    add(IncidentKind::cache_down, call, hair_);
    for (const Duration length : lengths_) add(IncidentKind::cache_down, call, length);
  }
  calls.insert(calls.end(), changes.begin(), changes.end());
  for (const Instant touched : sortedOnce(std::move(calls))) {
    const Instant at = soonAfter(touched, marks);
    auto change = std::ranges::lower_bound(changes, at);
    if (change != changes.begin()) add(IncidentKind::cache_wipe, at, {});
    for (std::size_t lost = 0; lost < kMostChangesLost && change != changes.begin(); ++lost)
      add(IncidentKind::cache_failover, at, at - *--change);
  }
}

// Each node, after each mark from when it first has an execution.
void Candidates::addKills(const std::vector<Event>& events, const std::vector<Instant>& marks,
                          Disturbances& out) const {
  std::set<Pod> used;
  for (const Event& event : events) {
    const auto* began = event.as<event::Began>();
    if (began == nullptr || !used.insert(began->pod).second) continue;
    std::vector<Instant> moments{soonAfter(event.at, marks)};
    for (const Instant mark : marks) {
      if (mark > event.at && mark <= events.back().at) moments.push_back(soonAfter(mark, marks));
    }
    for (const Instant at : moments) {
      out.push_back({.kind = DisturbanceKind::kill,
                     .at = at,
                     .incident = IncidentKind::kill,
                     .pod = legend_.pods > 1 ? began->pod : Pod::none});
    }
  }
}

void Candidates::addSettings(const Disturbances& chosen, Disturbances& out) const {
  const auto lacks = [&](DisturbanceKind kind) {
    return std::ranges::count(chosen, kind, &Disturbance::kind) == 0;
  };
  if (isSticky_ && lacks(DisturbanceKind::other_node)) out.push_back({DisturbanceKind::other_node});
  if (!lag_ || !lacks(DisturbanceKind::stale_read)) return;
  for (const Duration length : lengths_) {
    if (length > *lag_) out.push_back({.kind = DisturbanceKind::stale_read, .length = length});
  }
}

}  // namespace idemsim

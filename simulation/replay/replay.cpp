#include "simulation/replay/replay.h"

#include <algorithm>
#include <map>
#include <set>

#include "simulation/kernel/quantities.h"
#include "simulation/plan/compile.h"
#include "simulation/replay/layer_worth.h"

namespace idemsim {
namespace {

constexpr std::size_t kMostNeighbours = 3;
// Up to this many intents are all traced, so that any which shares a key is found.
constexpr std::int64_t kFewIntents = 12;

using Traces = std::map<IntentId, IntentTrace>;

// Order numbers count traced events, so only traces of one replay can be merged.
Traces traceIntents(const Plan& plan, const std::set<IntentId>& wanted, const Control& control) {
  Traces traces;
  const double share =
      static_cast<double>(indexOf(*wanted.rbegin())) / static_cast<double>(plan.legend->intents);
  std::size_t left = wanted.size();
  runPlan(
      plan,
      {.control = {control.stop, [&](double done) { control.report(std::min(1.0, done / share)); }},
       .traces =
           [&](IntentId id) {
             return id >= *wanted.begin() && id <= *wanted.rbegin() && wanted.contains(id);
           },
       .onIntent =
           [&](const IntentSummary& summary, std::vector<Event>& events) {
             if (events.empty()) return Proceed::yes;
             traces[summary.id] = {summary, std::move(events)};
             return --left > 0 ? Proceed::yes : Proceed::no;
           }});
  return traces;
}

std::set<Key> sharedKeys(const IntentTrace& trace) {
  std::set<Key> keys;
  for (const Event& event : trace.events) {
    if (const auto* judged = event.as<event::Judged>()) keys.insert(judged->key);
    if (const auto* row = event.as<event::RowChanged>()) keys.insert(row->key);
    const auto* step = event.as<event::StepLanded>();
    if (step != nullptr && step->key.isText()) keys.insert(step->key);
  }
  std::erase_if(keys, [](const Key& key) { return key.isNone() || key.isOwn(); });
  return keys;
}

std::set<IntentId> neighboursOf(const IntentTrace& focus, const Traces& known) {
  std::set<IntentId> found;
  const auto add = [&](IntentId id) {
    if (id != IntentId::none && id != focus.summary.id && found.size() < kMostNeighbours)
      found.insert(id);
  };
  for (const Event& event : focus.events) {
    add(event.intent);
    if (const auto* judged = event.as<event::Judged>()) add(judged->other.intent);
    if (const auto* changed = event.as<event::KeyChanged>()) add(changed->owner.intent);
    if (const auto* effect = event.as<event::Effect>()) add(effect->overNewer.intent);
  }
  const std::set<Key> keys = sharedKeys(focus);
  for (const auto& [id, trace] : known) {
    if (std::ranges::any_of(sharedKeys(trace), [&](const Key& key) { return keys.contains(key); }))
      add(id);
  }
  return found;
}

// One intent's deletion of another's key is in both traces, under one order number.
std::vector<Event> mergeTraces(const std::vector<const IntentTrace*>& traces) {
  struct Entry {
    const Event* event;
    const Event* cause;
  };
  std::vector<Entry> entries;
  for (const IntentTrace* trace : traces) {
    for (const Event& event : trace->events) entries.push_back({&event, trace->causeOf(event)});
  }
  const auto order = [](const Entry& entry) { return entry.event->order; };
  std::ranges::sort(entries, {}, [&](const Entry& entry) {
    return std::pair(order(entry), entry.cause == nullptr);
  });
  entries.erase(std::ranges::unique(entries, {}, order).begin(), entries.end());

  std::vector<Event> events;
  events.reserve(entries.size());
  for (const Entry& entry : entries) {
    Event& event = events.emplace_back(*entry.event);
    if (entry.cause != nullptr)
      event.cause = static_cast<EventIndex>(
          std::ranges::lower_bound(entries, entry.cause->order, {}, order) - entries.begin());
  }
  return events;
}

EnumSet<LayerId> layersThatFailed(const Episode& episode) {
  EnumSet<LayerId> layers;
  for (const Event& event : episode.events) {
    const auto* judged = event.as<event::Judged>();
    if (judged != nullptr && episode.isOwn(event) && judged->verdict > Verdict::caught)
      layers.insert(judged->layer);
  }
  return layers;
}

}  // namespace

Episode replayIntent(const Scenario& scenario, const Catalogue& catalogue, IntentId intent,
                     const Control& control) {
  const std::int64_t count = intentCount(scenario);
  if (intent == IntentId::none || static_cast<std::int64_t>(intent) > count) {
    throw BadInput(Text::tr("Expected an intent from 1 to %1.").arg(groupedDigits(count)));
  }
  const Plan plan = compile(scenario, catalogue);
  Episode episode{plan.legend, {}, {}, {}};
  std::set<IntentId> wanted{intent};
  for (std::int64_t id = 1; count <= kFewIntents && id <= count; ++id)
    wanted.insert(static_cast<IntentId>(id));
  Traces traces = traceIntents(plan, wanted, control);

  const std::set<IntentId> neighbours = neighboursOf(traces.at(intent), traces);
  if (!std::ranges::includes(wanted, neighbours)) {
    wanted.insert(neighbours.begin(), neighbours.end());
    traces = traceIntents(plan, wanted, control);
  }

  std::vector<const IntentTrace*> shown{&traces.at(intent)};
  episode.summary = shown.front()->summary;
  for (const IntentId id : neighbours) {
    shown.push_back(&traces.at(id));
    episode.neighbours.push_back(shown.back()->summary);
  }
  episode.events = mergeTraces(shown);
  episode.requireOrdered();
  if (isHarm(episode.summary.outcome))
    episode.idleLayers = idleAmong(layersThatFailed(episode), scenario, catalogue, intent, control);
  return episode;
}

}  // namespace idemsim

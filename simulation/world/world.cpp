#include "simulation/world/world.h"

#include "simulation/scenario/quantities.h"
#include "simulation/scenario/validation.h"
#include "simulation/world/steady_state.h"

namespace idemsim {

World::World(const Scenario& scenario, const Catalogue& catalogue, const RunOptions& options)
    : dice(static_cast<Seed>(scenario[settings::kSeed])),
      design(scenario, catalogue),
      faults(scenario, catalogue),
      incidents(*this, scenario),
      network(*this, scenario),
      cache(*this, scenario),
      database(*this, scenario),
      service(*this, scenario),
      broker(*this, scenario),
      clients(*this, scenario),
      scenario_(scenario),
      catalogue_(catalogue),
      options_(options),
      traffic_(*this, scenario),
      limits_(scenario, catalogue) {
  metrics_.layers.resize(catalogue.layers().size());
}

// Only a run that was cut short has anything left.
World::~World() {
  for (const Activity* activity : finished_) delete activity;
  for (Intent& intent : intents_) {
    while (!intent.activities.empty()) {
      Activity& activity = intent.activities.front();
      intent.activities.remove(activity);
      delete &activity;
    }
  }
}

RunResult World::run() {
  constexpr std::uint64_t kEventsBetweenReports = 1U << 15U;
  const auto total = static_cast<double>(intentCount(scenario_));
  incidents.schedule();
  traffic_.schedule();
  for (std::uint64_t events = 0; !agenda.empty() && proceed_ == Proceed::yes; ++events) {
    if (events % kEventsBetweenReports == 0)
      options_.control.report(static_cast<double>(metrics_.intents) / total);
    Alarm& alarm = agenda.advance();
    cache.store().expire(now());
    if (Intent* intent = alarm.owner()) limits_.eventOf(*intent);
    alarm.ring();
    if (!finished_.empty()) buryFinished();
  }
  return results();
}

Intent& World::openIntent(IntentId id, Due due) {
  limits_.intentOpened();
  if (spareIntents_.empty()) spareIntents_.push_back(&intents_.emplace_back());
  Intent& intent = *spareIntents_.back();
  spareIntents_.pop_back();
  static_cast<IntentState&>(intent) = {.id = id,
                                       .dice = dice.about(indexOf(id)),
                                       .traced = options_.traces && options_.traces(id),
                                       .faults = faults.of(id)};
  intent.ledger.open(id, due, catalogue_.layers().size());
  intent.timesReached.assign(catalogue_.points().size(), 0);
  return intent;
}

void World::finish(Activity& activity) {
  finished_.push_back(&activity);
  agenda.cancel(activity);
  activity.intent().activities.remove(activity);
}

void World::buryFinished() {
  while (!finished_.empty()) {
    Intent& intent = finished_.back()->intent();
    delete finished_.back();
    finished_.pop_back();
    limits_.activityEnded();
    if (--intent.activityCount == 0) retire(intent);
  }
}

void World::retire(Intent& intent) {
  const IntentSummary summary = intent.ledger.close(design.charges(), now());
  ++metrics_.intents;
  metrics_.outcomes[summary.outcome].add(intent.id);
  if (isHarm(summary.outcome)) metrics_.addHarm(summary.outcome, summary.cause, intent.id);
  if (intent.ledger.hasMixedAnswers()) count(Counter::mixed_answers, intent.id);
  answerTimes_.add(summary.answerTime);
  if (summary.answerTime > metrics_.answerMax || metrics_.slowest == IntentId::none) {
    metrics_.answerMax = summary.answerTime;
    metrics_.slowest = intent.id;
  }
  tracedEvents_ -= intent.events.size();
  if (options_.onIntent && proceed_ == Proceed::yes)
    proceed_ = options_.onIntent(summary, intent.events);

  for (const KeyUse& use : intent.keys) {
    if (use.slot != nullptr) cache.store().unpin(*use.slot);
    if (use.row != nullptr) database.release(*use.row);
  }
  limits_.intentClosed(intent);
  intent.id = IntentId::none;
  intent.keys.clear();
  intent.pages.clear();
  constexpr std::size_t kEventsWorthKeepingRoomFor = 256;
  if (intent.events.capacity() > kEventsWorthKeepingRoomFor) intent.events = std::vector<Event>();
  intent.events.clear();
  spareIntents_.push_back(&intent);
}

EventIndex World::append(Intent& intent, const Event& event) {
  constexpr std::size_t kMostTracedEvents = 2'000'000;
  if (tracedEvents_ < kMostTracedEvents) {
    ++tracedEvents_;
    intent.events.push_back(event);
    return static_cast<EventIndex>(intent.events.size() - 1);
  }
  if (!options_.tracesAreOptional) {
    throw LimitPassed(Text::tr("Unfinished intents hold more than %1 events, which is too many to "
                               "record. Use fewer intents, or ask for the metrics alone.")
                          .arg(groupedDigits(kMostTracedEvents)));
  }
  tracedEvents_ -= intent.events.size();
  intent.events = std::vector<Event>();
  intent.traced = false;
  return EventIndex::none;
}

EventIndex World::judge(Intent& intent, Actor actor, bool stays, const Defence& defence,
                        const Ruling& ruling, const Evidence& evidence, EventIndex cause) {
  KeyHistory* history = ruling.key.isNone() ? nullptr : &intent.use(ruling.key).history;
  const LayerId layer = defence.layer();
  const event::Judged judged =
      intent.ledger.judge(actor, stays, design.roleOf(layer), ruling, evidence, history);
  metrics_.layers[indexOf(layer)].add(judged.verdict, judged.cause, intent.id);
  return record(intent, actor, cause, judged);
}

RunResult World::results() {
  metrics_.answerP50 = answerTimes_.percentile(50);
  metrics_.answerP99 = answerTimes_.percentile(99);
  metrics_.peakKeys = cache.store().peak();
  if (hasSteadyTraffic(scenario_)) {
    const double keys = steadyKeys(scenario_, cache.store());
    metrics_.steadyKeys = keys;
    metrics_.steadyBytes = keys * static_cast<double>(scenario_[settings::cache::kBytesPerKey]);
  }
  RunResult result{std::move(metrics_), {}};
  for (const std::size_t entry : faults.unfired()) {
    const Fields& fault = scenario_.faults()[entry];
    result.unfiredFaults.push_back(
        {Text::tr("This fault never fired: intent %1 did not reach \"%2\" that often.")
             .arg(fault[settings::fault::kIntent])
             .arg(fault[settings::fault::kPoint]),
         entryKey(settings::fault::kPoint, entry)});
  }
  return result;
}

}  // namespace idemsim

#include "simulation/world/world.h"

#include "simulation/kernel/quantities.h"
#include "simulation/world/steady_state.h"

namespace idemsim {

// Only a run that was cut short has anything left.
World::~World() {
  for (Activity* activity : finished_) destroy(*activity);
  for (Intent& intent : intents_)
    intent.activities.clear_and_dispose([&](Activity* activity) { destroy(*activity); });
}

void World::destroy(Activity& activity) {
  const std::size_t bytes = activity.bytes_;
  void* memory = dynamic_cast<void*>(&activity);
  activity.~Activity();
  memory_.giveBack(memory, bytes);
}

void World::startParts(const Script& script) {
  agenda.rewind();
  order_ = 0;
  metrics_.clear(plan_->layers.size(), plan_->effects.size());
  answerTimes_.clear();
  limits_.start(*plan_);
  faults.start(*plan_, script);
  cache.start();
  database.start();
  service.start();
  broker.start();
  clients.start();
  if (plan_->hasCode) code.start(script);
  incidents.start(script);
  traffic_.start(script);
}

const Metrics& World::run(const Plan& plan, const Script& script, Seed seed,
                          const RunOptions& options) {
  constexpr std::uint64_t kEventsBetweenReports = 1U << 15U;
  require(std::exchange(drained_, false), "A world is run again before it has drained.");
  plan_ = &plan;
  options_ = &options;
  flows_ = options.flows;
  dice_ = Dice(seed);
  startParts(script);
  const auto total = static_cast<double>(script.intents.empty() ? plan.rules.traffic.intents
                                                                : std::ssize(script.intents));
  for (std::uint64_t events = 0; !agenda.empty() && proceed_ == Proceed::yes; ++events) {
    if (events % kEventsBetweenReports == 0)
      options.control.report(static_cast<double>(metrics_.intents) / total);
    Alarm& alarm = agenda.advance();
    cache.expire(now());
    if (Intent* intent = alarm.owner()) limits_.eventOf(*intent);
    alarm.ring();
    if (!finished_.empty()) buryFinished();
  }
  finishMetrics(script);
  drained_ = proceed_ == Proceed::yes;
  return metrics_;
}

Intent& World::openIntent(IntentId id, Due due) {
  limits_.intentOpened();
  if (spareIntents_.empty()) spareIntents_.push_back(&intents_.emplace_back());
  Intent& intent = *spareIntents_.back();
  spareIntents_.pop_back();
  static_cast<IntentState&>(intent) = {
      .id = id,
      .dice = dice_.about(indexOf(id)),
      .luck = options_->luckOf ? options_->luckOf(id) : faults.luckOf(id),
      .traced = options_->traces && options_->traces(id),
      .faults = faults.of(id)};
  intent.ledger.open(id, due, *plan_);
  if (plan_->hasCode) {
    intent.code.open(id, *plan_);
    code.intentOpened();
  }
  intent.timesReached.assign(plan_->pointHashes.size(), 0);
  intent.serials.assign(plan_->legend->idKinds.size(), 0);
  return intent;
}

void World::finish(Activity& activity) {
  finished_.push_back(&activity);
  agenda.cancel(activity);
  removeFrom(activity.intent().activities, activity);
}

void World::buryFinished() {
  while (!finished_.empty()) {
    Intent& intent = finished_.back()->intent();
    destroy(*finished_.back());
    finished_.pop_back();
    limits_.activityEnded();
    if (--intent.activityCount == 0) retire(intent);
  }
}

void World::tallyEffects(const Intent& intent, const IntentSummary& summary) {
  for (std::size_t i = 0; i < metrics_.effects.size(); ++i) {
    const auto effect = static_cast<EffectId>(i);
    if (summary.missing.contains(effect))
      metrics_.effects[effect][Doneness::missing].add(intent.id);
    if (intent.ledger.effects(effect) == 0) continue;
    metrics_
        .effects[effect]
                [summary.duplicated.contains(effect) ? Doneness::duplicated : Doneness::once]
        .add(intent.id);
  }
}

void World::retire(Intent& intent) {
  IntentSummary summary = intent.ledger.close(now());
  ++metrics_.intents;
  metrics_.outcomes[summary.outcome].add(intent.id);
  if (isHarm(summary.outcome)) metrics_.addHarm(summary.outcome, summary.cause, intent.id);
  tallyEffects(intent, summary);
  if (intent.ledger.hasMixedAnswers()) count(Counter::mixed_answers, intent.id);
  answerTimes_.add(summary.answerTime);
  if (summary.answerTime > metrics_.answerMax || metrics_.slowest == IntentId::none) {
    metrics_.answerMax = summary.answerTime;
    metrics_.slowest = intent.id;
  }
  tracedEvents_ -= intent.events.size();
  if (flows_ != nullptr) flows_->add(summary);
  if (options_->onIntent && proceed_ == Proceed::yes) {
    summary.sharedAKey = std::ranges::any_of(
        intent.keys, [](const KeyUse& use) { return !use.history.key.isOwn(); });
    proceed_ = options_->onIntent(summary, intent.events);
  }

  for (const KeyUse& use : intent.keys) {
    if (use.slot != nullptr) cache.unpin(*use.slot);
    if (use.row != nullptr) database.release(*use.row);
  }
  if (plan_->hasCode) code.intentFinished(intent);
  limits_.intentClosed(intent);
  intent.id = IntentId::none;
  intent.keys.clear();
  intent.pages.clear();
  intent.messages.clear();
  constexpr std::size_t kEventsWorthKeepingRoomFor = 256;
  if (intent.events.capacity() > kEventsWorthKeepingRoomFor) intent.events = std::vector<Event>();
  intent.events.clear();
  spareIntents_.push_back(&intent);
}

void World::strike(Intent& intent, Actor actor, const Occasion& occasion, FaultKind kind,
                   const std::function<void(Duration)>& each) {
  for (ArmedFault& fault : intent.faults) {
    if (fault.kind != kind || !fault.isDueOn(occasion)) continue;
    fault.fired = true;
    record(intent, actor, EventIndex::none,
           event::Struck{kind, occasion.point, occasion.nth, fault.length});
    each(fault.length);
  }
}

std::optional<Duration> World::strikeAll(Intent& intent, Actor actor, const Occasion& occasion,
                                         FaultKind kind) {
  std::optional<Duration> total;
  strike(intent, actor, occasion, kind,
         [&](Duration length) { total = total.value_or(Duration{}) + length; });
  return total;
}

EventIndex World::trace(Intent& intent, Actor actor, EventIndex cause,
                        const Event::Detail& detail) {
  Event event{now(), nextOrder(), intent.id, actor, cause, detail};
  const auto addLine = [&](auto* step) {
    if (step == nullptr || !plan_->hasCode) return;
    const PointKind kind = plan_->legend->points[step->point].kind;
    if (kind != PointKind::link && kind != PointKind::renewal && kind != PointKind::last_act)
      step->line = intent.code.lineOf(actor);
  };
  addLine(std::get_if<event::StepStarted>(&event.detail));
  addLine(std::get_if<event::Struck>(&event.detail));
  return append(intent, event);
}

EventIndex World::append(Intent& intent, const Event& event) {
  constexpr std::size_t kMostTracedEvents = 2'000'000;
  if (tracedEvents_ < kMostTracedEvents) {
    ++tracedEvents_;
    intent.events.push_back(event);
    return static_cast<EventIndex>(intent.events.size() - 1);
  }
  if (!options_->tracesAreOptional) {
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
  const event::Judged judged = intent.ledger.judge(actor, stays, layer, ruling, evidence, history);
  metrics_.layers[indexOf(layer)].add(judged.verdict, judged.cause, intent.id);
  return record(intent, actor, cause, judged);
}

void World::score(Intent& intent, Actor actor, const std::optional<event::Judged>& onCode,
                  EventIndex cause) {
  if (!onCode) return;
  intent.ledger.noteMistake(*onCode, actor);
  metrics_.layers[indexOf(onCode->layer)].add(onCode->verdict, onCode->cause, intent.id);
  if (flows_ != nullptr) flows_->onCode[actor.role].add(onCode->verdict, onCode->cause, intent.id);
  record(intent, actor, cause, *onCode);
}

void World::applyEffect(Intent& intent, EffectId effect, Actor actor, EventIndex cause,
                        Author overNewer) {
  judgeCode(intent, actor, effect, cause);
  if (effect <= EffectId::charge)
    count(effect == EffectId::write ? Counter::writes : Counter::charges, intent.id);
  record(intent, actor, cause,
         event::Effect{effect, EffectState::applied, intent.ledger.addEffect(effect), overNewer});
}

void World::finishMetrics(const Script& script) {
  metrics_.answerP50 = answerTimes_.percentile(50);
  metrics_.answerP99 = answerTimes_.percentile(99);
  metrics_.peakKeys = cache.store().peak();
  if (!script.intents.empty() || rules().traffic.arrivals == Arrivals::burst) return;
  const double keys = steadyKeys(rules(), cache.store());
  // Keys with no TTL pile up for ever, and have no steady state.
  if (plan_->hasCode && keys > rules().traffic.rate * kLongestDuration.seconds() / 2) return;
  metrics_.steadyKeys = keys;
  metrics_.steadyBytes = keys * static_cast<double>(rules().cache.bytesPerKey);
}

}  // namespace idemsim

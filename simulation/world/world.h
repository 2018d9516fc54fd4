#pragma once

// Where runs happen, one after another: the parts, the clock, and the life of intents. The parts
// reach each other through it. Defences never see it; they have a Context.

#include <deque>
#include <utility>
#include <vector>

#include "simulation/kernel/recycler.h"
#include "simulation/scoring/histogram.h"
#include "simulation/trace/flow_counts.h"
#include "simulation/world/broker.h"
#include "simulation/world/cache_server.h"
#include "simulation/world/clients.h"
#include "simulation/world/code_data.h"
#include "simulation/world/database.h"
#include "simulation/world/faults.h"
#include "simulation/world/incidents.h"
#include "simulation/world/limits.h"
#include "simulation/world/network.h"
#include "simulation/world/run.h"
#include "simulation/world/service.h"
#include "simulation/world/traffic.h"

namespace idemsim {

class World {
 public:
  World() = default;
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  // It must be drained. Each part's `start` forgets what the last run left in it.
  const Metrics& run(const Plan& plan, const Script& script, Seed seed, const RunOptions& options);
  bool isDrained() const { return drained_; }

  const Plan& plan() const { return *plan_; }
  const RunOptions& options() const { return *options_; }
  const Rules& rules() const { return plan_->rules; }
  const Distribution& latencyOf(StoreId store) const { return plan_->latencies[store]; }
  Instant now() const { return agenda.now(); }
  Intent& openIntent(IntentId id, Due due);

  template <class Kind, class... Arguments>
  Kind& start(Intent& intent, Arguments&&... arguments) {
    limits_.activityStarted(intent);
    auto* activity =
        new (memory_.take(sizeof(Kind))) Kind(*this, intent, std::forward<Arguments>(arguments)...);
    activity->bytes_ = sizeof(Kind);
    intent.activities.push_back(*activity);
    ++intent.activityCount;
    return *activity;
  }
  // It is deleted once the present event is over, so its callers may go on using it.
  void finish(Activity& activity);

  void count(Counter counter, IntentId intent) { metrics_.counts[counter].add(intent); }

  template <class Detail>
  EventIndex record(Intent& intent, Actor actor, EventIndex cause, const Detail& detail) {
    intent.ledger.suffered(troubleIn(actor, detail));
    if (flows_ != nullptr) [[unlikely]]
      flows_->add(intent.id, actor, detail);
    if (intent.traced) [[unlikely]]
      return trace(intent, actor, cause, detail);
    return EventIndex::none;
  }
  EventIndex append(Intent& intent, const Event& event);
  std::uint64_t nextOrder() { return ++order_; }

  // Fires the intent's faults of this kind that are due on this occasion, calling `each(length)`.
  void strike(Intent& intent, Actor actor, const Occasion& occasion, FaultKind kind,
              const std::function<void(Duration)>& each);
  // The same, giving their total length if there were any.
  std::optional<Duration> strike(Intent& intent, Actor actor, const Occasion& occasion,
                                 FaultKind kind) {
    if (occasion.isScripted) [[unlikely]]
      return strikeAll(intent, actor, occasion, kind);
    return std::nullopt;
  }

  void applyEffect(Intent& intent, EffectId effect, Actor actor, EventIndex cause,
                   Author overNewer = {});
  // Scores one decision of a layer. See Ledger::judge.
  EventIndex judge(Intent& intent, Actor actor, bool stays, const Defence& defence,
                   const Ruling& ruling, const Evidence& evidence, EventIndex cause);

  // An effect, or with none a message, is about to count. See CodeLedger::lands.
  void judgeCode(Intent& intent, Actor actor, std::optional<EffectId> effect, EventIndex cause) {
    if (plan_->hasCode) [[unlikely]]
      score(intent, actor, intent.code.lands(actor, effect, intent.ledger), cause);
  }
  void score(Intent& intent, Actor actor, const std::optional<event::Judged>& onCode,
             EventIndex cause);

  Agenda agenda;
  Faults faults;
  Incidents incidents{*this};
  Network network{*this};
  CacheServer cache{*this};
  Database database{*this};
  Service service{*this};
  Broker broker{*this};
  Clients clients{*this};
  CodeData code{*this};

 private:
  EventIndex trace(Intent& intent, Actor actor, EventIndex cause, const Event::Detail& detail);
  std::optional<Duration> strikeAll(Intent& intent, Actor actor, const Occasion& occasion,
                                    FaultKind kind);
  void startParts(const Script& script);
  void destroy(Activity& activity);
  void buryFinished();
  void retire(Intent& intent);
  void tallyEffects(const Intent& intent, const IntentSummary& summary);
  void finishMetrics(const Script& script);

  const Plan* plan_ = nullptr;
  const RunOptions* options_ = nullptr;
  FlowCounts* flows_ = nullptr;
  Dice dice_;
  Traffic traffic_{*this};
  Limits limits_;
  Recycler memory_;
  std::deque<Intent> intents_;
  std::vector<Intent*> spareIntents_;
  std::vector<Activity*> finished_;
  Metrics metrics_;
  Histogram answerTimes_;
  std::uint64_t order_ = 0;
  std::size_t tracedEvents_ = 0;
  Proceed proceed_ = Proceed::yes;
  bool drained_ = true;
};

}  // namespace idemsim

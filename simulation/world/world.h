#pragma once

// One run: its parts, its clock, and the life of its intents. The parts reach each other through
// it. Defences never see it; they have a Context.

#include <deque>
#include <utility>
#include <vector>

#include "simulation/scoring/histogram.h"
#include "simulation/world/broker.h"
#include "simulation/world/cache_server.h"
#include "simulation/world/clients.h"
#include "simulation/world/database.h"
#include "simulation/world/design.h"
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
  World(const Scenario& scenario, const Catalogue& catalogue, const RunOptions& options);
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  RunResult run();

  Instant now() const { return agenda.now(); }
  Intent& openIntent(IntentId id, Due due);

  template <class Kind, class... Arguments>
  Kind& start(Intent& intent, Arguments&&... arguments) {
    limits_.activityStarted(intent);
    auto* activity = new Kind(*this, intent, std::forward<Arguments>(arguments)...);
    intent.activities.pushBack(*activity);
    ++intent.activityCount;
    return *activity;
  }
  // It is deleted once the present event is over, so its callers may go on using it.
  void finish(Activity& activity);

  void count(Counter counter, IntentId intent) { metrics_.counts[counter].add(intent); }

  template <class Detail>
  EventIndex record(Intent& intent, Actor actor, EventIndex cause, const Detail& detail) {
    intent.ledger.suffered(troubleIn(actor, detail));
    return intent.traced ? append(intent, {now(), nextOrder(), intent.id, actor, cause, detail})
                         : EventIndex::none;
  }
  EventIndex append(Intent& intent, const Event& event);
  std::uint64_t nextOrder() { return ++order_; }

  // Fires the intent's faults of this kind that are due on this occasion, calling `each(length)`.
  template <class Each>
  void strike(Intent& intent, Actor actor, const Occasion& occasion, FaultKind kind,
              const Each& each) {
    for (ScriptedFault& fault : intent.faults) {
      if (!fault.strikes(occasion, kind)) continue;
      fault.fired = true;
      record(intent, actor, EventIndex::none,
             event::Struck{kind, occasion.point, occasion.nth, fault.length});
      each(fault.length);
    }
  }
  // The same, giving their total length if there were any.
  std::optional<Duration> strike(Intent& intent, Actor actor, const Occasion& occasion,
                                 FaultKind kind) {
    std::optional<Duration> total;
    strike(intent, actor, occasion, kind,
           [&](Duration length) { total = total.value_or(Duration{}) + length; });
    return total;
  }

  // Scores one decision of a layer. See Ledger::judge.
  EventIndex judge(Intent& intent, Actor actor, bool stays, const Defence& defence,
                   const Ruling& ruling, const Evidence& evidence, EventIndex cause);

  Agenda agenda;
  Dice dice;
  Design design;
  Faults faults;
  Incidents incidents;
  Network network;
  CacheServer cache;
  Database database;
  Service service;
  Broker broker;
  Clients clients;

 private:
  void buryFinished();
  void retire(Intent& intent);
  RunResult results();

  const Scenario& scenario_;
  const Catalogue& catalogue_;
  const RunOptions& options_;
  Traffic traffic_;
  Limits limits_;
  std::deque<Intent> intents_;
  std::vector<Intent*> spareIntents_;
  std::vector<Activity*> finished_;
  Metrics metrics_;
  Histogram answerTimes_;
  std::uint64_t order_ = 0;
  std::size_t tracedEvents_ = 0;
  Proceed proceed_ = Proceed::yes;
};

}  // namespace idemsim

#include "simulation/world/service.h"

#include <limits>

#include "simulation/world/execution.h"
#include "simulation/world/world.h"

namespace idemsim {

Service::Service(World& world, const Scenario& scenario)
    : world_(world),
      rules_{Distribution(scenario[settings::service::kWork]),
             Distribution(scenario[settings::service::kPauseFor]),
             Distribution(scenario[settings::payment::kLatency]),
             scenario[settings::service::kDeadline].value_or(Duration::forever()),
             scenario[settings::service::kError],
             scenario[settings::service::kCrash],
             scenario[settings::service::kPause]},
      crashNoticed_(scenario[settings::service::kCrashNoticed]),
      makesIds_(scenario[settings::client::kRequestId] == IdPolicy::server),
      workers_{
          scenario[settings::service::kWorkers].value_or(std::numeric_limits<std::int64_t>::max())},
      consumers_(1, Pool{std::numeric_limits<std::int64_t>::max()}) {}

Service::Pool& Service::poolOf(ConsumerId consumer) {
  while (consumers_.size() <= indexOf(consumer)) consumers_.push_back({1});
  return consumers_[indexOf(consumer)];
}

Service::Pool& Service::poolOf(const Execution& execution) {
  return execution.actor().role == Role::service ? workers_ : poolOf(execution.asked().consumer);
}

void Service::accept(Intent& intent, Role role, const Parcel& parcel, EventIndex sent) {
  auto& execution = world_.start<Execution>(intent, role, parcel, sent);
  if (makesIds_ && role == Role::service && !intent.hasScriptedId)
    execution.request().id = intent.freshId(IdKind::request);
  Pool& pool = poolOf(execution);
  if (pool.idle == 0) return pool.waiting.pushBack(execution);
  --pool.idle;
  running_.pushBack(execution);
  execution.begin();
}

void Service::workerFreed(Execution& execution) {
  running_.remove(execution);
  Pool& pool = poolOf(execution);
  if (pool.waiting.empty()) {
    ++pool.idle;
    return;
  }
  // The next begins as an event of its own, so that a queue of instant failures does not recurse.
  Execution& next = pool.waiting.front();
  pool.waiting.remove(next);
  running_.pushBack(next);
  world_.agenda.set(next, world_.now());
}

void Service::resetConnection(const Execution& crashed, EventIndex ended) {
  if (crashNoticed_)
    world_.network.reset(crashed.intent(), crashed.actor(), ended, crashed.asked(), *crashNoticed_);
}

void Service::dropHeldBy(ConsumerId consumer, SendReason why) {
  IntrusiveList<Execution>& held = poolOf(consumer).waiting;
  while (!held.empty()) {
    Execution& unbegun = held.front();
    held.remove(unbegun);
    world_.broker.consumerDropped(unbegun.intent(), unbegun.asked(), why);
    world_.finish(unbegun);
  }
}

void Service::killAll() {
  std::vector<Execution*> victims;
  for (Execution& execution : running_) {
    if (execution.hasBegun()) victims.push_back(&execution);
  }
  for (Execution* victim : victims) victim->crash();
}

}  // namespace idemsim

#include "simulation/world/service.h"

#include <limits>

#include "simulation/world/execution.h"
#include "simulation/world/world.h"

namespace idemsim {

void Service::start() {
  constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();
  workers_.idle = world_.rules().service.workers.value_or(kUnlimited);
  poolOf(ConsumerId::own).idle = kUnlimited;
  number_ = 0;
}

Service::Pool& Service::poolOf(ConsumerId consumer) {
  while (consumers_.size() <= indexOf(consumer)) consumers_.emplace_back();
  return consumers_[indexOf(consumer)];
}

Service::Pool& Service::poolOf(const Execution& execution) {
  return execution.actor().role == Role::service ? workers_ : poolOf(execution.asked().consumer);
}

Pod Service::route(Intent& intent, Role role) const {
  const Rules::Service& rules = world_.rules().service;
  if (rules.nodes == 1 || role == Role::relay) return Pod{1};
  const std::uint32_t earlier = intent.routed++;
  std::int64_t place = static_cast<std::int64_t>(intent.id) - 1;
  if (rules.routing == Routing::round_robin) place += earlier;
  if (rules.routing == Routing::random && earlier > 0)
    place = intent.dice.about(earlier).below(rules.nodes, Purpose::node);
  return static_cast<Pod>(place % rules.nodes + 1);
}

void Service::accept(Intent& intent, const Node& node, Parcel parcel, EventIndex sent) {
  if (node.role == Role::consumer && !world_.broker.takesDelivery(intent, parcel)) return;
  if (parcel.pod == Pod::none) parcel.pod = route(intent, node.role);
  auto& execution = world_.start<Execution>(intent, node, parcel, sent);
  if (world_.rules().clients.requestId == IdPolicy::server && node.role == Role::service &&
      !intent.hasScriptedId)
    execution.request().id = intent.freshId(IdKind::request);
  Pool& pool = poolOf(execution);
  if (pool.idle == 0) return pool.waiting.push_back(execution);
  --pool.idle;
  running_.push_back(execution);
  execution.begin();
}

void Service::workerFreed(Execution& execution) {
  removeFrom(running_, execution);
  Pool& pool = poolOf(execution);
  if (pool.waiting.empty()) {
    ++pool.idle;
    return;
  }
  // The next begins as an event of its own, so that a queue of instant failures does not recurse.
  Execution& next = pool.waiting.front();
  removeFrom(pool.waiting, next);
  running_.push_back(next);
  world_.agenda.set(next, world_.now());
}

void Service::resetConnection(const Execution& crashed, EventIndex ended) {
  if (const std::optional<Duration> after = world_.rules().service.crashNoticed)
    world_.network.reset(crashed.intent(), crashed.actor(), ended, crashed.asked(), *after);
}

void Service::dropHeldBy(ConsumerId consumer, SendReason why) {
  IntrusiveList<Execution>& held = poolOf(consumer).waiting;
  while (!held.empty()) {
    Execution& unbegun = held.front();
    removeFrom(held, unbegun);
    world_.broker.consumerDropped(unbegun.intent(), unbegun.asked(), why);
    world_.finish(unbegun);
  }
}

void Service::kill(Pod pod) {
  std::vector<Execution*> victims;
  for (Execution& execution : running_) {
    if (execution.hasBegun() && (pod == Pod::none || pod == execution.asked().pod))
      victims.push_back(&execution);
  }
  for (Execution* victim : victims) victim->crash();
}

}  // namespace idemsim

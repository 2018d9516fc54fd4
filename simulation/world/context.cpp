#include "simulation/world/context.h"

#include "simulation/world/execution.h"
#include "simulation/world/world.h"

namespace idemsim {

Request& Context::request() const { return execution_.request(); }
Instant Context::now() const { return execution_.readyAt(); }
std::int64_t Context::freshNumber() const { return execution_.world().service.freshNumber(); }
Id Context::freshId(IdKind kind) const { return execution_.intent().freshId(kind); }
void Context::holdGrant(const Grant& grant) const { execution_.holdGrant(grant); }
void Context::rollBack() const { execution_.session().rollBack(execution_.origin()); }
void Context::sleep(Duration length) const { execution_.sleep(length); }

Call Context::next() const { return execution_.enterAt(execution_.place() + 1); }

Call Context::call(Task task) const {
  execution_.enter(std::move(task), execution_.place());
  return Call(execution_);
}

void Context::keepRenewing(PointId step, CacheCommand command, Duration interval) const {
  command.key = execution_.placed(command.key);
  execution_.startWatchdog(step, command, interval);
}

void Context::stopRenewing(const Key& key) const {
  execution_.stopWatchdogs(execution_.placed(key));
}

void Context::pass(const Defence& layer, const Key& key) const {
  execution_.judge(layer, Ruling::pass(execution_.placed(key)));
}

void Context::stop(const Defence& layer, const Key& key, Action action) const {
  execution_.judge(layer, Ruling::stop(execution_.placed(key), action));
}

Call Context::bypass(const Defence& layer) const {
  execution_.judge(layer, Ruling::bypass());
  return next();
}

Call Context::cacheFailedAfterPass(const Defence& layer, const Key& key) const {
  return execution_.world().cache.failsOpen() ? next() : cacheIsDown(layer, key);
}

Call Context::cacheIsDown(const Defence& layer, const Key& key) const {
  if (execution_.world().cache.failsOpen()) return bypass(layer);
  stop(layer, key, Action::reject);
  return Call(Answer::error);
}

}  // namespace idemsim

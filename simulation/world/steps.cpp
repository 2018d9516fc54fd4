#include "simulation/world/steps.h"

#include "simulation/world/execution.h"
#include "simulation/world/world.h"

// Completing a step resumes its stage, which destroys the step: that call always comes last.

namespace idemsim {

void Step::await_suspend(std::coroutine_handle<> /*frame*/) { execution_.take(*this); }

bool Step::isStalled() const {
  const World& world = execution_.world();
  const bool stalled = world.incidents.isOn(IncidentKind::database_stall, world.now());
  if (stalled) execution_.awaitLanding(world.incidents.end(IncidentKind::database_stall));
  return stalled;
}

bool Step::isBlocked(Instant replyAt) const {
  Execution& run = execution_;
  Transaction& transaction = run.session().transaction();
  if (transaction.blocker() == nullptr) return false;
  if (transaction.waitForBlocker(run)) {
    run.note(event::StepLanded{point_, StepResult::waiting, false, run.world().now(), {}});
  } else {
    run.note(event::StepLanded{point_, StepResult::deadlock, false, replyAt, {}, true});
    run.failStep(replyAt);
  }
  return true;
}

Answer Call::await_resume() const {
  return execution_ != nullptr ? execution_->returned() : known_;
}

void CacheStep::begin(const Occasion& occasion) {
  Execution& run = execution();
  require(run.kindOfStep() == PointKind::cache, "A cache call is made at a step of another kind.");
  call_.command.key = run.placed(call_.command.key);
  run.awaitLanding(run.world().cache.send(run.intent(), call_, occasion, run.lastEvent()));
}

void CacheStep::proceed() {
  Execution& run = execution();
  if (gaveUp_) return finish(run.world().now(), {.cacheDown = true});
  const Plan& plan = run.world().plan();
  if (plan.hasOtherKeyStores && plan.storeOf(call_.command.key) == StoreId::database)
    return landInDatabase();
  const CacheLanding landing =
      run.world().cache.land(run.intent(), run.actor(), call_, run.heldLocks());
  run.setLastEvent(call_.last);
  if (landing.next == CacheLanding::Next::reply || !run.isAlive()) {
    reply_ = landing.reply;
    return finish(landing.at, landing.evidence);
  }
  if (landing.next == CacheLanding::Next::resend) return run.startStepAgain(landing.at);
  gaveUp_ = true;
  run.waitUntil(landing.at);
}

void CacheStep::landInDatabase() {
  if (isStalled()) return;
  Execution& run = execution();
  World& world = run.world();
  Session& session = run.session();
  const Key key = call_.command.key;
  const Instant replyAt = world.now() + run.intent().draw(world.latencyOf(StoreId::database),
                                                          call_.occasion, Purpose::reply_latency);
  if (session.isAborted() || session.isDoomed()) {
    reply_ = {session.isAborted() ? StepResult::aborted : StepResult::refused};
    run.note(event::StepLanded{point(), reply_.result, false, replyAt, key});
    return session.isAborted() ? run.failStep(replyAt) : run.completeStep(replyAt);
  }
  const bool reads = call_.command.op == CacheCommand::Op::get;
  session.transaction().beginStatement();
  if (!reads) session.transaction().readForUpdate(key);
  if (isBlocked(replyAt)) return;

  call_.last = run.lastEvent();
  call_.inTransaction = session.hasBegun();
  const CacheLanding landing = world.cache.land(run.intent(), run.actor(), call_, run.heldLocks(),
                                                reads ? session.olderKey(key) : nullptr);
  run.setLastEvent(call_.last);
  if (landing.reply.done()) {
    session.changedKey(key, landing.before, run.heldLocks());
    session.settle(run.request(), run.origin());
  } else {
    session.transaction().undoStatement();
  }
  if (landing.next == CacheLanding::Next::fail) return run.failStep(replyAt);
  reply_ = landing.reply;
  finish(replyAt, landing.evidence);
}

void CacheStep::finish(Instant replyAt, const Evidence& evidence) {
  Execution& run = execution();
  const Key& key = call_.command.key;
  if (reply_.down() && !gaveUp_ && run.isPast(key.layer()))
    CacheServer::markFailed(run.intent(), run.actor(), key);
  run.setEvidence(evidence);
  run.completeStep(replyAt);
}

void DatabaseStep::begin(const Occasion& occasion) {
  World& world = execution().world();
  occasion_ = occasion;
  world.count(Counter::database_calls, execution().intent().id);
  execution().awaitLanding(
      world.now() +
      execution().intent().draw(world.latencyOf(StoreId::database), occasion, Purpose::latency));
}

void DatabaseStep::proceed() {
  if (isStalled()) return;
  const World& world = execution().world();
  // The connection of a crashed execution is closed, and its transaction with it.
  if (!execution().isAlive() && execution().session().isDoomed())
    return execution().completeStep(world.now());
  land(occasion_, world.now() + execution().intent().draw(world.latencyOf(StoreId::database),
                                                          occasion_, Purpose::reply_latency));
}

void ReadStep::land(const Occasion& /*occasion*/, Instant replyAt) {
  Execution& run = execution();
  const auto [result, seen] = run.session().read(key_);
  value_ = seen.value;
  const bool onReplica = run.world().rules().database.replicaLag && !run.session().hasBegun();
  run.note(event::StepLanded{point(), result, false, replyAt, key_, false, onReplica});
  if (result == StepResult::aborted) return run.failStep(replyAt);
  run.setEvidence(
      {.holder = seen.writer, .readRows = true, .staleRead = result == StepResult::lagging});
  run.completeStep(replyAt);
}

}  // namespace idemsim

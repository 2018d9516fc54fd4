#include "simulation/world/steps.h"

#include <algorithm>

#include "simulation/world/execution.h"
#include "simulation/world/guards.h"
#include "simulation/world/world.h"

// Completing a step resumes its stage, which destroys the step: that call always comes last.

namespace idemsim {
namespace {

void judgeGuards(Execution& run, const GuardRulings& rulings) {
  for (const auto& [guard, ruling] : rulings.all) {
    const Author holder = ruling.key.isNone() ? Author{} : run.session().row(ruling.key).writer;
    run.setEvidence({.holder = holder, .readRows = true});
    run.judge(*guard, ruling);
  }
}

bool losesReply(Execution& run, const Occasion& occasion) {
  return run.world().strike(run.intent(), run.actor(), occasion, FaultKind::drop).has_value();
}

}  // namespace

void Step::await_suspend(std::coroutine_handle<> /*frame*/) { execution_.take(*this); }

Answer Call::await_resume() const {
  return execution_ != nullptr ? execution_->returned() : known_;
}

void CacheStep::begin(const Occasion& occasion) {
  Execution& run = execution();
  require(run.kindOfStep() == PointKind::cache, "A cache call is made at a step of another kind.");
  run.awaitLanding(run.world().cache.send(run.intent(), call_, occasion, run.lastEvent()));
}

void CacheStep::proceed() {
  Execution& run = execution();
  if (gaveUp_) return finish(run.world().now(), {.cacheDown = true});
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
      world.now() + world.latencyOf(StoreId::database).draw(occasion.dice, Purpose::latency));
}

void DatabaseStep::proceed() {
  const World& world = execution().world();
  if (world.incidents.isOn(IncidentKind::database_stall, world.now())) {
    return execution().awaitLanding(world.incidents.end(IncidentKind::database_stall));
  }
  land(occasion_,
       world.now() +
           world.latencyOf(StoreId::database).draw(occasion_.dice, Purpose::reply_latency));
}

void ReadStep::land(const Occasion& /*occasion*/, Instant replyAt) {
  Execution& run = execution();
  const auto [result, seen] = run.session().read(key_);
  value_ = seen.value;
  run.note(event::StepLanded{point(), result, false, replyAt, key_});
  if (result == StepResult::aborted) return run.failStep(replyAt);
  run.setEvidence({.holder = seen.writer, .readRows = true});
  run.completeStep(replyAt);
}

void WriteStep::land(const Occasion& occasion, Instant replyAt) {
  Execution& run = execution();
  Transaction& transaction = run.session().transaction();
  require(!transaction.isOpen(), "A transaction can hold only one write.");
  const GuardRulings rulings = askGuards(run.world().plan().effects[effect_].guards, run.request(),
                                         run.grants(), transaction);
  if (Transaction* blocker = transaction.blocker()) {
    transaction.rollBack();
    blocker->waiters().push_back(&run);
    run.note(event::StepLanded{point(), StepResult::waiting, false, run.world().now(), {}});
    return;
  }
  refusedBy_ = rulings.refusedBy();
  const bool replyLost = losesReply(run, occasion);
  run.note(event::StepLanded{point(),
                             refusedBy_ != nullptr ? StepResult::refused : StepResult::done,
                             replyLost,
                             replyAt,
                             {},
                             replyLost});
  judgeGuards(run, rulings);
  if (refusedBy_ != nullptr) {
    run.session().writeRefused();
  } else if (!run.session().hasBegun()) {
    run.session().commit(effect_, run.request(), run.actor(), run.lastEvent());
  } else {
    run.session().leaveUncommitted(effect_, run.actor(), run.lastEvent());
  }
  if (replyLost) return run.failStep(replyAt);
  run.completeStep(replyAt);
}

void CommitStep::land(const Occasion& /*occasion*/, Instant replyAt) {
  Execution& run = execution();
  run.note(event::StepLanded{point(), StepResult::done, false, replyAt, {}});
  run.session().commit(run.session().pending(), run.request(), run.actor(), run.lastEvent());
  run.completeStep(replyAt);
}

void WorkStep::begin(const Occasion& occasion) {
  Execution& run = execution();
  World& world = run.world();
  const Rules::Service& rules = world.rules().service;
  const std::optional<Duration> slow =
      world.strike(run.intent(), run.actor(), occasion, FaultKind::slow);
  const Instant end = world.now() + (slow ? *slow : rules.work.draw(occasion.dice, Purpose::work));
  const Instant deadline = run.began() + rules.deadline;
  tooLate_ = end > deadline;
  run.waitUntil(std::max(world.now(), std::min(end, deadline)));
}

void WorkStep::proceed() {
  Execution& run = execution();
  const Instant now = run.world().now();
  run.note(event::StepLanded{
      point(), tooLate_ ? StepResult::too_late : StepResult::done, false, now, {}});
  if (tooLate_) return run.failStep(now);
  run.completeStep(now);
}

const Distribution& ChargeStep::latency() const {
  const World& world = execution().world();
  return world.latencyOf(world.plan().effects[effect_].store);
}

void ChargeStep::begin(const Occasion& occasion) {
  occasion_ = occasion;
  execution().awaitLanding(execution().world().now() +
                           latency().draw(occasion.dice, Purpose::latency));
}

void ChargeStep::proceed() {
  Execution& run = execution();
  World& world = run.world();
  const Instant replyAt = world.now() + latency().draw(occasion_.dice, Purpose::reply_latency);
  Transaction providers(run.session());
  const GuardRulings rulings =
      askGuards(world.plan().effects[effect_].guards, run.request(), run.grants(), providers);
  const bool charges = rulings.refusedBy() == nullptr;
  const bool replyLost = losesReply(run, occasion_);
  run.note(event::StepLanded{
      point(), charges ? StepResult::done : StepResult::found, replyLost, replyAt, {}, replyLost});
  judgeGuards(run, rulings);
  if (charges) {
    run.session().commitRows(providers, run.actor(), run.lastEvent());
    world.applyEffect(run.intent(), effect_, run.actor(), run.lastEvent());
  }
  if (replyLost) return run.failStep(replyAt);
  run.completeStep(replyAt);
}

void PublishStep::begin(const Occasion& /*occasion*/) {
  Execution& run = execution();
  if (run.world().rules().broker.resendId == ResendId::same)
    run.request().message = run.intent().freshId(IdKind::message);
  send(SendReason::first);
}

void PublishStep::send(SendReason reason) {
  Execution& run = execution();
  World& world = run.world();
  const ReturnAddress replyTo = run.awaitReceipt(world.now() + run.node().retries.timeout);
  run.setLastEvent(
      world.network
          .send(
              run.intent(), run.node().out, run.actor(), run.lastEvent(),
              {.request = run.request(), .replyTo = replyTo, .attempt = ++sends_, .reason = reason})
          .event);
}

void PublishStep::proceed() {
  Execution& run = execution();
  run.note(event::Heard{Answer::timeout, false});
  if (sends_ < run.node().retries.tries) return send(SendReason::after_timeout);
  run.note(event::StepLanded{point(), StepResult::too_late, false, run.world().now(), {}});
  run.failStep(run.world().now());
}

void PublishStep::hearReceipt() {
  Execution& run = execution();
  run.note(event::Heard{Answer::success, false});
  run.note(event::StepLanded{point(), StepResult::done, false, run.world().now(), {}});
  run.completeStep(run.world().now());
}

}  // namespace idemsim

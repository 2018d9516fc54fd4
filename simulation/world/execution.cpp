#include "simulation/world/execution.h"

#include "simulation/world/handler.h"
#include "simulation/world/outbox.h"
#include "simulation/world/watchdog.h"

namespace idemsim {

Execution::Execution(World& world, Intent& intent, const Node& node, const Parcel& asked,
                     EventIndex sent)
    : Activity(world, intent),
      node_(node),
      asked_(asked),
      actor_{node.role},
      context_(*this),
      session_(world, intent, &past_),
      began_(world.now()),
      last_(sent) {}

Execution::~Execution() {
  while (top_) leaveStage(Answer::error);
}

void Execution::begin() {
  actor_ = intent().freshActor(actor_.role);
  if (actor_.role != Role::relay) {
    intent().ledger.executionBegan();
    world().count(Counter::executions, intent().id);
  }
  readyAt_ = world().now();
  note(event::Began{readyAt_ - began_, asked_.request.id, asked_.pod});
  began_ = readyAt_;
  phase_ = Phase::starting;
  if (intent().happens(world().rules().service.crash,
                       world().faults.nthAt(intent(), node_.lastAct, actor_.number),
                       Purpose::crash))
    doom_.emplace(world().plan().usualSteps(node_, asked_.request));
  enterAt(0);
  resumeStages();
}

void Execution::ring() {
  switch (phase_) {
    case Phase::queued: return begin();
    case Phase::starting: return reachPoint();
    case Phase::paused: return passPoint();
    case Phase::throwing: return throwException();
    case Phase::sending:
    case Phase::waiting: setTicket(Ticket::none); return step_->proceed();
  }
}

Call Execution::enterAt(std::size_t place) {
  enter(handlerFrom(context_, place), place);
  return Call(*this);
}

void Execution::enter(Task task, std::size_t place) {
  const Task::Frame frame = task.release();
  frame.promise().caller = top_;
  frame.promise().place = place;
  frame.promise().grantsBefore = grants_.size();
  top_ = frame;
}

void Execution::leaveStage(Answer answer) {
  returned_ = answer;
  grants_.resize(top_.promise().grantsBefore);
  std::exchange(top_, top_.promise().caller).destroy();
}

// A loop, not symmetric transfer, which overflows the stack in an unoptimised build.
void Execution::resumeStages() {
  step_ = nullptr;
  while (top_ && step_ == nullptr) {
    top_.resume();
    if (top_.done()) leaveStage(top_.promise().answer);
  }
  if (readyAt_ > world().now()) return schedule(Phase::starting, readyAt_);
  reachPoint();
}

bool Execution::hasLastAct() const {
  if (actor_.role == Role::consumer) return !acknowledged_ && isAcknowledged(returned_);
  return actor_.role == Role::service;
}

void Execution::reachPoint() {
  if (step_ == nullptr && !hasLastAct()) {
    end(doom_.has_value());
    return dispose();
  }
  occasion_ = world().faults.reach(intent(), step_ != nullptr ? step_->point() : node_.lastAct);
  kindOfStep_ = world().plan().legend->points[occasion_.point].kind;
  if (kindOfStep_ == PointKind::work) drawMishaps();
  std::optional<Duration> pause = world().strike(intent(), actor_, occasion_, FaultKind::pause);
  if (pausesBeforeWrite_ && kindOfStep_ == PointKind::write) {
    note(event::Struck{FaultKind::pause, occasion_.point, occasion_.nth, *pausesBeforeWrite_});
    pause = pause.value_or(Duration{}) + *pausesBeforeWrite_;
    pausesBeforeWrite_.reset();
  }
  if (pause) return schedule(Phase::paused, world().now() + *pause);
  passPoint();
}

void Execution::drawMishaps() {
  const Rules::Service& rules = world().rules().service;
  errsBeforeWork_ = intent().happens(rules.error, occasion_, Purpose::error);
  if (intent().happens(rules.pause, occasion_, Purpose::pause))
    pausesBeforeWrite_ = intent().draw(rules.pauseFor, occasion_, Purpose::pause_length);
}

bool Execution::suffers(FaultKind kind, bool byChance) {
  if (world().strike(intent(), actor_, occasion_, kind)) return true;
  if (byChance) note(event::Struck{kind, occasion_.point, occasion_.nth, {}});
  return byChance;
}

void Execution::passPoint() {
  phase_ = Phase::waiting;
  if (suffers(FaultKind::crash,
              doom_ && doom_->strikes(occasion_,
                                      step_ == nullptr || occasion_.point == PointId::outbox_mark)))
    return crash();
  if (suffers(FaultKind::error, errsBeforeWork_ && kindOfStep_ == PointKind::work))
    return throwException();
  note(event::StepStarted{occasion_.point, occasion_.nth});
  if (step_ == nullptr) return answer();
  step_->begin(occasion_);
}

void Execution::throwException() {
  // In place of the commit, an exception leaves the transaction's code at once.
  if (kindOfStep_ == PointKind::commit) {
    session_.rollBack(origin());
  } else if (!stageCatches_) {
    session_.doom(origin());
  }
  if (step_ == nullptr) {
    returned_ = Answer::error;
    return answer();
  }
  leaveStage(Answer::error);
  readyAt_ = world().now();
  resumeStages();
}

void Execution::completeStep(Instant replyAt) {
  if (!alive_) return dispose();
  readyAt_ = replyAt;
  resumeStages();
}

void Execution::failStep(Instant at) {
  if (!alive_) return dispose();
  if (at > world().now()) return schedule(Phase::throwing, at);
  throwException();
}

ReturnAddress Execution::awaitReceipt(Instant timeoutAt) {
  setTicket(intent().freshTicket());
  waitUntil(timeoutAt);
  return {node_.back, ticket(), actor_};
}

void Execution::hear(const Parcel& /*receipt*/, EventIndex sent) {
  setTicket(Ticket::none);
  last_ = sent;
  step_->hearReceipt();
}

void Execution::judge(const Defence& layer, const Ruling& ruling) {
  if (past_.contains(layer.layer())) {
    past_.erase(layer.layer());
    intent().ledger.turnedBack(layer.layer());
  }
  world().judge(intent(), actor_, alive_, layer, ruling, evidence_, last_);
  if (!ruling.stops() && alive_) past_.insert(layer.layer());
}

void Execution::startWatchdog(PointId step, const CacheCommand& command, Duration interval) {
  watchdogs_.push_back(&world().start<Watchdog>(intent(), *this, step, command, interval));
  world().agenda.set(*watchdogs_.back(), readyAt_ + interval);
}

void Execution::stopWatchdogs(const Key& key) {
  for (Watchdog* watchdog : watchdogs_) watchdog->stopAt(readyAt_, key);
}

void Execution::acknowledge() {
  acknowledged_ = true;
  world().broker.consumerAcknowledged(
      intent(), asked_, world().network.reply(intent(), actor_, last_, asked_, Answer::success));
}

void Execution::answer() {
  if (actor_.role == Role::service || isAcknowledged(returned_)) {
    end(false, world().network.reply(intent(), actor_, last_, asked_, returned_));
  } else {
    end(false);
  }
  dispose();
}

void Execution::crash() {
  end(true);
  if (phase_ != Phase::sending) return dispose();
  if (kindOfStep_ != PointKind::commit) session_.doom(origin());
}

void Execution::end(bool crashed, const std::optional<Network::Sending>& reply) {
  alive_ = false;
  const EventIndex ended =
      world().record(intent(), actor_, last_, event::Ended{returned_, crashed});
  intent().ledger.executionEnded(std::exchange(past_, {}));
  if (world().plan().hasCode) intent().code.ended(actor_, crashed);
  CacheServer::executionEnded(intent(), actor_, crashed, heldLocks_);
  for (Watchdog* watchdog : watchdogs_) world().finish(*watchdog);
  if (actor_.role == Role::service) {
    if (crashed) world().service.resetConnection(*this, ended);
  } else if (actor_.role == Role::relay) {
    if (crashed || returned_ != Answer::success)
      awaitRelay(world(), intent(), asked_.request, outboxRowOf(asked_.request), ended);
  } else {
    if (reply) world().broker.consumerAcknowledged(intent(), asked_, *reply);
    world().broker.consumerEnded(intent(), asked_, {reply || acknowledged_, crashed, ended});
    if (crashed) world().service.dropHeldBy(asked_.consumer, SendReason::after_crash);
  }
  world().service.workerFreed(*this);
}

void Execution::dispose() {
  session_.rollBack(origin());
  // A command that landed after the crash has left a mark too.
  if (phase_ == Phase::sending) CacheServer::executionEnded(intent(), actor_, true, heldLocks_);
  world().finish(*this);
}

}  // namespace idemsim

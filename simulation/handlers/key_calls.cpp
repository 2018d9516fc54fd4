#include "simulation/handlers/calls.h"
#include "simulation/handlers/code_run.h"

namespace idemsim {
namespace {

using Op = CacheCommand::Op;

Key keyArgument(CodeRun& run) {
  const ApiEntry& entry = run.script().entry();
  if (entry.store != StoreId::cache && !run.world().plan().hasOtherKeyStores)
    run.script().refuse(Text::tr("Write its name out in full."));
  return run.keyOf(entry.store, {}, run.script().key(Argument::first));
}

Datum valueArgument(CodeRun& run) {
  Datum value = run.script().datum(Argument::second);
  if (value.isNil()) run.script().refuse(Text::tr("The value is nil."));
  return value;
}

Duration lengthArgument(CodeRun& run, Argument which) {
  const Duration length = run.script().duration(which);
  if (length.isZero()) run.script().refuse(Text::tr("Expected a duration of more than 0."));
  run.noteTimer(length);
  return length;
}

Duration ttlOrNever(CodeRun& run, Argument which) {
  return run.script().isNil(which) ? Duration::forever() : lengthArgument(run, which);
}

CacheCommand storingCommand(CodeRun& run, Op op, const Key& key) {
  const Datum value = valueArgument(run);
  return {op,
          key,
          {run.world().code.store(run.intent(), key, value).bits(),
           run.isMe(value) ? CacheValue::State::in_progress : CacheValue::State::plain},
          ttlOrNever(run, Argument::third)};
}

CacheCommand commandOf(CodeRun& run) {
  const Verb verb = run.script().entry().verb;
  const bool hasThree = verb == Verb::set || verb == Verb::set_if_absent || verb == Verb::renew_if;
  const bool hasTwo = verb == Verb::erase_if || verb == Verb::expire;
  run.script().requireAtMost(1 + (hasTwo ? 1 : 0) + (hasThree ? 2 : 0));
  const Key key = keyArgument(run);
  switch (verb) {
    case Verb::set: return storingCommand(run, Op::set, key);
    case Verb::set_if_absent: return storingCommand(run, Op::set_if_absent, key);
    case Verb::erase: return CacheCommand::erase(key);
    case Verb::erase_if:
      return CacheCommand::eraseIfOwned(key, {CodeData::bitsOf(valueArgument(run)).bits()});
    case Verb::renew_if: {
      const CacheValue value{CodeData::bitsOf(valueArgument(run)).bits()};
      return CacheCommand::renewIfOwned(key, value, lengthArgument(run, Argument::third));
    }
    case Verb::expire: return {Op::renew, key, {}, lengthArgument(run, Argument::second)};
    case Verb::increment:
      return {Op::increment,
              key,
              {StoredValue(StoredValue::Tag::integer, 1).bits()},
              Duration::forever()};
    default: return CacheCommand::get(key);
  }
}

void giveReply(CodeRun& run, const CacheCommand& command, const CacheReply& reply,
               const Evidence& evidence) {
  const Key key = run.execution().placed(command.key);
  if (command.op != Op::set && command.op != Op::renew)
    run.checked({.key = key,
                 .evidence = evidence,
                 .found = evidence.holder.intent != IntentId::none,
                 .removes = command.erases() || command.op == Op::renew_if_owned});
  if (reply.down()) {
    if (command.writes() || command.erases())
      CacheServer::markFailed(run.intent(), run.execution().actor(), key);
    return run.cacheIsDown();
  }
  if (reply.done()) run.setToWork();
  const StoredValue stored(reply.value.owner);
  const CodeData& data = run.world().code;
  if (command.op == Op::get)
    return run.script().give(data.valueOf(reply.found() ? stored : StoredValue()));
  if (command.op != Op::increment) {
    run.script().give({reply.done()});
    if (reply.found()) run.script().give(data.valueOf(stored));
    return;
  }
  if (!reply.done()) return run.script().raise("the value is not a whole number");
  data.spell(run.intent(), stored, data.valueOf(stored));
  run.script().give(data.valueOf(stored));
}

Task sendCommand(CodeRun& run, CacheCommand command) {
  const bool throwsIfDown = !run.script().entry().isQuiet;
  const CacheReply reply = co_await CacheStep(run.execution(), run.point(), command, throwsIfDown);
  giveReply(run, command, reply, run.execution().evidence());
  co_return Answer::success;
}

// Brings a function to its store, which runs it in the instant that it arrives.
class AtomicStep final : public Step {
 public:
  explicit AtomicStep(CodeRun& run) : Step(run.execution(), run.point()), atomic_(run.atomic) {}

  void begin(const Occasion& occasion) override {
    Execution& run = execution();
    if (atomic_.store == StoreId::cache) run.world().count(Counter::cache_calls, run.intent().id);
    occasion_ = occasion;
    sentAt_ = run.world().now();
    ++atomic_.sends;
    run.awaitLanding(sentAt_ + latency(Purpose::latency));
  }

  void proceed() override {
    Execution& run = execution();
    World& world = run.world();
    const Rules::Cache& rules = world.rules().cache;
    if (!run.isAlive()) return run.completeStep(world.now());
    const bool isRemote = atomic_.store == StoreId::cache;
    atomic_.isOpen = !isRemote || !world.incidents.isOn(IncidentKind::cache_down, world.now());
    atomic_.isReplyLost = isRemote && atomic_.isOpen &&
                          (world.strike(run.intent(), run.actor(), occasion_, FaultKind::drop) ||
                           run.intent().happens(rules.replyLoss, occasion_, Purpose::loss));
    const Instant replyAt = world.now() + latency(Purpose::reply_latency);
    run.note(event::StepLanded{point(),
                               atomic_.isOpen ? StepResult::done : StepResult::down,
                               atomic_.isReplyLost,
                               replyAt,
                               {}});
    run.completeStep(atomic_.isReplyLost ? std::max(world.now(), sentAt_ + rules.timeout)
                                         : replyAt);
  }

 private:
  Duration latency(Purpose purpose) const {
    return execution().intent().draw(execution().world().latencyOf(atomic_.store), occasion_,
                                     purpose);
  }

  CodeRun::Atomic& atomic_;
  Occasion occasion_;
  Instant sentAt_;
};

Task sendFunction(CodeRun& run) {
  const bool isResend = std::exchange(run.atomic.isReplyLost, false);
  run.atomic = {.store = run.script().entry().store, .sends = isResend ? run.atomic.sends : 0};
  co_await AtomicStep(run);
  if (!run.atomic.isOpen) {
    run.checked({.evidence = {.cacheDown = true}});
    run.cacheIsDown();
  }
  co_return Answer::success;
}

}  // namespace

std::optional<Task> callOnKey(CodeRun& run) {
  const CacheCommand command = commandOf(run);
  if (run.script().entry().store == StoreId::database) run.noteStatement();
  if (!run.atomic.isOpen) return sendCommand(run, command);

  Execution& execution = run.execution();
  CacheCall call{.command = command, .last = execution.lastEvent(), .inScript = true};
  call.command.key = execution.placed(command.key);
  const CacheLanding landing =
      run.world().cache.land(run.intent(), execution.actor(), call, execution.heldLocks());
  giveReply(run, command, landing.reply, landing.evidence);
  return std::nullopt;
}

void callWatchdog(CodeRun& run) {
  const bool starts = run.script().entry().verb == Verb::keep_renewing;
  run.script().requireAtMost(starts ? 4 : 1);
  const Key key = keyArgument(run);
  if (!starts) return run.context().stopRenewing(key);
  constexpr std::size_t kMostWatchdogs = 100;
  if (run.execution().watchdogCount() >= kMostWatchdogs)
    run.script().refuse(
        Text::tr("An execution can start %1 watchdogs at most.").arg(kMostWatchdogs));
  const CacheValue value{CodeData::bitsOf(valueArgument(run)).bits()};
  const Duration ttl = lengthArgument(run, Argument::third);
  const Duration interval = run.script().duration(Argument::fourth);
  if (interval.isZero()) run.script().refuse(Text::tr("Expected a duration of more than 0."));
  run.context().keepRenewing(run.point(), CacheCommand::renewIfOwned(key, value, ttl), interval);
}

Task enterAtomically(CodeRun& run) { return sendFunction(run); }

// A client that hears nothing sends the whole script again.
void leaveAtomically(CodeRun& run, bool isThrowing) {
  CodeRun::Atomic& atomic = run.atomic;
  atomic.isOpen = false;
  if (atomic.isReplyLost && atomic.sends < run.world().rules().cache.tries)
    return run.script().repeatScope();
  if (std::exchange(atomic.isReplyLost, false)) return run.cacheIsDown();
  if (isThrowing) run.script().rethrow();
}

}  // namespace idemsim

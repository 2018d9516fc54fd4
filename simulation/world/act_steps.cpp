#include "simulation/world/act_steps.h"

#include <algorithm>

#include "simulation/world/execution.h"
#include "simulation/world/guards.h"
#include "simulation/world/outbox.h"
#include "simulation/world/world.h"

// Completing a step resumes its stage, which destroys the step: that call always comes last.

namespace idemsim {
namespace {

Evidence evidenceOf(Session& session, const Ruling& ruling) {
  return {.holder = ruling.key.isNone() ? Author{} : session.row(ruling.key).writer,
          .readRows = true};
}

void judgeGuard(Execution& run, const Defence& guard, const Ruling& ruling) {
  run.setEvidence(evidenceOf(run.session(), ruling));
  run.judge(guard, ruling);
}

bool losesReply(Execution& run, const Occasion& occasion) {
  return run.world().strike(run.intent(), run.actor(), occasion, FaultKind::drop).has_value();
}

// Whether the value that this intent would set has been replaced by that of a later one.
bool isSuperseded(Execution& run) {
  const World& world = run.world();
  return world.rules().traffic.operation == Operation::set_value &&
         run.session().row(run.request().valueRow()).chosenAt >
             run.intent().ledger.began(world.now());
}

// What a provider does at the end of its own time.
struct ProviderCall {
  StepResult ask(const World& world, Intent& intent, Actor actor, const Request& request,
                 const Occasion& occasion) {
    const Plan& plan = world.plan();
    if (intent.happens(plan.effects[effect].provider.refusal, occasion, Purpose::error))
      return StepResult::failed;
    if (!given.key.isNone()) return askByGivenKey(intent, actor, world.now());
    rulings = askGuards(plan.effects[effect].guards, request, {}, keys);
    return rulings.refusedBy() == nullptr ? StepResult::done : StepResult::found;
  }
  StepResult askByGivenKey(Intent& intent, Actor actor, Instant now) {
    const bool wasUsed = keys.readForUpdate(given.key).has_value();
    if (wasUsed && keys.ageOf(given.key) <= given.ttl) return StepResult::found;
    const Evidence evidence{.fate = {wasUsed ? &cause::kExpired : nullptr}};
    intent.code.checked(actor,
                        {.key = given.key, .evidence = evidence, .within = effect, .at = now},
                        intent.ledger);
    keys.put(given.key, CodeData::bitsOf({true}).forRow());
    return StepResult::done;
  }

  void apply(World& world, Intent& intent, Session& session, Session::Origin origin) {
    session.commitRows(keys, origin);
    world.applyEffect(intent, effect, origin.actor, origin.cause);
  }

  EffectId effect;
  IdempotencyKey given;
  Transaction keys;
  GuardRulings rulings{};
};

// A call whose caller will have given up before its reply.
class AbandonedCall final : public Activity {
 public:
  AbandonedCall(World& world, Intent& intent, Execution& caller, EffectId effect,
                const IdempotencyKey& key, const Occasion& occasion)
      : Activity(world, intent),
        request_(caller.request()),
        origin_(caller.origin()),
        effect_(effect),
        key_(key),
        occasion_(occasion) {}

  void ring() override {
    Session session(world(), intent());
    ProviderCall call{effect_, key_, Transaction(session)};
    const StepResult result = call.ask(world(), intent(), origin_.actor, request_, occasion_);
    for (const auto& [guard, ruling] : call.rulings.all)
      world().judge(intent(), origin_.actor, false, *guard, ruling, evidenceOf(session, ruling),
                    origin_.cause);
    if (result == StepResult::done) call.apply(world(), intent(), session, origin_);
    world().finish(*this);
  }

 private:
  Request request_;
  Session::Origin origin_;
  EffectId effect_;
  IdempotencyKey key_;
  Occasion occasion_;
};

}  // namespace

void WriteStep::land(const Occasion& occasion, Instant replyAt) {
  Execution& run = execution();
  Session& session = run.session();
  session.transaction().beginStatement();
  const GuardRulings rulings = askGuards(run.world().plan().effects[step_.effect].guards,
                                         run.request(), run.grants(), session.transaction());
  if (isBlocked(replyAt)) return;
  refusedBy_ = rulings.refusedBy();
  const bool replyLost = losesReply(run, occasion);
  run.note(event::StepLanded{point(),
                             refusedBy_ != nullptr ? StepResult::refused : StepResult::done,
                             replyLost,
                             replyAt,
                             {},
                             replyLost});
  for (const auto& [guard, ruling] : rulings.all) {
    if (ruling.action == Action::skip && step_.effect == EffectId::write && isSuperseded(run))
      run.intent().ledger.superseded();
    judgeGuard(run, *guard, ruling);
  }
  if (refusedBy_ != nullptr) {
    session.writeRefused(run.origin());
  } else {
    session.wrote(step_.effect);
    if (step_.withOutbox) session.storeMessage();
    session.settle(run.request(), run.origin());
  }
  if (replyLost) return run.failStep(replyAt);
  run.completeStep(replyAt);
}

void OutboxStep::land(const Occasion& /*occasion*/, Instant replyAt) {
  Execution& run = execution();
  run.note(event::StepLanded{point(), StepResult::done, false, replyAt, {}});
  if (point() == PointId::outbox) {
    run.session().storeMessage();
  } else {
    run.session().transaction().put(outboxRowOf(run.request()), kSent);
  }
  run.session().settle(run.request(), run.origin());
  run.completeStep(replyAt);
}

void CommitStep::land(const Occasion& /*occasion*/, Instant replyAt) {
  Execution& run = execution();
  run.note(event::StepLanded{point(), StepResult::done, false, replyAt, {}});
  run.session().commit(run.request(), run.origin());
  run.completeStep(replyAt);
}

void WorkStep::begin(const Occasion& occasion) {
  Execution& run = execution();
  World& world = run.world();
  const Rules::Service& rules = world.rules().service;
  const std::optional<Duration> slow =
      world.strike(run.intent(), run.actor(), occasion, FaultKind::slow);
  const Instant end =
      world.now() + (slow ? *slow : run.intent().draw(run.node().work, occasion, Purpose::work));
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

void ProviderStep::begin(const Occasion& occasion) {
  Execution& run = execution();
  World& world = run.world();
  const Intent& intent = run.intent();
  const EffectPlan& effect = world.plan().effects[effect_];
  const Distribution& latency = world.latencyOf(effect.store);
  const std::optional<Duration> slow =
      world.strike(run.intent(), run.actor(), occasion, FaultKind::slow);
  const Instant lands =
      world.now() + intent.draw(latency, occasion, Purpose::latency) +
      (slow ? *slow : intent.draw(effect.provider.takes, occasion, Purpose::work));
  const Instant givesUpAt = world.now() + effect.provider.timeout;
  occasion_ = occasion;
  replyAt_ = lands + intent.draw(latency, occasion, Purpose::reply_latency);
  givesUp_ = givesUpAt <= replyAt_ && givesUpAt != Instant::never();
  if (!givesUp_) return run.awaitLanding(lands);
  world.agenda.set(world.start<AbandonedCall>(run.intent(), run, effect_, key_, occasion), lands);
  run.waitUntil(givesUpAt);
}

void ProviderStep::proceed() {
  Execution& run = execution();
  World& world = run.world();
  if (givesUp_) {
    run.note(event::StepLanded{point(), StepResult::too_late, false, world.now(), {}});
    return run.failStep(world.now());
  }
  ProviderCall call{effect_, key_, Transaction(run.session())};
  const StepResult result = call.ask(world, run.intent(), run.actor(), run.request(), occasion_);
  const bool replyLost = losesReply(run, occasion_);
  const bool throws = replyLost || result == StepResult::failed;
  run.note(event::StepLanded{point(), result, replyLost, replyAt_, {}, throws});
  for (const auto& [guard, ruling] : call.rulings.all) judgeGuard(run, *guard, ruling);
  if (result == StepResult::done) call.apply(world, run.intent(), run.session(), run.origin());
  if (throws) return run.failStep(replyAt_);
  run.completeStep(replyAt_);
}

void PublishStep::begin(const Occasion& /*occasion*/) {
  Execution& run = execution();
  // The relay's message has the id of its row.
  if (run.world().rules().broker.resendId == ResendId::same)
    message_ = run.actor().role == Role::relay ? run.request().message
                                               : run.intent().freshId(IdKind::message);
  send(SendReason::first);
}

void PublishStep::send(SendReason reason) {
  Execution& run = execution();
  World& world = run.world();
  Request published = run.request();
  published.message = message_;
  const ReturnAddress replyTo = run.awaitReceipt(world.now() + run.node().retries.timeout);
  run.setLastEvent(
      world.network
          .send(run.intent(), run.node().out, run.actor(), run.lastEvent(),
                {.request = published, .replyTo = replyTo, .attempt = ++sends_, .reason = reason})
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

void AckStep::begin(const Occasion& /*occasion*/) {
  Execution& run = execution();
  run.acknowledge();
  run.completeStep(run.world().now());
}

}  // namespace idemsim

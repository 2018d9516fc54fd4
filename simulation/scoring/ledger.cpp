#include "simulation/scoring/ledger.h"

#include <algorithm>
#include <utility>

namespace idemsim {
namespace {

bool isFailure(Answer answer) {
  return answer == Answer::rejected || answer == Answer::conflict || answer == Answer::error;
}

bool explainsLeak(Cause cause) { return cause != nullptr && !cause->whenLeaked.empty(); }
bool explainsStop(Cause cause) { return cause != nullptr && !cause->whenWrongful.empty(); }

}  // namespace

void Ledger::open(IntentId intent, Due due, const Plan& plan) {
  static const LedgerState kFresh{};
  static_cast<LedgerState&>(*this) = kFresh;
  plan_ = &plan;
  layers_.resize(plan.layers.size());
  for (const LayerId layer : plan.legend->layersInOrder) layers_[layer] = {};
  effects_.assign(plan.effects.size(), 0);
  summary_.id = intent;
  summary_.due = due;
}

void Ledger::clickSent(Instant now) {
  if (!clicked_) summary_.firstClick = now;
  clicked_ = true;
}

void Ledger::tryEnded(Answer answer, Instant now) {
  if (!succeeded_) answeredAt_ = now;
  succeeded_ = succeeded_ || answer == Answer::success;
  refusedOnce_ = refusedOnce_ || isFailure(answer);
  lastAnswer_ = answer;
}

void Ledger::executionEnded(EnumSet<LayerId> past) {
  for (const LayerId layer : plan_->legend->layersInOrder) {
    if (past.contains(layer)) --layers_[layer].executionsPast;
  }
}

bool Ledger::isDone(Guarded guarded, const LayerRecord& record) const {
  switch (guarded.kind) {
    case Guarded::Kind::click: return clicked_;
    case Guarded::Kind::message: return published_ || superseded_;
    case Guarded::Kind::pass: return record.lastPast != Actor{};
    case Guarded::Kind::effect: break;
  }
  return effects_[guarded.effect] > 0 || superseded_;
}

event::Judged Ledger::judge(Actor actor, bool stays, LayerId layer, const Ruling& ruling,
                            const Evidence& evidence, KeyHistory* history) {
  const LayerPlan& role = plan_->layers[layer];
  LayerRecord& record = layers_[layer];
  const bool needed = needsEffect() && !isDone(role.guarded, record) && record.executionsPast == 0;
  event::Judged judged{layer,   Verdict::bypassed, ruling.action,
                       nullptr, ruling.key,        {summary_.id, record.lastPast}};

  if (ruling.stops()) {
    judged.verdict = needed ? Verdict::wrongful : Verdict::caught;
    if (!needed) return judged;
    judged.cause = wrongfulCause(ruling, evidence);
    judged.other = judged.cause == &cause::kKeyShared ? evidence.holder : evidence.fate.by;
    if (firstWrongful_.cause == nullptr) firstWrongful_ = {layer, judged.cause};
    return judged;
  }

  if (ruling.kind == Ruling::Kind::bypass) {
    record.bypassed = true;
  } else if (needed) {
    judged.verdict = Verdict::passed;
    // What became of an earlier mark explains nothing once the work has rightly begun afresh.
    if (history != nullptr && explainsLeak(history->fate.cause)) history->fate = {};
  } else {
    judged.verdict = Verdict::leaked;
    judged.cause = leakCause(record, ruling, evidence, history);
    if (judged.cause == &cause::kForeignUnlock) judged.other = evidence.fate.by;
    noteLeak({layer, judged.cause, actor}, role.isLock);
  }
  if (history != nullptr && judged.verdict != Verdict::bypassed) history->passedBefore = true;
  if (stays) ++record.executionsPast;
  record.lastPast = actor;
  return judged;
}

void Ledger::noteMistake(const event::Judged& judged, Actor actor) {
  if (judged.verdict == Verdict::leaked) lastLeak_ = {judged.layer, judged.cause, actor};
  if (judged.verdict == Verdict::wrongful && firstWrongful_.cause == nullptr)
    firstWrongful_ = {judged.layer, judged.cause};
}

// A lock is not there to remember. Behind a layer that is, it adds a cause only if it failed in a
// way of its own.
void Ledger::noteLeak(const Mistake& leak, bool byLock) {
  const bool addsNothing = byLock && leak.actor == lastLeak_.actor &&
                           (leak.cause == lastLeak_.cause || leak.cause == &cause::kReleased);
  if (!addsNothing) lastLeak_ = leak;
}

void Ledger::noteTrouble(const Trouble& trouble) {
  const auto keepFirst = [&](Trouble::Kind kind) {
    if (firstTrouble_[kind] == nullptr) firstTrouble_[kind] = trouble.cause;
  };
  keepFirst(trouble.kind);
  if (trouble.kind == Trouble::Kind::fatal) keepFirst(Trouble::Kind::fault);
}

// A second write needs only a repeat. Any other harm is best explained by what cut the work short.
Cause Ledger::troubleBehind(Outcome outcome) const {
  if (!needsEffect()) return &cause::kUnchecked;
  if (outcome == Outcome::stale) return &cause::kOutOfOrder;
  const bool wroteTwice = outcome == Outcome::duplicated && effects_[EffectId::write] > 1;
  for (const auto kind : {Trouble::Kind::fatal, Trouble::Kind::fault}) {
    if (firstTrouble_[kind] != nullptr && (kind != Trouble::Kind::fatal || !wroteTwice))
      return firstTrouble_[kind];
  }
  return firstTrouble_[Trouble::Kind::repeat];
}

Cause Ledger::leakCause(const LayerRecord& record, const Ruling& ruling, const Evidence& evidence,
                        const KeyHistory* history) const {
  if (!needsEffect()) return &cause::kUnchecked;
  if (history == nullptr || !history->passedBefore) {
    if (evidence.otherNode) return &cause::kOtherNode;
    return record.bypassed ? &cause::kCacheDown : &cause::kKeyChanged;
  }
  if (evidence.restored) return &cause::kCacheLost;
  if (evidence.staleRead) return &cause::kStaleRead;
  if (explainsLeak(evidence.fate.cause)) return evidence.fate.cause;
  if (ruling.ifLeaked != nullptr) return ruling.ifLeaked;
  if (evidence.readRows && uncommitted_ > 0) return &cause::kUncommitted;
  return record.executionsPast > 0 ? &cause::kRace : &cause::kNotRecorded;
}

Cause Ledger::wrongfulCause(const Ruling& ruling, const Evidence& evidence) const {
  if (evidence.cacheDown) return &cause::kCacheDown;
  if (ruling.key.isNone()) return &cause::kMissing;
  if (evidence.restored) return &cause::kCacheLost;
  if (evidence.staleRead) return &cause::kStaleRead;
  const IntentId holder = evidence.holder.intent;
  if (holder != IntentId::none && holder != summary_.id) return &cause::kKeyShared;
  return explainsStop(evidence.fate.cause) ? evidence.fate.cause : &cause::kBurnt;
}

Outcome Ledger::outcome(const IntentSummary& summary) const {
  if (!summary.duplicated.empty()) return Outcome::duplicated;
  const Told told = summary.told;
  if (!superseded_ &&
      std::ranges::all_of(effects_, [](std::uint32_t count) { return count == 0; })) {
    if (told == Told::success) return Outcome::lost;
    if (!needsEffect()) return Outcome::refused;
    return firstWrongful_.cause != nullptr ? Outcome::blocked : Outcome::failed;
  }
  if (!summary.missing.empty()) return Outcome::partial;
  if (overwroteNewer_) return Outcome::stale;
  if (told == Told::success) return Outcome::correct;
  return told == Told::failure ? Outcome::false_failure : Outcome::unconfirmed;
}

IntentSummary Ledger::close(Instant now) const {
  IntentSummary summary = summary_;
  const Told withoutSuccess = isFailure(lastAnswer_) ? Told::failure : Told::unknown;
  summary.told = succeeded_ ? Told::success : withoutSuccess;
  for (std::size_t i = 0; i < effects_.size(); ++i) {
    const auto effect = static_cast<EffectId>(i);
    const std::uint32_t needed = needsEffect() && plan_->effects[effect].needed ? 1 : 0;
    if (effects_[effect] > needed) summary.duplicated.insert(effect);
    if (effects_[effect] < needed && !superseded_) summary.missing.insert(effect);
  }
  summary.outcome = outcome(summary);
  if (superseded_ && needsEffect()) summary.due = Due::superseded;
  summary.writes = effects_[EffectId::write];
  summary.charges = effects_[EffectId::charge];
  summary.answerTime = answeredAt_ - summary.firstClick;
  summary.end = now;

  if (!isHarm(summary.outcome)) return summary;
  Mistake mistake;
  if (summary.outcome >= Outcome::blocked)
    mistake = summary.outcome == Outcome::duplicated ? lastLeak_ : firstWrongful_;
  summary.layer = mistake.layer;
  summary.trouble = troubleBehind(summary.outcome);
  summary.cause = mistake.layer ? mistake.cause : summary.trouble;
  // With no fault and no repeat, a layer has turned away what the steps before it had begun.
  if (summary.cause == nullptr) summary.cause = &cause::kOrderOfSteps;
  return summary;
}

}  // namespace idemsim

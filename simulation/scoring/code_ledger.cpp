#include "simulation/scoring/code_ledger.h"

#include <algorithm>
#include <utility>

namespace idemsim {
namespace {

// Of several checks that an execution got past, the one whose cause ranks highest is told. A mark
// that gave way under a running rival comes first, and a lock that was merely released last.
int rankOfLeak(Cause why, const CodeCheck& check) {
  if (check.within) return 4;
  if (why == &cause::kReleased) return 0;
  if (why == &cause::kKeyChanged || why == &cause::kIgnored) return 1;
  const bool gaveWay =
      why != &cause::kRace && why != &cause::kNotRecorded && why != &cause::kUncommitted;
  return gaveWay && check.hadRival ? 3 : 2;
}

Action actionOf(Answer answer, Role role) {
  if (answer == Answer::success) return role == Role::consumer ? Action::skip : Action::replay;
  return answer == Answer::busy ? Action::busy : Action::reject;
}

void decideBy(event::Judged& judged, const CodeCheck& check) {
  judged.key = check.key;
  judged.line = check.line;
  judged.checkedAt = check.at;
}

}  // namespace

void CodeLedger::open(IntentId intent, const Plan& plan) {
  intent_ = intent;
  layer_ = plan.legend->codeLayer.value_or(LayerId{});
  records_.clear();
  doers_.assign(plan.effects.size(), {});
  publisher_ = {};
  running_ = atWork_ = {};
  checks_ = 0;
}

const CodeLedger::Record* CodeLedger::recordOf(Actor actor) const {
  const auto found = std::find_if(records_.rbegin(), records_.rend(),
                                  [&](const Record& each) { return each.actor == actor; });
  return found == records_.rend() ? nullptr : &*found;
}

CodeLedger::Record* CodeLedger::recordOf(Actor actor) {
  return const_cast<Record*>(std::as_const(*this).recordOf(actor));
}

void CodeLedger::began(Actor actor) {
  records_.emplace_back(actor);
  ++running_[actor.role];
}

void CodeLedger::setToWork(Actor actor) {
  Record& record = *recordOf(actor);
  if (record.isRunning && !std::exchange(record.isAtWork, true)) ++atWork_[actor.role];
}

void CodeLedger::checked(Actor actor, CodeCheck check, const Ledger& ledger) {
  Record& record = *recordOf(actor);
  auto& checks = record.checks;
  auto earlier = std::ranges::find(checks, check.key, &CodeCheck::key);
  if (earlier != checks.end() && check.removes) {
    earlier->removedAt = record.line;
    return;
  }
  // Once it is judged, its checks serve only to explain how another got past the same keys.
  if (record.isJudged) {
    if (earlier == checks.end() && checks.size() < kMostChecksKept) {
      check.order = ++checks_;
      checks.push_back(check);
    }
    return;
  }
  // It has found no other execution's mark, so it is on its way to the work.
  if (!check.evidence.holder.actor.isExecution() && !check.evidence.cacheDown) setToWork(actor);
  check.line = record.line;
  check.order = ++checks_;
  check.hadRival = running_[actor.role] > (record.isRunning ? 1U : 0U);
  check.hadUncommitted = ledger.hasUncommitted();
  // Of a key that is polled, only the last look counts. To read back decides nothing.

  if (earlier != checks.end()) {
    if (check.evidence.holder == Author{intent_, actor} ||
        (earlier->within && earlier->found && check.found))
      return;
    checks.erase(earlier);
  }
  if (checks.size() == kMostChecksKept) checks.erase(checks.begin());
  checks.push_back(check);
}

void CodeLedger::caughtException(Actor actor) {
  Record& record = *recordOf(actor);
  record.hasCaught = true;
  record.caughtAt = record.line;
}

void CodeLedger::ended(Actor actor, bool crashed) {
  Record* record = recordOf(actor);
  if (record == nullptr) return;
  record->hasCrashed = crashed;
  if (std::exchange(record->isRunning, false)) --running_[actor.role];
  if (std::exchange(record->isAtWork, false)) --atWork_[actor.role];
}

void CodeLedger::setLine(Actor actor, LineNumber line) { recordOf(actor)->line = line; }

LineNumber CodeLedger::lineOf(Actor actor) const {
  const Record* record = recordOf(actor);
  return record == nullptr ? LineNumber::none : record->line;
}

std::optional<event::Judged> CodeLedger::lands(Actor actor, std::optional<EffectId> effect,
                                               const Ledger& ledger) {
  Actor& first = effect ? doers_[*effect] : publisher_;
  const Actor doer = first;
  if (doer == Actor{}) first = actor;
  Record* record = recordOf(actor);
  if (record == nullptr || std::exchange(record->isJudged, true)) return std::nullopt;

  event::Judged judged{layer_, Verdict::passed, Action::none, nullptr, {}, {intent_, doer}};
  judged.line = record->line;
  if (ledger.needsEffect() && doer == Actor{}) return judged;
  judged.verdict = Verdict::leaked;
  judged.cause = ledger.needsEffect() ? &cause::kNoCheck : &cause::kUnchecked;
  if (ledger.needsEffect()) explainLeak(judged, *record, effect);
  return judged;
}

// The one that wrote second may have checked first, and then it is the other that got past it.
void CodeLedger::explainLeak(event::Judged& judged, const Record& leaker,
                             std::optional<EffectId> effect) const {
  const Actor doer = judged.other.actor;
  const Record* later = &leaker;
  const Record* earlier = recordOf(doer);
  const bool isConditional =
      effect && std::ranges::count(leaker.checks, effect, &CodeCheck::within) > 0;
  if (earlier != nullptr && !leaker.checks.empty() && !isConditional) {
    const auto same =
        std::ranges::find(earlier->checks, leaker.checks.front().key, &CodeCheck::key);
    if (same != earlier->checks.end() && same->order > leaker.checks.front().order)
      std::swap(later, earlier);
  }
  int best = -1;
  for (const CodeCheck& check : later->checks) {
    if (check.within && check.within != effect) continue;
    const Explanation why = whyPast(check, earlier, later == &leaker ? doer : leaker.actor);
    if (rankOfLeak(why.cause, check) < best) continue;
    best = rankOfLeak(why.cause, check);
    judged.cause = why.cause;
    judged.other = why.other;
    judged.checker = later->actor;
    decideBy(judged, check);
    if (why.cause == &cause::kEarlyRelease) judged.line = why.line;
  }
}

CodeLedger::Explanation CodeLedger::whyPast(const CodeCheck& check, const Record* earlier,
                                            Actor other) const {
  const Evidence& seen = check.evidence;
  const auto because = [&](const CauseSpec& why) { return Explanation{&why, {intent_, other}}; };
  if (seen.cacheDown) return because(cause::kCacheDown);
  if (seen.restored) return because(cause::kCacheLost);
  if (seen.staleRead) return because(cause::kStaleRead);
  if (check.found && seen.holder == Author{intent_, other}) return because(cause::kIgnored);
  if (seen.fate.cause == &cause::kForeignUnlock) return {seen.fate.cause, seen.fate.by};
  if (seen.fate.cause == &cause::kReleased && check.hadUncommitted && earlier != nullptr) {
    const auto lock = std::ranges::find(earlier->checks, check.key, &CodeCheck::key);
    if (lock != earlier->checks.end())
      return {&cause::kEarlyRelease, {intent_, other}, lock->removedAt};
  }
  if (seen.fate.cause != nullptr && !seen.fate.cause->whenLeaked.empty())
    return because(*seen.fate.cause);
  if (earlier != nullptr && std::ranges::count(earlier->checks, check.key, &CodeCheck::key) == 0) {
    const bool isElsewhere = std::ranges::any_of(earlier->checks, [&](const CodeCheck& each) {
      return each.key.first == check.key.first && each.key.second == check.key.second;
    });
    return because(isElsewhere ? cause::kOtherNode : cause::kKeyChanged);
  }
  if (seen.readRows && check.hadUncommitted) return because(cause::kUncommitted);
  return because(check.hadRival ? cause::kRace : cause::kNotRecorded);
}

bool CodeLedger::isDone(const Node& handler, const Ledger& ledger) const {
  return ledger.isSuperseded() || std::ranges::all_of(handler.steps, [&](const HandlerStep& step) {
           if (step.kind == StepKind::effect) return ledger.effects(step.effect) > 0;
           return (step.kind != StepKind::publish && step.kind != StepKind::outbox) ||
                  publisher_ != Actor{};
         });
}

Actor CodeLedger::rivalOf(const Record& record) const {
  if (atWork_[record.actor.role] == (record.isAtWork ? 1U : 0U)) return {};
  return std::ranges::find_if(records_,
                              [&](const Record& each) {
                                return each.isAtWork && each.actor.role == record.actor.role &&
                                       &each != &record;
                              })
      ->actor;
}

std::optional<event::Judged> CodeLedger::returns(Actor actor, const Node& handler, Answer answer,
                                                 const Ledger& ledger) {
  Record& record = *recordOf(actor);
  // To catch an exception and answer ERROR is as good as to throw.
  if (record.isJudged || (record.hasCaught && answer == Answer::error)) return std::nullopt;
  record.isJudged = true;
  event::Judged judged{layer_, Verdict::caught,           actionOf(answer, actor.role), nullptr,
                       {},     {intent_, rivalOf(record)}};
  judged.line = record.line;
  if (!record.checks.empty()) decideBy(judged, record.checks.back());
  if (ledger.needsEffect() && !isDone(handler, ledger) && judged.other.actor == Actor{}) {
    judged.verdict = Verdict::wrongful;
    explainStop(judged, record);
    return judged;
  }
  for (const CodeCheck& check : record.checks) {
    if (!check.found || check.evidence.holder == Author{intent_, actor}) continue;
    decideBy(judged, check);
    if (judged.other.actor == Actor{}) judged.other = check.evidence.holder;
  }
  return judged;
}

void CodeLedger::explainStop(event::Judged& judged, const Record& stopped) const {
  if (stopped.hasCaught) {
    judged.cause = &cause::kSwallowed;
    judged.key = {};
    judged.line = stopped.caughtAt;
    return;
  }
  judged.cause = &cause::kTurnedAway;
  for (const CodeCheck& check : stopped.checks) {
    const Explanation why = whyStopped(check, stopped.actor);
    if (why.cause == nullptr) continue;
    judged.cause = why.cause;
    judged.other = why.other;
    decideBy(judged, check);
  }
}

CodeLedger::Explanation CodeLedger::whyStopped(const CodeCheck& check, Actor stopped) const {
  const Evidence& seen = check.evidence;
  if (seen.cacheDown) return {&cause::kCacheDown};
  if (seen.restored) return {&cause::kCacheLost};
  if (seen.staleRead) return {&cause::kStaleRead};
  if (seen.holder.intent != IntentId::none && seen.holder.intent != intent_)
    return {&cause::kKeyShared, seen.holder};
  const bool isByOtherHandler =
      seen.fate.by.actor.isExecution() && seen.fate.by.actor.role != stopped.role;
  // That an execution's mark has gone keeps nobody out, but that a page's token has gone does.
  const bool isMarkGone = seen.holder.intent == IntentId::none &&
                          seen.fate.by.actor.isExecution() && seen.fate.cause != nullptr &&
                          !seen.fate.cause->whenLeaked.empty();
  if (seen.fate.cause != nullptr && !seen.fate.cause->whenWrongful.empty() && !isByOtherHandler &&
      !isMarkGone)
    return {seen.fate.cause, seen.fate.by};
  const Record* writer = recordOf(seen.holder.actor);
  if (writer == nullptr || writer->actor == stopped || writer->actor.role != stopped.role)
    return {};
  return {writer->hasCrashed ? &cause::kOrphaned : &cause::kBurnt, seen.holder};
}

}  // namespace idemsim

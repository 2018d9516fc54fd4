#pragma once

// Which events are something going wrong for an intent, as against a layer's answer to that.

#include "simulation/trace/events.h"

namespace idemsim {

struct Trouble {
  enum class Kind : std::uint8_t {
    none,
    repeat,  // The caller asked twice, with nothing broken.
    fault,
    fatal,  // A fault that ends an execution.
  };

  Kind kind = Kind::none;
  Cause cause = nullptr;
};

template <class Other>
Trouble troubleIn(Actor /*actor*/, const Other& /*detail*/) {
  return {};
}

inline Trouble troubleIn(Actor actor, const event::Clicked& clicked) {
  if (actor.number == 1) return {};
  return {Trouble::Kind::repeat,
          clicked.reason == ClickReason::instance ? &cause::kFiredTwice : &cause::kClickedAgain};
}

inline Trouble troubleBehind(SendReason redelivery) {
  switch (redelivery) {
    case SendReason::after_timeout: return {Trouble::Kind::fault, &cause::kTooSlow};
    case SendReason::after_crash: return {Trouble::Kind::fault, &cause::kCrash};
    case SendReason::after_rebalance: return {Trouble::Kind::fault, &cause::kRebalance};
    default: return {};
  }
}

inline Trouble troubleIn(Actor /*actor*/, const event::Sent& sent) {
  if (sent.lost) return {Trouble::Kind::fault, &cause::kMessageLost};
  if (sent.copy) return {Trouble::Kind::fault, &cause::kMessageCopied};
  return sent.leg == Leg::delivery ? troubleBehind(sent.reason) : Trouble{};
}

inline Trouble troubleIn(Actor /*actor*/, const event::MessageChanged& message) {
  return troubleBehind(message.reason);
}

inline Trouble troubleIn(Actor /*actor*/, const event::Heard& heard) {
  if (heard.answer != Answer::timeout) return {};
  return {Trouble::Kind::fault, &cause::kTooSlow};
}

// Drops, copies and crashes are seen in what they do.
inline Trouble troubleIn(Actor /*actor*/, const event::Struck& struck) {
  switch (struck.kind) {
    case FaultKind::error: return {Trouble::Kind::fatal, &cause::kException};
    case FaultKind::delay:
    case FaultKind::pause:
    case FaultKind::slow: return {Trouble::Kind::fault, &cause::kTooSlow};
    default: return {};
  }
}

inline Trouble troubleIn(Actor /*actor*/, const event::Ended& ended) {
  return ended.crashed ? Trouble{Trouble::Kind::fatal, &cause::kCrash} : Trouble{};
}

inline Trouble troubleIn(Actor /*actor*/, const event::StepLanded& step) {
  if (step.replyLost) {
    return {step.throws ? Trouble::Kind::fatal : Trouble::Kind::fault, &cause::kMessageLost};
  }
  switch (step.result) {
    case StepResult::down:
      return {step.throws ? Trouble::Kind::fatal : Trouble::Kind::fault, &cause::kCacheDown};
    case StepResult::too_late: return {Trouble::Kind::fatal, &cause::kTooSlow};
    case StepResult::aborted: return {Trouble::Kind::fatal, &cause::kAbortedTransaction};
    case StepResult::stale: return {Trouble::Kind::fatal, &cause::kOldSnapshot};
    case StepResult::lagging: return {Trouble::Kind::fault, &cause::kStaleRead};
    case StepResult::failed: return {Trouble::Kind::fatal, &cause::kProviderRefused};
    case StepResult::deadlock: return {Trouble::Kind::fatal, &cause::kDeadlock};
    default: return {};
  }
}

inline Trouble troubleIn(const Event& event) {
  return std::visit([&](const auto& detail) { return troubleIn(event.actor, detail); },
                    event.detail);
}

}  // namespace idemsim

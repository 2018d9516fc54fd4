#include "simulation/story/first_fault.h"

#include "simulation/kernel/quantities.h"
#include "simulation/story/repeats.h"
#include "simulation/story/silence.h"
#include "simulation/trace/trouble.h"

namespace idemsim {
namespace {

// A clause for each kind of event that `troubleIn` calls a fault.
class FaultClause {
 public:
  FaultClause(const Episode& episode, const Event& event) : episode_(episode), event_(event) {}

  template <class Other>
  Reason operator()(const Other& /*detail*/) const {
    return {};
  }

  Reason operator()(const event::Sent& sent) const {
    if (sent.copy) return {Text::tr("the network delivered the %1 twice").arg(label(sent.link))};
    if (sent.lost) return {Text::tr("the %1 was lost").arg(label(sent.link))};
    return gaveUp(sent.reason);
  }

  Reason operator()(const event::MessageChanged& message) const {
    if (message.state == MessageState::dead_letter || message.state == MessageState::returned)
      return gaveUp(message.reason);
    return {setbackClause(episode_, message)};
  }

  Reason operator()(const event::Heard& /*timeout*/) const {
    return whyUnanswered(episode_, *episode_.causeOf(event_), event_.at)
        .within(Text::tr("%1 timed out, because %2")
                    .arg(episode_.legend->lanes[event_.actor.role].waiter),
                event_);
  }

  Reason operator()(const event::Ended& /*crash*/) const { return crashClause(episode_, event_); }

  Reason operator()(const event::Struck& struck) const {
    Text pattern = Text::tr("%1 threw an exception in place of “%2”");
    if (struck.kind == FaultKind::delay) pattern = Text::tr("the %2 was delayed by %3");
    if (struck.kind == FaultKind::pause) pattern = Text::tr("%1 paused for %3 before “%2”");
    if (struck.kind == FaultKind::slow) pattern = Text::tr("“%2” of %1 was slowed to %3");
    return {about(pattern, struck.point).arg(roundedDuration(struck.length))};
  }

  Reason operator()(const event::StepLanded& step) const {
    Text pattern = Text::tr("“%2” of %1 ran out of time");
    if (step.result == StepResult::down)
      pattern = Text::tr("“%2” of %1 found the cache down or full");
    if (step.result == StepResult::aborted)
      pattern = Text::tr("“%2” of %1 threw in a transaction that the duplicate key had aborted");
    if (step.result == StepResult::stale) pattern = Text::tr("“%2” of %1 saw an old snapshot");
    if (step.result == StepResult::lagging)
      pattern = Text::tr("“%2” of %1 read a replica that was behind");
    if (step.result == StepResult::failed) pattern = Text::tr("the provider refused “%2” of %1");
    if (step.result == StepResult::deadlock) pattern = Text::tr("“%2” of %1 met a deadlock");
    if (step.replyLost) pattern = Text::tr("the reply to “%2” of %1 was lost");
    return {about(pattern, step.point)};
  }

 private:
  Text label(PointId point) const { return episode_.point(point).label; }
  Text about(const Text& pattern, PointId point) const {
    return pattern.arg(episode_.nameOf(event_.actor)).arg(label(point));
  }

  Reason gaveUp(SendReason reason) const {
    Reason why = whyRedelivered(episode_, event_, reason);
    if (reason != SendReason::after_timeout) return why;
    if (episode_.legend->partitioned) return why;
    return why.within(Text::tr("the ack timeout ran out, because %1"), event_);
  }

  const Episode& episode_;
  const Event& event_;
};

}  // namespace

const Event* firstFault(const Episode& episode) {
  for (const Event& event : episode.events) {
    if (episode.isOwn(event) && troubleIn(event).kind >= Trouble::Kind::fault) return &event;
  }
  return nullptr;
}

Reason tellFirstFault(const Episode& episode, const Event& fault) {
  return std::visit(FaultClause(episode, fault), fault.detail)
      .within(Text::tr("The trouble began when %1."), fault);
}

}  // namespace idemsim

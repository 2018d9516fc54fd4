#include "simulation/story/repeats.h"

#include "simulation/story/silence.h"

namespace idemsim {
namespace {

Text rebalanceClause() {
  return Text::tr("a rebalance took the message from a consumer that had not committed it");
}

// Why a partition went back, when the message's own trace does not show it.
Text logClause(SendReason reason) {
  switch (reason) {
    case SendReason::after_timeout:
      return Text::tr(
          "its consumer did not poll again in time, and was evicted with its offset uncommitted");
    case SendReason::after_answer: return Text::tr("an earlier message of its batch failed");
    case SendReason::after_crash: return Text::tr("its consumer died with its offset uncommitted");
    default: return rebalanceClause();
  }
}

Reason whyRelayedAgain(const Episode& episode, const Event& began) {
  const Event* before = episode.causeOf(began);
  const auto* ended = before != nullptr ? before->as<event::Ended>() : nullptr;
  if (ended == nullptr) return {};
  const Reason how = ended->crashed
                         ? crashClause(episode, *before)
                         : Reason{Text::tr("%1 failed").arg(episode.nameOf(before->actor))};
  return how.within(Text::tr("The row was still unmarked at the relay's next look, because %1."),
                    began);
}

Text whyClickedAgain(const Event& event, ClickReason reason) {
  switch (reason) {
    case ClickReason::first: break;
    case ClickReason::again: return Text::tr("The buyer clicked again.");
    case ClickReason::reload: return Text::tr("The buyer reloaded the page and submitted again.");
    case ClickReason::resubmit:
      return Text::tr("Having heard no success, the buyer submitted again from a new page.");
    case ClickReason::instance:
      return event.actor.number > 1 ? Text::tr("The job fired on more than one instance.") : Text();
  }
  return {};
}

Reason whySentAgain(const Episode& episode, const Event& event, const event::Sent& sent) {
  if (sent.copy) {
    return {Text::tr("The network delivered the %1 twice.").arg(episode.point(sent.link).label),
            {&event}};
  }
  if (sent.attempt == 1) return {};
  if (sent.leg == Leg::delivery) {
    return whyRedelivered(episode, event, sent.reason)
        .within(Text::tr("The broker delivered the message again, because %1."), event);
  }
  const Event& heard = *episode.causeOf(event);
  if (sent.reason == SendReason::after_timeout) {
    return whyUnanswered(episode, *episode.causeOf(heard), heard.at)
        .within(Text::tr("%1 timed out and retried, because %2.")
                    .arg(episode.legend->lanes[event.actor.role].sender),
                heard);
  }
  return {Text::tr("%1 retried after hearing “%2”.")
              .arg(episode.legend->lanes[event.actor.role].sender)
              .arg(describe(heard.as<event::Heard>()->answer).label)};
}

}  // namespace

Reason whyRedelivered(const Episode& episode, const Event& event, SendReason reason) {
  const Event& cause = *episode.causeOf(event);
  const auto* message = cause.as<event::MessageChanged>();
  if (message != nullptr && message->state == MessageState::returned) {
    Reason why = whyRedelivered(episode, cause, reason);
    why.tells.push_back(&cause);
    return why;
  }
  if (reason == SendReason::after_rebalance) return {rebalanceClause(), {&cause}};
  const auto* lastDelivery = cause.as<event::Sent>();
  if (episode.legend->partitioned && cause.as<event::Ended>() == nullptr &&
      (lastDelivery == nullptr || !lastDelivery->lost))
    return {logClause(reason), {&cause}};
  if (message != nullptr) return {setbackClause(episode, *message), {&cause}};
  if (const auto* ended = cause.as<event::Ended>()) {
    if (ended->crashed) return crashClause(episode, cause);
    return {Text::tr("%1 did not acknowledge it").arg(episode.nameOf(cause.actor))};
  }
  if (reason == SendReason::after_crash)
    return {Text::tr("the consumers were killed with the message unacknowledged")};
  return whyUnanswered(episode, cause, event.at);
}

Text setbackClause(const Episode& episode, const event::MessageChanged& message) {
  if (episode.legend->partitioned && message.reason != SendReason::after_crash)
    return logClause(message.reason);
  if (message.reason == SendReason::after_rebalance) return rebalanceClause();
  if (message.state == MessageState::ack_undone)
    return Text::tr("a consumer was killed before it had committed its ack");
  return message.reason == SendReason::after_crash
             ? Text::tr("a consumer crashed with the message still waiting in it")
             : Text::tr("another message timed out and closed the channel");
}

Reason whyRepeated(const Episode& episode, const Event& event) {
  for (const Event* each = &event; each != nullptr; each = episode.causeOf(*each)) {
    Reason why;
    if (const auto* clicked = each->as<event::Clicked>())
      why = {whyClickedAgain(*each, clicked->reason)};
    if (const auto* sent = each->as<event::Sent>();
        sent != nullptr && (sent->copy || !isReply(sent->leg)))
      why = whySentAgain(episode, *each, *sent);
    if (each->actor.role == Role::relay && each->as<event::Began>() != nullptr)
      why = whyRelayedAgain(episode, *each);
    if (!why.empty()) return why;
  }
  return {};
}

}  // namespace idemsim

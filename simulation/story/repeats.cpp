#include "simulation/story/repeats.h"

#include "simulation/scenario/quantities.h"
#include "simulation/story/names.h"

namespace idemsim {
namespace {

Text whyClickedAgain(const Event& event, ClickReason reason) {
  switch (reason) {
    case ClickReason::first: break;
    case ClickReason::again: return Text::tr("The user clicked again.");
    case ClickReason::reload: return Text::tr("The user reloaded the page and submitted again.");
    case ClickReason::resubmit:
      return Text::tr("Having heard no success, the user submitted again from a new page.");
    case ClickReason::instance:
      return event.actor.number > 1 ? Text::tr("The job fired on more than one instance.") : Text();
  }
  return {};
}

Text senderOf(PointId link) {
  if (link == PointId::gateway_request) return Text::tr("The gateway");
  if (link == PointId::rpc_request) return Text::tr("The RPC hop");
  return link == PointId::publish ? Text::tr("The publisher") : Text::tr("The client");
}

Text whyRedelivered(const Episode& episode, const Event& event, const event::Sent& sent) {
  const Event& cause = *episode.causeOf(event);
  const Text consumer = actorName(cause.actor);
  if (sent.reason == SendReason::after_rebalance)
    return Text::tr("A rebalance made the broker deliver the message again.");
  if (sent.reason == SendReason::after_crash)
    return Text::tr("The broker delivered the message again, because %1 crashed.").arg(consumer);
  if (sent.reason == SendReason::after_answer)
    return Text::tr("The broker delivered the message again, because %1 did not acknowledge it.")
        .arg(consumer);
  return Text::tr("The broker delivered the message again, because %1.")
      .arg(whyUnanswered(episode, cause, event.at));
}

Text whySentAgain(const Episode& episode, const Event& event, const event::Sent& sent) {
  if (sent.copy)
    return Text::tr("The network delivered the %1 twice.")
        .arg(episode.catalogue->point(sent.link).label);
  if (sent.attempt == 1) return {};
  if (sent.link == PointId::delivery) return whyRedelivered(episode, event, sent);
  const Event& heard = *episode.causeOf(event);
  if (sent.reason == SendReason::after_timeout) {
    return Text::tr("%1 timed out and retried, because %2.")
        .arg(senderOf(sent.link))
        .arg(whyUnanswered(episode, *episode.causeOf(heard), heard.at));
  }
  return Text::tr("%1 retried after hearing “%2”.")
      .arg(senderOf(sent.link))
      .arg(describe(heard.as<event::Heard>()->answer).label);
}

}  // namespace

Text whyRepeated(const Episode& episode, const Event& event) {
  for (const Event* each = &event; each != nullptr; each = episode.causeOf(*each)) {
    Text why;
    if (const auto* clicked = each->as<event::Clicked>())
      why = whyClickedAgain(*each, clicked->reason);
    if (const auto* sent = each->as<event::Sent>();
        sent != nullptr && (sent->copy || !isReply(sent->link)))
      why = whySentAgain(episode, *each, *sent);
    if (!why.empty()) return why;
  }
  return {};
}

Text whyUnanswered(const Episode& episode, const Event& request, Instant by) {
  const event::Sent& asked = *request.as<event::Sent>();
  const auto label = [&](PointId link) { return episode.catalogue->point(link).label; };
  if (asked.lost) return Text::tr("the %1 was lost").arg(label(asked.link));
  if (asked.arrives >= by) return Text::tr("the %1 was still on its way").arg(label(asked.link));

  const Role handler = asked.link == PointId::delivery ? Role::consumer : Role::service;
  const std::size_t first = indexOf(episode.indexOfEvent(request));
  std::vector<bool> follows{true};
  Text why = Text::tr("it was still waiting in a queue");
  for (std::size_t i = first + 1; i < episode.events.size() && episode.events[i].at <= by; ++i) {
    const Event& event = episode.events[i];
    const bool caused = event.cause != EventIndex::none && indexOf(event.cause) >= first &&
                        follows[indexOf(event.cause) - first];
    // The sender's own timeout follows from its request too, but is no part of the answer.
    follows.push_back(caused && event.actor != request.actor &&
                      (handler == Role::consumer || event.actor.role != Role::consumer));
    if (!follows.back()) continue;
    const Text who = actorName(event.actor);
    if (event.as<event::Began>() != nullptr) why = Text::tr("%1 was still running").arg(who);
    if (const auto* ended = event.as<event::Ended>(); ended != nullptr && ended->crashed)
      why = Text::tr("%1 crashed").arg(who);
    if (const auto* ended = event.as<event::Ended>(); ended != nullptr && !ended->crashed &&
                                                      handler == Role::consumer &&
                                                      !isAcknowledged(ended->answer)) {
      why = Text::tr("%1 ended with “%2”").arg(who).arg(describe(ended->answer).label);
    }
    const auto* sent = event.as<event::Sent>();
    if (sent == nullptr || sent->link == PointId::delivery) continue;
    if (sent->lost || sent->caller == request.actor)
      why = (sent->lost ? Text::tr("the %1 was lost") : Text::tr("the %1 came too late"))
                .arg(label(sent->link));
  }
  return why;
}

}  // namespace idemsim

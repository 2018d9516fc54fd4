#include "simulation/story/silence.h"

#include "simulation/kernel/quantities.h"

namespace idemsim {
namespace {

// The faults that struck this occasion of a point.
std::vector<const Event*> faultsAt(const Episode& episode, PointId point, std::uint32_t nth) {
  std::vector<const Event*> found;
  for (const Event& event : episode.events) {
    const auto* struck = event.as<event::Struck>();
    if (struck != nullptr && episode.isOwn(event) && struck->point == point && struck->nth == nth)
      found.push_back(&event);
  }
  return found;
}

// An execution's pauses, steps and end. A step that is repeated counts once.
std::vector<const Event*> stagesOf(const Episode& episode, const Event& any) {
  std::vector<const Event*> stages;
  for (const Event& event : episode.events) {
    if (event.intent != any.intent || event.actor != any.actor) continue;
    const auto* step = event.as<event::StepStarted>();
    const auto* struck = event.as<event::Struck>();
    if (step != nullptr) {
      const auto* last = stages.empty() ? nullptr : stages.back()->as<event::StepStarted>();
      const bool again = last != nullptr && last->point == step->point;
      if (!again && episode.point(step->point).kind != PointKind::renewal) stages.push_back(&event);
    } else if ((struck != nullptr && struck->kind == FaultKind::pause) ||
               event.as<event::Ended>() != nullptr) {
      stages.push_back(&event);
    }
  }
  return stages;
}

Reason stillRunning(const Episode& episode, const Event& began, Instant by) {
  const Text who = episode.nameOf(began.actor);
  const Event* slowest = nullptr;
  Duration longest = began.as<event::Began>()->queued;
  const std::vector<const Event*> stages = stagesOf(episode, began);
  for (std::size_t i = 0; i + 1 < stages.size() && stages[i]->at <= by; ++i) {
    const Duration length = stages[i + 1]->at - stages[i]->at;
    if (length <= longest) continue;
    slowest = stages[i];
    longest = length;
  }
  const std::string length = roundedDuration(longest);
  if (longest.isZero()) return {Text::tr("%1 was still running").arg(who)};
  if (slowest == nullptr)
    return {Text::tr("%1 was still running, after %2 in the queue").arg(who).arg(length)};
  if (const auto* pause = slowest->as<event::Struck>()) {
    return {Text::tr("%1 was still running (it paused for %2 before “%3”)")
                .arg(who)
                .arg(length)
                .arg(episode.point(pause->point).label),
            {slowest}};
  }
  const event::StepStarted& step = *slowest->as<event::StepStarted>();
  return {Text::tr("%1 was still running (its slowest step, “%3”, took %2)")
              .arg(who)
              .arg(length)
              .arg(episode.point(step.point).label),
          faultsAt(episode, step.point, step.nth)};
}

Reason lostOrLate(const Episode& episode, const Event& event, const Text& ifLate) {
  const event::Sent& sent = *event.as<event::Sent>();
  const Text link = episode.point(sent.link).label;
  if (sent.lost) return {Text::tr("the %1 was lost").arg(link), {&event}};
  return {ifLate.arg(link), faultsAt(episode, sent.link, sent.nth)};
}

}  // namespace

Reason crashClause(const Episode& episode, const Event& ended) {
  const Text who = episode.nameOf(ended.actor);
  Reason clause{Text::tr("%1 crashed").arg(who), {&ended}};
  LineNumber before = LineNumber::none;
  for (const Event& event : episode.events) {
    if (&event == &ended) break;
    if (event.intent != ended.intent || event.actor != ended.actor) continue;
    const auto* step = event.as<event::StepStarted>();
    if (step != nullptr && episode.point(step->point).kind != PointKind::renewal) {
      clause.text = withLines(
          Text::tr("%1 crashed during “%2”").arg(who).arg(episode.point(step->point).label), {},
          step->line);
      before = step->line;
    }
    const auto* struck = event.as<event::Struck>();
    if (struck != nullptr && (struck->kind == FaultKind::crash || struck->kind == FaultKind::pause))
      clause.text = withLines(
          Text::tr("%1 crashed before “%2”").arg(who).arg(episode.point(struck->point).label),
          before, struck->line);
  }
  return clause;
}

Reason whyUnanswered(const Episode& episode, const Event& request, Instant by) {
  const event::Sent& asked = *request.as<event::Sent>();
  if (asked.lost || asked.arrives >= by)
    return lostOrLate(episode, request, Text::tr("the %1 was still on its way"));

  const Role handler = asked.leg == Leg::delivery ? Role::consumer : Role::service;
  const std::size_t first = indexOf(episode.indexOfEvent(request));
  std::vector<bool> follows{true};
  const Event* latest = nullptr;
  for (std::size_t i = first + 1; i < episode.events.size() && episode.events[i].at <= by; ++i) {
    const Event& event = episode.events[i];
    const bool caused = event.cause != EventIndex::none && indexOf(event.cause) >= first &&
                        follows[indexOf(event.cause) - first];
    // The sender's own timeout follows from its request too, but is no part of the answer.
    follows.push_back(caused && event.actor != request.actor &&
                      (handler == Role::consumer ||
                       (event.actor.role != Role::consumer && event.actor.role != Role::relay)));
    if (!follows.back()) continue;
    const auto* ended = event.as<event::Ended>();
    const auto* sent = event.as<event::Sent>();
    const bool failed =
        ended != nullptr &&
        (ended->crashed || (handler == Role::consumer && !isAcknowledged(ended->answer)));
    const bool missed = sent != nullptr && sent->leg != Leg::delivery && !sent->reset &&
                        (sent->lost || sent->caller == request.actor);
    if (failed || missed || event.as<event::Began>() != nullptr) latest = &event;
  }
  if (latest == nullptr) return {Text::tr("it was still waiting in a queue")};
  if (latest->as<event::Began>() != nullptr) return stillRunning(episode, *latest, by);
  const auto* ended = latest->as<event::Ended>();
  if (ended == nullptr) return lostOrLate(episode, *latest, Text::tr("the %1 came too late"));
  if (ended->crashed) return crashClause(episode, *latest);
  return {Text::tr("%1 ended with “%2”")
              .arg(episode.nameOf(latest->actor))
              .arg(describe(ended->answer).label)};
}

}  // namespace idemsim

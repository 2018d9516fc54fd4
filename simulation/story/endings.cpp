#include "simulation/story/endings.h"

#include "simulation/story/blame.h"
#include "simulation/story/own_events.h"
#include "simulation/story/silence.h"
#include "simulation/trace/trouble.h"

namespace idemsim {
namespace {

Text failurePattern(const event::StepLanded& step) {
  if (step.replyLost) return Text::tr("%1 threw, because the reply to “%2” was lost.");
  if (step.result == StepResult::down)
    return Text::tr("%1 threw, because “%2” found the cache down or full.");
  if (step.result == StepResult::aborted)
    return Text::tr("%1 met the duplicate key, which aborted its transaction, so “%2” threw.");
  if (step.result == StepResult::stale)
    return Text::tr(
        "%1 failed, because “%2” saw the snapshot of its transaction's first read, which lacks "
        "the other write.");
  if (step.result == StepResult::failed)
    return Text::tr("%1 threw, because the provider refused “%2”.");
  if (step.result == StepResult::deadlock)
    return Text::tr("%1 threw, because “%2” met a deadlock.");
  if (step.result == StepResult::lagging)
    return Text::tr("%1 failed, because “%2” read a replica that lacked the other write.");
  return Text::tr("%1 threw, because “%2” ran out of time.");
}

}  // namespace

const Event& lastHeard(const Episode& episode) {
  return *ownEvents<event::Heard>(episode, [](const Event& event, const event::Heard& heard) {
            return event.actor.role == Role::click && !heard.late;
          }).back();
}

void sayHowTryEnded(Telling& telling, const Event& heard) {
  const Episode& episode = telling.episode();
  const Answer answer = heard.as<event::Heard>()->answer;
  if (answer == Answer::timeout) {
    return telling.say(whyUnanswered(episode, *episode.causeOf(heard), heard.at)
                           .within(Text::tr("The caller's last try timed out, because %1."), heard),
                       &heard);
  }
  const Event* from = episode.causeOf(heard);
  // A hop passes an answer on, so follow it back to whoever first gave it.
  while (!from->actor.isExecution()) {
    const Event* hopHeard = episode.causeOf(*from);
    if (const auto* ending = hopHeard->as<event::Heard>();
        ending != nullptr && ending->answer == Answer::timeout) {
      return telling.say(whyUnanswered(episode, *episode.causeOf(*hopHeard), hopHeard->at)
                             .within(Text::tr("%1 gave up and answered “error”, because %2.")
                                         .arg(episode.legend->lanes[hopHeard->actor.role].sender),
                                     *hopHeard),
                         hopHeard);
    }
    from = hopHeard;
  }
  sayHowExecutionEnded(telling, from->actor);
}

void sayHowExecutionEnded(Telling& telling, Actor actor) {
  const Episode& episode = telling.episode();
  const Text who = episode.nameOf(actor);
  const Event* ending =
      ownEvents<event::Ended>(episode, [&](const Event& event, const event::Ended&) {
        return event.actor == actor;
      }).front();
  const event::Ended& ended = *ending->as<event::Ended>();
  const Events stops =
      ownEvents<event::Judged>(episode, [&](const Event& event, const event::Judged& judged) {
        return event.actor == actor && judged.action != Action::none;
      });
  if (ended.crashed)
    return telling.say(crashClause(episode, *ending).within(Text::tr("%1."), *ending), ending);
  const Events throws =
      ownEvents<event::Struck>(episode, [&](const Event& event, const event::Struck& struck) {
        return event.actor == actor && struck.kind == FaultKind::error;
      });
  if (!throws.empty()) {
    return telling.say(Text::tr("%1 threw an exception in place of “%2”.")
                           .arg(who)
                           .arg(episode.point(throws.back()->as<event::Struck>()->point).label),
                       throws.back());
  }
  const Events troubles =
      ownEvents<event::StepLanded>(episode, [&](const Event& event, const event::StepLanded& step) {
        return event.actor == actor &&
               (troubleIn(actor, step).kind == Trouble::Kind::fatal ||
                (step.result == StepResult::lagging && ended.answer != Answer::success &&
                 !stops.empty() && stops.back() < &event));
      });
  if (!troubles.empty()) {
    const event::StepLanded& step = *troubles.back()->as<event::StepLanded>();
    return telling.say(failurePattern(step).arg(who).arg(episode.point(step.point).label),
                       troubles.back());
  }
  if (stops.empty())
    return telling.say(Text::tr("%1 ended with “%2”.").arg(who).arg(describe(ended.answer).label),
                       ending);
  const event::Judged& stop = *stops.back()->as<event::Judged>();
  if (stop.cause != nullptr) return sayMistake(telling, *stops.back());
  telling.say(
      Text::tr("%1 was stopped by %2, which answered “%3” and not what had become of the first.")
          .arg(who)
          .arg(nounOf(episode, *stops.back()))
          .arg(describe(ended.answer).label),
      stops.back());
}

}  // namespace idemsim

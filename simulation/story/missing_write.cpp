#include "simulation/story/missing_write.h"

#include <algorithm>

#include "simulation/story/blame.h"
#include "simulation/story/effects.h"
#include "simulation/story/endings.h"
#include "simulation/story/first_fault.h"
#include "simulation/story/own_events.h"
#include "simulation/story/repeats.h"
#include "simulation/story/right_outcomes.h"
#include "simulation/trace/trouble.h"

namespace idemsim {
namespace {

// The first execution to be cut short, if nothing has told of it or is going to.
void sayWhatEndedTheWork(Telling& telling) {
  const Episode& episode = telling.episode();
  const auto fatal = std::ranges::find_if(episode.events, [&](const Event& event) {
    return episode.isOwn(event) && troubleIn(event).kind == Trouble::Kind::fatal;
  });
  if (fatal == episode.events.end() || telling.hasTold(&*fatal)) return;
  const Event* deciding = telling.deciding();
  if (&*fatal == firstFault(episode) && (deciding == nullptr || &*fatal < deciding)) return;
  sayHowExecutionEnded(telling, fatal->actor);
  if (deciding != nullptr) telling.decideAt(deciding);
}

// A duplicate was answered on behalf of an execution that then failed.
void explainEarlyPromise(Telling& telling, const Event& caught) {
  const Episode& episode = telling.episode();
  const Actor first = caught.as<event::Judged>()->other.actor;
  if (first.isExecution()) {
    telling.say(Text::tr("%1 was stopped by %2 and counted as done while %3 was still at work.")
                    .arg(episode.nameOf(caught.actor))
                    .arg(nounOf(episode, caught))
                    .arg(episode.nameOf(first)));
    sayHowExecutionEnded(telling, first);
  } else {
    telling.say(Text::tr("The service answered “success”, but no consumer ever wrote."));
  }
  telling.decideAt(&caught);
}

// The ack of a consumer that then failed, if no other consumer ran after it.
const Event* ackBeforeFailure(const Episode& episode) {
  const Events endings = ownEvents<event::Ended>(
      episode,
      [](const Event& event, const event::Ended&) { return event.actor.role == Role::consumer; });
  if (endings.empty()) return nullptr;
  const event::Ended& last = *endings.back()->as<event::Ended>();
  const Events acks =
      ownEvents<event::Sent>(episode, [&](const Event& event, const event::Sent& sent) {
        return event.actor == endings.back()->actor && sent.leg == Leg::ack && !sent.lost;
      });
  return acks.empty() || (!last.crashed && isAcknowledged(last.answer)) ? nullptr : acks.front();
}

}  // namespace

void explainMissingWrite(Telling& telling) {
  const Episode& episode = telling.episode();
  const bool lost = episode.summary.outcome == Outcome::lost;
  const Events wrongful = verdictsIn(episode, Verdict::wrongful);
  const Events caught = verdictsIn(episode, Verdict::caught);
  const Events endings =
      ownEvents<event::Ended>(episode, [](const Event&, const event::Ended&) { return true; });
  const Events dead = ownEvents<event::MessageChanged>(
      episode, [](const Event&, const event::MessageChanged& message) {
        return message.state == MessageState::dead_letter || message.state == MessageState::stuck;
      });
  if (!wrongful.empty()) {
    const Event& stop = lost ? *wrongful.back() : *wrongful.front();
    telling.say(whyRepeated(episode, stop));
    if (stop.as<event::Judged>()->cause == &cause::kCacheDown)
      telling.countAsTold(episode.causeOf(stop));
    sayMistake(telling, stop);
  } else if (lost && !whyUnwanted(episode).empty()) {
    telling.say(whyUnwanted(episode));
    return telling.say(Text::tr("Nothing was written, yet the answer was “success”."),
                       caught.empty() ? nullptr : caught.back());
  } else if (lost && !caught.empty() && dead.empty() && ackBeforeFailure(episode) == nullptr) {
    explainEarlyPromise(telling, *caught.back());
  } else if (!endings.empty() && episode.summary.outcome != Outcome::failed) {
    const auto failed =
        std::ranges::find_if(endings.rbegin(), endings.rend(), [](const Event* each) {
          const event::Ended& ended = *each->as<event::Ended>();
          return each->actor.role != Role::relay &&
                 (ended.crashed || ended.answer != Answer::success);
        });
    const bool byLast = failed == endings.rend() || isPlainBusiness(episode);
    sayHowExecutionEnded(telling, (byLast ? endings.back() : *failed)->actor);
  } else if (!lost) {
    sayHowTryEnded(telling, lastHeard(episode));
  }
  sayWhatEndedTheWork(telling);
  if (const Event* ack = ackBeforeFailure(episode))
    telling.say(
        Text::tr("The message had been acknowledged before the work, so it never came again."),
        wrongful.empty() ? ack : nullptr);
  if (dead.empty()) return;
  const bool stuck = dead.back()->as<event::MessageChanged>()->state == MessageState::stuck;
  telling.say(stuck ? Text::tr("With no ack timeout, the message was never delivered again.")
                    : Text::tr("Its deliveries spent, the message went to the dead-letter queue."),
              wrongful.empty() ? dead.back() : nullptr);
}

}  // namespace idemsim

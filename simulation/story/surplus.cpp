#include "simulation/story/surplus.h"

#include <algorithm>
#include <tuple>

#include "simulation/story/blame.h"
#include "simulation/story/effects.h"
#include "simulation/story/endings.h"
#include "simulation/story/first_fault.h"
#include "simulation/story/narration.h"
#include "simulation/story/own_events.h"
#include "simulation/story/repeats.h"
#include "simulation/story/right_outcomes.h"

namespace idemsim {
namespace {

// The execution's end, if it came before that event and with no write.
const Event* endingUnwritten(const Episode& episode, Actor actor, const Event& before) {
  const Events endings =
      ownEvents<event::Ended>(episode, [&](const Event& event, const event::Ended&) {
        return event.actor == actor && &event < &before;
      });
  const bool wrote =
      std::ranges::count(effectsIn(episode, EffectId::write), actor, &Event::actor) > 0;
  return endings.empty() || wrote ? nullptr : endings.front();
}

// The verdict that stopped the write of an execution that made one of these charges.
const Event* stopOf(const Episode& episode, const Events& charges) {
  for (const Event* caught : verdictsIn(episode, Verdict::caught)) {
    if (std::ranges::count(charges, caught->actor, &Event::actor) > 0) return caught;
  }
  return nullptr;
}

bool foundCacheDown(const Episode& episode, const Event& bypass) {
  const Event* step = episode.causeOf(bypass);
  const auto* landed = step != nullptr ? step->as<event::StepLanded>() : nullptr;
  return landed != nullptr &&
         landed->key.space == static_cast<KeySpace>(bypass.as<event::Judged>()->layer) &&
         !landed->key.isNone() && (landed->result == StepResult::down || landed->replyLost);
}

void sayBypass(Telling& telling, const Event& bypass) {
  const Episode& episode = telling.episode();
  const bool down = foundCacheDown(episode, bypass);
  if (down) telling.countAsTold(episode.causeOf(bypass));
  telling.say((down ? Text::tr("%1 bypassed %2, because the cache was down and it fails open.")
                    : Text::tr("%1 bypassed %2, because it had no key to check."))
                  .arg(episode.nameOf(bypass.actor))
                  .arg(nounOf(episode, bypass)),
              &bypass);
  sayIfBlameless(telling, bypass);
}

void explainUnwanted(Telling& telling, const Event& effect) {
  const Episode& episode = telling.episode();
  telling.say(whyUnwanted(episode));
  const Text who = episode.nameOf(effect.actor);
  if (episode.summary.writes > 0) {
    if (const Events bypasses = verdictsIn(episode, Verdict::bypassed);
        !bypasses.empty() && episode.summary.due == Due::stolen_token &&
        foundCacheDown(episode, *bypasses.front()))
      return sayBypass(telling, *bypasses.front());
    return telling.say(Text::tr("Nothing checked that, so %1 did the work anyway.").arg(who),
                       &effect);
  }
  const Event* stop = stopOf(episode, effectsIn(episode, EffectId::charge));
  if (stop == nullptr)
    return telling.say(
        Text::tr("Nothing before the charge checked that, so %1 charged anyway.").arg(who),
        &effect);
  telling.say(Text::tr("%1 charged first. Then %2 stopped the write, which does not undo a charge.")
                  .arg(episode.nameOf(stop->actor))
                  .arg(nounOf(episode, *stop)),
              &effect);
}

const Event* lockThatGaveWay(const Episode& episode, const Events& leaks, const Event& before) {
  const auto found = std::ranges::find_if(leaks, [&](const Event* each) {
    const event::Judged& judged = *each->as<event::Judged>();
    return each < &before && each->actor == before.actor && episode.layer(judged.layer).isLock &&
           judged.cause != &cause::kReleased;
  });
  return found != leaks.end() ? *found : nullptr;
}

// The last of a layer that makes a difference, and of the one that the scorer names.
const Event& mostToBlame(const Episode& episode, const Events& failures) {
  return **std::ranges::max_element(failures, {}, [&](const Event* each) {
    return std::tuple(!isIdle(episode, *each),
                      each->as<event::Judged>()->layer == episode.summary.layer, each);
  });
}

bool sayWhatLetItThrough(Telling& telling, const Events& made) {
  const Episode& episode = telling.episode();
  const auto byMakers = [&](Verdict verdict) {
    Events found = verdictsIn(episode, verdict);
    std::erase_if(found, [&](const Event* event) {
      return event->actor != made.front()->actor && event->actor != made.back()->actor;
    });
    return found;
  };
  Events leaks = byMakers(Verdict::leaked);
  if (leaks.empty() && byMakers(Verdict::bypassed).empty())
    leaks = verdictsIn(episode, Verdict::leaked);
  const bool byLeak = !leaks.empty();
  const Events failures = byLeak ? leaks : byMakers(Verdict::bypassed);
  if (failures.empty()) return false;
  const Event& failure = mostToBlame(episode, failures);
  if (!byLeak) {
    sayBypass(telling, failure);
    return true;
  }
  // One mistake may have opened the way for another.
  const Event& first = *verdictsIn(episode, Verdict::leaked).front();
  const event::Judged& opener = *first.as<event::Judged>();
  const event::Judged& judged = *failure.as<event::Judged>();
  if (first.actor != failure.actor && opener.cause != judged.cause &&
      (opener.layer == judged.layer || !isIdle(episode, first)))
    telling.say(narrateMistake(episode, first, opener));
  // With none to blame, the story still says how a lock that should have held did not.
  if (const Event* lock =
          isIdle(episode, failure) ? lockThatGaveWay(episode, failures, failure) : nullptr) {
    telling.say(narrateMistake(episode, *lock, *lock->as<event::Judged>()));
    telling.say(narrateMistake(episode, failure, judged), &failure);
    telling.say(Text::tr("As they are set, the outcome is the same without %1, or without %2.")
                    .arg(nounOf(episode, *lock))
                    .arg(nounOf(episode, failure)));
    return true;
  }
  sayMistake(telling, failure);
  return true;
}

// For any effect, of which the first to be done twice is told.
void explainNamedSurplus(Telling& telling) {
  const Episode& episode = telling.episode();
  const bool isWanted = whyUnwanted(episode).empty();
  const Event& surplus =
      *ownEvents<event::Effect>(episode, [&](const Event&, const event::Effect& effect) {
         return effect.state == EffectState::applied && effect.count == (isWanted ? 2 : 1);
       }).front();
  const Legend::Effect& named = episode.legend->effects[surplus.as<event::Effect>()->effect];
  const auto about = [&](const Text& pattern) {
    return pattern.arg(episode.nameOf(surplus.actor)).arg(named.label);
  };
  if (!isWanted) {
    telling.say(whyUnwanted(episode));
    return telling.say(about(Text::tr("Nothing before “%2” checked that, so %1 did it anyway.")),
                       &surplus);
  }
  Events made{effectsIn(episode, surplus.as<event::Effect>()->effect).front(), &surplus};
  const Actor first = made.front()->actor;
  std::ranges::sort(made, {}, &Event::actor);
  const Reason why = whyRepeated(episode, *made.back());
  telling.say(why.empty() ? whyRepeated(episode, *made.front()) : why, &surplus);
  // A layer is no part of it if it rightly let the second one in, to finish what the first had
  // left.
  const auto letIn = [&](const Event* verdict) {
    return verdict < &surplus && std::ranges::count(made, verdict->actor, &Event::actor) > 0;
  };
  const bool byLayer = std::ranges::any_of(verdictsIn(episode, Verdict::leaked), letIn) ||
                       std::ranges::any_of(verdictsIn(episode, Verdict::bypassed), letIn);
  if (byLayer && sayWhatLetItThrough(telling, made))
    return telling.say(about(Text::tr("So “%2” was done again.")));
  const Events failures =
      ownEvents<event::Ended>(episode, [&](const Event& event, const event::Ended& ended) {
        return event.actor == first && &event < &surplus &&
               (ended.crashed || ended.answer == Answer::error);
      });
  if (!failures.empty() && failures.front() != firstFault(episode) &&
      !telling.hasTold(failures.front()))
    sayHowExecutionEnded(telling, first);
  telling.say(
      about(Text::tr("%3 had already done “%2”, but nothing guards it, so %1 did it again."))
          .arg(episode.nameOf(first)),
      &surplus);
}

}  // namespace

void explainSurplus(Telling& telling) {
  const Episode& episode = telling.episode();
  if (!isPlainBusiness(episode) || episode.summary.due == Due::superseded)
    return explainNamedSurplus(telling);
  const bool byWrites = episode.summary.writes > 1 || episode.summary.charges < 2;
  Events made = effectsIn(episode, byWrites ? EffectId::write : EffectId::charge);
  if (made.empty()) made = effectsIn(episode, EffectId::charge);
  if (episode.summary.due != Due::once) return explainUnwanted(telling, *made.front());
  made.resize(2);
  const Event* first = made.front();
  const Event* second = made.back();
  std::ranges::sort(made, {}, &Event::actor);
  const Reason why = whyRepeated(episode, *made.back());
  telling.say(why.empty() ? whyRepeated(episode, *made.front()) : why, second);
  if (!sayWhatLetItThrough(telling, made)) {
    Text pattern = byWrites
                       ? Text::tr("No defence stood in the way, so %1 wrote again.")
                       : Text::tr("Nothing before the charge stopped %1, so it charged again.");
    if (const Event* ending =
            byWrites ? nullptr : endingUnwritten(episode, first->actor, *second)) {
      if (ending != firstFault(episode) && !telling.hasTold(ending))
        sayHowExecutionEnded(telling, first->actor);
      telling.decideAt(second);
      pattern = Text::tr(
          "%2 had charged but never wrote, so the work looked undone and %1 charged again.");
    }
    telling.say(pattern.arg(episode.nameOf(second->actor)).arg(episode.nameOf(first->actor)));
  }
  if (episode.summary.writes > 2 && !episode.summary.layer)
    telling.say(Text::tr("In all, %1 executions ran.").arg(episode.summary.executions));
  if (!byWrites && stopOf(episode, made) != nullptr)
    telling.say(Text::tr("Stopping the write does not undo a charge."));
}

}  // namespace idemsim

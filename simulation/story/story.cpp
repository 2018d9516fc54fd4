#include "simulation/story/story.h"

#include "simulation/story/effects.h"
#include "simulation/story/endings.h"
#include "simulation/story/first_fault.h"
#include "simulation/story/missing_write.h"
#include "simulation/story/narration.h"
#include "simulation/story/own_events.h"
#include "simulation/story/repeats.h"
#include "simulation/story/right_outcomes.h"
#include "simulation/story/surplus.h"
#include "simulation/trace/trouble.h"

namespace idemsim {
namespace {

void explainWrongNews(Telling& telling) {
  const Episode& episode = telling.episode();
  if (episode.summary.due == Due::superseded) {
    explainSuperseded(telling);
  } else if (isPlainBusiness(episode)) {
    telling.say(Text::tr("%1 did the work.").arg(episode.nameOf(mainEffectIn(episode)->actor)));
  } else {
    sayWhoDidWhat(telling);
  }
  const Event& heard = lastHeard(episode);
  if (heard.as<event::Heard>()->answer != Answer::timeout) telling.say(whyRepeated(episode, heard));
  sayHowTryEnded(telling, heard);
}

void explainOutcome(Telling& telling) {
  const Episode& episode = telling.episode();
  switch (episode.summary.outcome) {
    case Outcome::correct: explainCorrect(telling); break;
    case Outcome::refused: explainRefusal(telling); break;
    case Outcome::duplicated: explainSurplus(telling); break;
    case Outcome::false_failure:
    case Outcome::unconfirmed: explainWrongNews(telling); break;
    case Outcome::stale: explainStale(telling); break;
    case Outcome::partial: explainPartial(telling); break;
    case Outcome::failed:
    case Outcome::blocked:
    case Outcome::lost: explainMissingWrite(telling); break;
  }
}

void openWithFirstFault(Telling& telling) {
  const Episode& episode = telling.episode();
  const Event* fault = firstFault(episode);
  if (fault == nullptr || telling.hasTold(fault)) return;
  // What broke after the outcome was settled is no part of it.
  if (telling.deciding() != nullptr && fault > telling.deciding()) return;
  const bool uneventful = episode.summary.outcome == Outcome::correct &&
                          episode.summary.requests == 1 && episode.summary.executions == 1;
  if (uneventful && troubleIn(*fault).cause == &cause::kTooSlow) return;
  telling.sayFirst(tellFirstFault(episode, *fault).text);
}

}  // namespace

Story tellStory(const Episode& episode) {
  const IntentSummary& summary = episode.summary;
  Story story;
  story.outcome = summary.outcome;
  story.stored = countEffects(episode);
  story.told = describe(summary.told).label;
  Telling telling(episode);
  explainOutcome(telling);
  openWithFirstFault(telling);
  story.why = telling.text();
  story.deciding = telling.deciding() != nullptr ? episode.indexOfEvent(*telling.deciding())
                                                 : episode.lastIndex();
  for (const Event& event : episode.events) {
    const EventIndex index = episode.indexOfEvent(event);
    if (index == story.deciding || isKeyMoment(episode, event)) story.keyMoments.push_back(index);
  }
  return story;
}

}  // namespace idemsim

#include "simulation/story/blame.h"

#include "simulation/story/narration.h"

namespace idemsim {

bool isIdle(const Episode& episode, const Event& verdict) {
  return episode.idleLayers.contains(verdict.as<event::Judged>()->layer);
}

void sayIfBlameless(Telling& telling, const Event& verdict) {
  const Episode& episode = telling.episode();
  if (isIdle(episode, verdict))
    telling.say(
        Text::tr("As it is set, %1 makes no difference: the outcome is the same without it.")
            .arg(nounOf(episode, verdict)));
}

void sayMistake(Telling& telling, const Event& verdict) {
  telling.say(narrateMistake(telling.episode(), verdict, *verdict.as<event::Judged>()), &verdict);
  sayIfBlameless(telling, verdict);
}

Text nounOf(const Episode& episode, const Event& verdict) {
  return nounOf(episode, *verdict.as<event::Judged>());
}

}  // namespace idemsim

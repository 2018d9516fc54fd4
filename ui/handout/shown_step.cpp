#include "ui/handout/shown_step.h"

#include <algorithm>

#include "simulation/replay/replay.h"
#include "simulation/story/story.h"
#include "simulation/workshop/alteration.h"

namespace idemsim {
namespace {

EventIndex lastOpenEvent(const LessonStep& step, const Episode& episode) {
  const EventIndex deciding = tellStory(episode).deciding;
  auto first = std::ranges::find_if(episode.events, [&](const Event& event) {
    if (step.hiddenAfter) return event.at > *step.hiddenAfter;
    const auto* judged = event.as<event::Judged>();
    return episode.indexOfEvent(event) == deciding ||
           (judged != nullptr && judged->verdict != Verdict::passed);
  });
  // What happens in the same instant, such as the write that is about to count, says as much.
  if (first != episode.events.end())
    first = std::ranges::lower_bound(episode.events, first->at, {}, &Event::at);
  return static_cast<EventIndex>(std::max<std::ptrdiff_t>(0, first - episode.events.begin() - 1));
}

}  // namespace

ShownStep showStep(const LessonStep& step, const Scenario& scenario, const Catalogue& catalogue,
                   const Control& control) {
  ShownStep shown{runStep(step, unlabelled(scenario), catalogue, control)};
  if (step.exhibit == Exhibit::timeline) {
    shown.episode = std::make_shared<const Episode>(
        replayIntent(shown.run.scenario, catalogue, shown.run.intent, control));
    shown.lastOpen = lastOpenEvent(step, *shown.episode);
  }
  return shown;
}

}  // namespace idemsim

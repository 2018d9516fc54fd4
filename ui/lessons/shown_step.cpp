#include "ui/lessons/shown_step.h"

#include "simulation/lessons/alteration.h"

namespace idemsim {

ShownStep showStep(const LessonStep& step, const Scenario& scenario, const Catalogue& catalogue,
                   const Control& control) {
  ShownStep shown{runStep(step, unlabelled(scenario), catalogue, control)};
  if (step.exhibit == Exhibit::timeline) {
    shown.episode = std::make_shared<const Episode>(
        replayIntent(shown.run.scenario, catalogue, shown.run.intent, control));
  }
  return shown;
}

}  // namespace idemsim

#pragma once

#include <memory>

#include "simulation/trace/episode.h"
#include "simulation/workshop/step_run.h"

namespace idemsim {

// A step's run, and what its exhibit is drawn from.
struct ShownStep {
  StepRun run;
  std::shared_ptr<const Episode> episode{};  // For a timeline.
  EventIndex lastOpen{};                     // What follows it would give the answer away.
};

ShownStep showStep(const LessonStep& step, const Scenario& scenario, const Catalogue& catalogue,
                   const Control& control);

}  // namespace idemsim

#pragma once

// What the Learn view exports. It gives away no more than the screen does.

#include "ui/export/export_offer.h"
#include "ui/lessons/exercise_session.h"
#include "ui/lessons/step_session.h"

namespace idemsim {

// `exhibit` is the widget that shows the step's result.
ExportOffer exportableStep(const StepSession& session, QWidget& exhibit, const Catalogue& catalogue,
                           Events events);
// The selected case.
ExportOffer exportableCase(ExerciseSession& session, Events events);

// One of the step's scenarios under the step's own title, for use outside the lesson.
Scenario titledAsStep(const Scenario& scenario, const LessonStep& step);

}  // namespace idemsim

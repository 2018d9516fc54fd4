#pragma once

#include "simulation/kernel/control.h"
#include "simulation/workshop/course_pages.h"
#include "ui/web/web_json.h"

namespace idemsim {

// What is new at this phase of the step: a question, or its answer from a run.
WebJson stepJson(const LessonStep& step, Phase phase, const Catalogue& catalogue,
                 const Control& control);

}  // namespace idemsim

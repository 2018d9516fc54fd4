#pragma once

// The pages of a course that ask nothing.

#include <QWidget>

#include "ui/lessons/learn_state.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The intro beside the system's map, and the agenda of the chosen path.
QWidget* openingPage(const Workspace& workspace, LearnState& state);
// What to remember of the present lesson, and its code.
QWidget* takeawayPage(const Workspace& workspace, LearnState& state);

}  // namespace idemsim

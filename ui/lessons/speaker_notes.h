#pragma once

#include <QWidget>

#include "ui/lessons/learn_state.h"

namespace idemsim {

// Opens or closes a window, for the speaker's own screen, that follows the course.
void toggleSpeakerNotes(LearnState& state, QWidget& mainWindow);

}  // namespace idemsim

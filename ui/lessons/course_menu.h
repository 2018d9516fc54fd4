#pragma once

#include <QPushButton>

#include "ui/lessons/learn_state.h"

namespace idemsim {

// "Course", with a menu of the handouts and of other courses. Its dialogs belong to `owner`.
QPushButton* courseButton(LearnState& state, const Catalogue& catalogue, QWidget* owner);

}  // namespace idemsim

#pragma once

#include <QLabel>
#include <QPushButton>

#include "ui/lessons/learn_state.h"

namespace idemsim {

class Exporter;
class Workspace;

// Starts a class, and then says how it stands and opens its screen.
QPushButton* classButton(LearnState& state, Workspace& workspace, Exporter& exporter,
                         QWidget* owner);
// How the class stands on the exercise on show, or why nothing is being saved. Else it is hidden.
QLabel* classLine(LearnState& state);

}  // namespace idemsim

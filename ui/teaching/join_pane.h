#pragma once

#include <QWidget>

#include "ui/teaching/class_state.h"

namespace idemsim {

// What the projector shows while people join. The class must be running.
QWidget* joinPane(ClassState& state);

}  // namespace idemsim

#pragma once

#include <QDialog>

#include "ui/teaching/class_state.h"

namespace idemsim {

// Asks where to listen, and whether to resume. It is accepted once the class is running.
QDialog* startDialog(ClassState& state, const ClassSetup& setup, QWidget* parent);

}  // namespace idemsim

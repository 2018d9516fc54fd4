#pragma once

#include <QWidget>
#include <functional>

#include "ui/window/view_states.h"

namespace idemsim {

bool isExporting(ViewStates& states);
// Calls `then` at once if no export or handout is being written; else if the user gives it up.
void afterGivingUpExports(ViewStates& states, QWidget& window, const std::function<void()>& then);

}  // namespace idemsim

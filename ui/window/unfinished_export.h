#pragma once

#include <QWidget>
#include <functional>

namespace idemsim {

class Workspace;

bool isExporting(Workspace& workspace);
// Calls `then` at once if no export or handout is being written; else if the user gives it up.
void afterGivingUpExports(Workspace& workspace, QWidget& window, const std::function<void()>& then);

}  // namespace idemsim

#pragma once

#include <QWidget>
#include <functional>

#include "ui/workspace/workspace.h"

namespace idemsim {

// Calls `refresh` when there is a new record or pin, but only once the page is on screen, so that
// an edit costs nothing for the tabs that are hidden.
void followResults(QWidget& page, Workspace& workspace, std::function<void()> refresh);
// The same, and also when another intent is chosen.
void followResultsAndIntent(QWidget& page, Workspace& workspace, std::function<void()> refresh);

}  // namespace idemsim

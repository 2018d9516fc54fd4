#pragma once

#include <QWidget>

#include "ui/workspace/workspace.h"

namespace idemsim {

// The range and its reasons under each tail, and the warnings; or why there is no answer yet.
QWidget* answerPanel(Workspace& workspace);

// The selected point's figures, and what can be done with it.
QWidget* pointPanel(Workspace& workspace);

}  // namespace idemsim

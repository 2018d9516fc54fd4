#pragma once

#include <QStringList>
#include <QWidget>

#include "ui/experiments/tune_state.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The ready-made studies, as paths for Document::read.
QStringList studyPaths();

// A study to start from, what to vary, the traffic and latency, and the goals.
QWidget* sweepForm(Workspace& workspace, const TuneState& state);

}  // namespace idemsim

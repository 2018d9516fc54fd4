#pragma once

#include <QWidget>

#include "ui/experiments/odds_state.h"

namespace idemsim {

// When an estimate stops, the latency, and the goals.
QWidget* oddsForm(Workspace& workspace, OddsState& state);

}  // namespace idemsim

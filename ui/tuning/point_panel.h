#pragma once

#include <QWidget>

#include "ui/experiments/tune_state.h"

namespace idemsim {

// The selected point: its verdict on each goal, every harm that it brings, and what can be done
// with it.
QWidget* pointPanel(TuneState& state, const Catalogue& catalogue);

}  // namespace idemsim

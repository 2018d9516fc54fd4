#pragma once

#include <QWidget>

#include "ui/experiments/tune_state.h"

namespace idemsim {

// The range and its reasons under each tail, and the warnings; or why there is no answer yet.
QWidget* answerPanel(TuneState& state, const Catalogue& catalogue);

}  // namespace idemsim

#pragma once

#include "ui/experiments/odds_state.h"

namespace idemsim {

// What the Tune view alone remembers when its widgets are made afresh.
struct TuningState {
  explicit TuningState(Workspace& workspace) : odds(workspace) {}

  int tab = 0;
  OddsState odds;
};

}  // namespace idemsim

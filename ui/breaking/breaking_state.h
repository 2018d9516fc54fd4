#pragma once

#include "ui/breaking/matrix_state.h"

namespace idemsim {

// What the Break it view remembers when its widgets are made afresh.
struct BreakingState {
  explicit BreakingState(const Catalogue& catalogue) : matrix(catalogue) {}

  int tab = 0;
  MatrixState matrix;
};

}  // namespace idemsim

#pragma once

#include <QTabWidget>

namespace idemsim {

class Workspace;

// "Break it": the search of the user's design, and the matrix.
class BreakingView : public QTabWidget {
 public:
  explicit BreakingView(Workspace& workspace, QWidget* parent = nullptr);
};

}  // namespace idemsim

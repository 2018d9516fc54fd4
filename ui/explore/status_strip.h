#pragma once

#include <QWidget>

#include "ui/workspace/workspace.h"

namespace idemsim {

// Above the results: that they are old and why, and the progress of the run.
// It takes no room when there is nothing to say.
class StatusStrip final : public QWidget {
 public:
  explicit StatusStrip(Workspace& workspace, QWidget* parent = nullptr);
};

}  // namespace idemsim

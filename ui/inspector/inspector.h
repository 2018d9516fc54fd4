#pragma once

#include <QSplitter>

#include "ui/workspace/workspace.h"

namespace idemsim {

// The code, the state and the events, side by side and at the playback's cursor.
class Inspector final : public QSplitter {
 public:
  explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);
};

}  // namespace idemsim

#pragma once

#include <QScrollArea>

#include "ui/workspace/workspace.h"

namespace idemsim {

// Every setting of the workspace's scenario: the defences first, then the faults, then the world.
class SettingsForm final : public QScrollArea {
 public:
  explicit SettingsForm(Workspace& workspace, QWidget* parent = nullptr);
};

}  // namespace idemsim

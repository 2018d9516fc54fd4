#pragma once

#include <QScrollArea>

#include "ui/settings/open_folds.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// Every setting of the workspace's scenario: the defences first, then the faults, then the world.
class SettingsForm final : public QScrollArea {
 public:
  SettingsForm(Workspace& workspace, OpenFolds& folds, QWidget* parent = nullptr);
};

}  // namespace idemsim

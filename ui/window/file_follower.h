#pragma once

#include <QFileSystemWatcher>

#include "ui/workspace/workspace.h"

namespace idemsim {

// Reloads the open file when something else changes it or a script that it names, unless there are
// unsaved edits here.
class FileFollower final : public QObject {
 public:
  explicit FileFollower(Workspace& workspace);

 private:
  void followPath();
  void catchUp();

  Workspace& workspace_;
  QString path_;
  QFileSystemWatcher watcher_;
};

}  // namespace idemsim

#pragma once

#include <QLockFile>
#include <QObject>
#include <memory>

#include "ui/workspace/document.h"

namespace idemsim {

class Workspace;

// Keeps a copy of unsaved work on disk, and removes it when the work is saved or the window closes
// in good order. A copy whose lock has no living owner was left by a crash.
class Recovery : public QObject {
 public:
  explicit Recovery(Workspace& workspace);
  ~Recovery() override;

  // If a crash left work behind, asks whether to restore the newest of it.
  void offer(QWidget* window);

 private:
  void update();

  Workspace& workspace_;
  QString path_;
  QLockFile lock_;
  bool warned_ = false;
};

}  // namespace idemsim

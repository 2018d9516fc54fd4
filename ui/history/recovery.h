#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>

#include "ui/history/unsaved_copy.h"

namespace idemsim {

class Workspace;

// Keeps a copy of unsaved work on disk, and removes it when the work is saved or the window closes
// in good order.
class Recovery : public QObject {
 public:
  explicit Recovery(Workspace& workspace);
  ~Recovery() override;

  // If a crash left work behind, asks whether to restore the newest of it or only save its text.
  void offer(QWidget* window);
  // For an end that the user was not asked about: the copy is brought up to date, and stays.
  void leaveForNextLaunch();

 private:
  void update();
  // False if it could not be written, which the user is told once.
  bool write(const Document& document);
  void restore(const OrphanedCopy& orphan);

  Workspace& workspace_;
  QString path_;
  QLockFile lock_;
  std::optional<Scenario> restored_;
  QTimer pause_;
  bool behind_ = false;
  bool warned_ = false;
  bool left_ = false;
};

}  // namespace idemsim

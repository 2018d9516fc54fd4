#pragma once

#include <QMenu>
#include <functional>

#include "ui/workspace/workspace.h"

namespace idemsim {

// Opening and saving, with a prompt before unsaved work is lost. Its dialogs do not block.
class FileActions final : public QObject {
 public:
  FileActions(Workspace& workspace, QWidget& window)
      : QObject(&window), workspace_(workspace), window_(window) {}

  void newScenario();
  void chooseAndOpen();
  // A file on disk, or a preset. If it cannot be read, the present work stays.
  void open(const QString& path);
  void save(const std::function<void()>& then = {});
  void saveAs(const std::function<void()>& then = {});
  // Calls `then` at once if nothing is unsaved; else after the user has saved or discarded it.
  void afterConfirming(const std::function<void()>& then);

  void fillWithPresets(QMenu& menu);
  void fillWithRecent(QMenu& menu);

 private:
  // Shows what is wrong with it, if anything is.
  std::optional<Document> read(const QString& path);
  void chooseAndSave(const QString& suggested, const std::function<void()>& then);
  void reload();
  void askAboutOutsideEdits(const std::function<void()>& then);
  void saveTo(const QString& path, const std::function<void()>& then);

  Workspace& workspace_;
  QWidget& window_;
};

// The built-in scenarios, in the order of the menu.
QStringList presetPaths();

}  // namespace idemsim

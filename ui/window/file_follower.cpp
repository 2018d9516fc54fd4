#include "ui/window/file_follower.h"

#include <QFileInfo>

#include "simulation/scenario/handler_code.h"
#include "ui/common/words.h"

namespace idemsim {

FileFollower::FileFollower(Workspace& workspace) : workspace_(workspace) {
  // Queued, since a reload must not be pushed from within an undo.
  connect(&workspace, &Workspace::documentChanged, this, &FileFollower::followPath,
          Qt::QueuedConnection);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileFollower::catchUp);
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileFollower::catchUp);
}

void FileFollower::followPath() {
  if (path_ == workspace_.document().path) return;
  path_ = workspace_.document().path;
  for (const QString& watched : watcher_.files() + watcher_.directories())
    watcher_.removePath(watched);
  if (path_.isEmpty()) return;
  // An editor may move the file away before it writes the new one.
  watcher_.addPath(QFileInfo(path_).path());
  catchUp();
}

void FileFollower::catchUp() {
  const Document& document = workspace_.document();
  if (path_.isEmpty() || path_ != document.path) return;
  watcher_.addPath(path_);  // A file that is replaced is no longer watched.
  for (const HandlerKeys* handler : kHandlers) {
    const CodeOrigin& origin = document.saved.*handler->origin;
    const QFileInfo script(qString(origin.file));
    if (origin.isOwnFile) watcher_.addPaths({script.absoluteFilePath(), script.absolutePath()});
  }
  if (document.isModified()) return;
  try {
    const Document onDisk = Document::read(path_, workspace_.catalogue());
    if (onDisk.savedText != document.savedText || onDisk.saved != document.saved)
      workspace_.reload(onDisk);
  } catch (const BadInput&) {
    return;  // It may be half written. A save will not replace it, and says what is wrong.
  }
}

}  // namespace idemsim

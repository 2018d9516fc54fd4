#pragma once

#include <QFileSystemWatcher>

#include "simulation/storage/history.h"

namespace idemsim {

struct ReviewFacts;
class TuneState;
class Workspace;

// The user's history file, opened on first use, and what the History view has chosen in it.
class HistoryStore : public QObject {
  Q_OBJECT

 public:
  HistoryStore(Workspace& workspace, const TuneState& sweep);

  static QString path();

  // Whether `action` went through; if not, `problem` says why.
  bool use(const std::function<void(History&)>& action);
  bool change(const std::function<void(History&)>& action);
  const Text& problem() const { return problem_; }

  // Empty if there is a finished run of the present scenario, or a finished sweep.
  QString whyNotKept(EntryKind kind) const;
  // That run or sweep. Once it is on the disk, it becomes the selection.
  bool keep(EntryKind kind);
  // Every kept sweep that can still be read, or why the history cannot be.
  void addKeptSweeps(ReviewFacts& facts);

  QString words;
  std::vector<EntryId> selection;

 Q_SIGNALS:
  // By this window or another.
  void changed();

 private:
  Workspace& workspace_;
  const TuneState& sweep_;
  std::optional<History> history_;
  Text problem_;
  QFileSystemWatcher watcher_;
};

}  // namespace idemsim

#pragma once

#include <QWidget>

#include "simulation/storage/history.h"
#include "ui/export/export_offer.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace idemsim {

class EntryDetails;
class EntryList;
class HistoryStore;
class Job;
class Workspace;

// Kept runs and sweeps: keep, name, search, reopen, compare and delete.
class HistoryView : public QWidget {
 public:
  HistoryView(Workspace& workspace, HistoryStore& store, const Job& sweepJob,
              QWidget* parent = nullptr);

  static ExportOffer exportOffer();
  // Keeps the run or sweep on screen, and turns to this view for its name; or says why not.
  void keep(EntryKind kind);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QLayout* makeTopRow();
  QWidget* makeListPane();
  void reload();
  void showSelection();
  void showStatus();
  void openSelection();
  void rename(EntryId id, const QString& name);
  void askToDelete();
  void change(const std::function<void(History&)>& action);

  Workspace& workspace_;
  HistoryStore& store_;
  std::vector<HistoryEntry> shown_;  // The selection, if it is of one or two.
  QLineEdit* search_;
  EntryList* list_;
  EntryDetails* details_;
  QLabel* status_;
  QPushButton* keepRun_ = nullptr;
  QPushButton* keepSweep_ = nullptr;
  QPushButton* open_ = nullptr;
  QPushButton* compare_ = nullptr;
  QPushButton* rename_ = nullptr;
  QPushButton* delete_ = nullptr;
};

}  // namespace idemsim

#pragma once

#include <QWidget>

#include "simulation/storage/history.h"

class QLabel;
class QPlainTextEdit;

namespace idemsim {

class CellTable;

// One kept entry's figures and scenario, or two entries' figures side by side and what differs.
class EntryDetails : public QWidget {
 public:
  explicit EntryDetails(const Catalogue& catalogue);

  // The older first.
  void showEntries(const std::vector<HistoryEntry>& entries,
                   const std::vector<std::vector<KeptMetric>>& metrics);

 private:
  QString differences(const HistoryEntry& older, const HistoryEntry& newer) const;

  const Catalogue& catalogue_;
  QLabel* title_;
  CellTable* figures_;
  QLabel* textHeading_;
  QPlainTextEdit* text_;
};

}  // namespace idemsim

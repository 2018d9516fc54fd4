#pragma once

#include <QTreeWidget>

#include "simulation/results/history.h"

namespace idemsim {

// The kept entries, newest first. A name is edited in place.
class EntryList : public QTreeWidget {
  Q_OBJECT

 public:
  EntryList();

  // `outcomes` are the runs' `outcomes.*` metrics.
  void showEntries(std::vector<HistoryEntry> entries,
                   const std::vector<std::pair<EntryId, KeptMetric>>& outcomes,
                   const std::vector<EntryId>& selection);
  // The older first.
  std::vector<HistoryEntry> selectedEntries() const;
  void editName();

 Q_SIGNALS:
  void renamed(const idemsim::HistoryEntry& entry, const QString& name);

 protected:
  int sizeHintForColumn(int column) const override;

 private:
  std::vector<HistoryEntry> entries_;
};

}  // namespace idemsim

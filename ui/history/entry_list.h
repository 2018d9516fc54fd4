#pragma once

#include <QTreeView>

#include "ui/history/entry_model.h"

namespace idemsim {

// The kept entries, newest first. A name is edited in place.
class EntryList : public QTreeView {
  Q_OBJECT

 public:
  EntryList(HistoryStore& store, EntryModel::Rename rename);

  void showEntries(std::vector<EntryId> ids, const std::vector<EntryId>& selection);
  bool isEmpty() const { return entries_->ids().empty(); }
  // The older first.
  std::vector<EntryId> selectedIds() const;
  void editName();

 Q_SIGNALS:
  // By the user.
  void chosen();

 protected:
  int sizeHintForColumn(int column) const override;

 private:
  void select(const std::vector<EntryId>& selection);

  EntryModel* entries_;
};

}  // namespace idemsim

#include "ui/history/entry_list.h"

#include <QHeaderView>
#include <set>

#include "ui/common/words.h"

namespace idemsim {

EntryList::EntryList(HistoryStore& store, EntryModel::Rename rename)
    : entries_(new EntryModel(store, std::move(rename), this)) {
  constexpr int kRowsMeasured = 100;
  setObjectName("keptEntries");
  setAccessibleName(Ui::tr("Kept runs and sweeps"));
  setModel(entries_);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setAlternatingRowColors(true);
  setSelectionMode(ExtendedSelection);
  setEditTriggers(NoEditTriggers);
  header()->setStretchLastSection(false);
  header()->setResizeContentsPrecision(kRowsMeasured);
  header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  header()->setSectionResizeMode(0, QHeaderView::Stretch);
  connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &EntryList::chosen);
}

void EntryList::showEntries(std::vector<EntryId> ids, const std::vector<EntryId>& selection) {
  const QSignalBlocker quiet(this);
  entries_->setIds(std::move(ids));
  if (selectedIds() != selection) select(selection);
  viewport()->update();
}

void EntryList::select(const std::vector<EntryId>& selection) {
  const std::set<EntryId> wanted(selection.begin(), selection.end());
  const auto isWanted = [&](EntryId id) { return wanted.contains(id); };
  const std::vector<EntryId>& ids = entries_->ids();
  // Neighbours as one range, since Qt compares every range with every other.
  QItemSelection ranges;
  for (auto first = std::ranges::find_if(ids, isWanted); first != ids.end();) {
    const auto end = std::find_if_not(first, ids.end(), isWanted);
    ranges.select(entries_->index(static_cast<int>(first - ids.begin()), 0),
                  entries_->index(static_cast<int>(end - ids.begin()) - 1, header()->count() - 1));
    first = std::find_if(end, ids.end(), isWanted);
  }
  if (!ranges.empty())
    selectionModel()->setCurrentIndex(ranges.front().topLeft(), QItemSelectionModel::NoUpdate);
  selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
}

std::vector<EntryId> EntryList::selectedIds() const {
  std::set<EntryId> selected;
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    selected.insert(entries_->ids().begin() + range.top(),
                    entries_->ids().begin() + range.bottom() + 1);
  }
  return {selected.begin(), selected.end()};
}

// With a gap, or a count runs into the date beside it.
int EntryList::sizeHintForColumn(int column) const {
  return QTreeView::sizeHintForColumn(column) + fontMetrics().height();
}

void EntryList::editName() {
  if (selectedIds().size() != 1) return;
  setFocus();
  edit(selectionModel()->selection().front().topLeft());
}

}  // namespace idemsim

#include "ui/history/entry_list.h"

#include <QDateTime>
#include <QHeaderView>
#include <map>

#include "ui/common/marks.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

constexpr int kResultColumn = 1;

struct WorstOutcome {
  Outcome outcome = Outcome::correct;
  double count = 0;
  double intents = 0;
};

std::map<EntryId, WorstOutcome> worstOutcomes(
    const std::vector<std::pair<EntryId, KeptMetric>>& outcomes) {
  std::map<EntryId, WorstOutcome> worst;
  for (const auto& [id, metric] : outcomes) {
    const double count = metric.value.value_or(0);
    WorstOutcome& entry = worst[id];
    entry.intents += count;
    for (const Outcome outcome : kOutcomes) {
      const bool named = metric.path == "outcomes." + std::string(describe(outcome).name);
      if (named && count > 0 && outcome >= entry.outcome) entry = {outcome, count, entry.intents};
    }
  }
  return worst;
}

}  // namespace

EntryList::EntryList() {
  setObjectName("keptEntries");
  setAccessibleName(Ui::tr("Kept runs and sweeps"));
  setHeaderLabels(
      {Ui::tr("Name"), Ui::tr("Worst outcome"), Ui::tr("Kept"), Ui::tr("Seed"), Ui::tr("Version")});
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setAlternatingRowColors(true);
  setSelectionMode(ExtendedSelection);
  setEditTriggers(NoEditTriggers);
  header()->setStretchLastSection(false);
  header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  header()->setSectionResizeMode(0, QHeaderView::Stretch);
  connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
    Q_EMIT renamed(entries_.at(static_cast<std::size_t>(indexOfTopLevelItem(item))), item->text(0));
  });
}

void EntryList::showEntries(std::vector<HistoryEntry> entries,
                            const std::vector<std::pair<EntryId, KeptMetric>>& outcomes,
                            const std::vector<EntryId>& selection) {
  // Filling the list again would close the editor of a name that is being typed.
  if (state() == EditingState && entries == entries_) return;
  const QSignalBlocker quiet(this);
  clear();
  entries_ = std::move(entries);
  const std::map<EntryId, WorstOutcome> worst = worstOutcomes(outcomes);
  for (const HistoryEntry& entry : entries_) {
    const QDateTime kept = QDateTime::fromString(qString(entry.keptAt), Qt::ISODate).toLocalTime();
    auto* item = new QTreeWidgetItem(
        this, {qString(entry.name), Ui::tr("Sweep"), kept.toString("yyyy-MM-dd HH:mm"),
               QString::number(entry.seed), qString(entry.version)});
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    item->setToolTip(0, plainTip(qString(entry.name)));
    if (const auto run = worst.find(entry.id); run != worst.end()) {
      const auto& [outcome, count, intents] = run->second;
      item->setIcon(kResultColumn, outcomeIcon(outcome));
      item->setText(kResultColumn, shown(Text::tr("%1: %2 of %3")
                                             .arg(describe(outcome).label)
                                             .arg(formatMetric(MetricUnit::count, count))
                                             .arg(formatMetric(MetricUnit::count, intents))));
    }
    if (std::ranges::count(selection, entry.id) > 0) {
      setCurrentItem(item, 0, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    }
  }
}

std::vector<HistoryEntry> EntryList::selectedEntries() const {
  std::vector<HistoryEntry> selected;
  for (int row = topLevelItemCount(); row-- > 0;) {
    if (topLevelItem(row)->isSelected())
      selected.push_back(entries_.at(static_cast<std::size_t>(row)));
  }
  return selected;
}

// With a gap, or a count runs into the date beside it.
int EntryList::sizeHintForColumn(int column) const {
  return QTreeWidget::sizeHintForColumn(column) + fontMetrics().height();
}

void EntryList::editName() {
  if (selectedItems().size() != 1) return;
  setFocus();
  editItem(selectedItems().front(), 0);
}

}  // namespace idemsim

#include "ui/history/entry_model.h"

#include <QDateTime>

#include "ui/common/marks.h"
#include "ui/common/words.h"
#include "ui/history/history_store.h"

namespace idemsim {
namespace {

constexpr int kNameColumn = 0;
constexpr int kResultColumn = 1;

QStringList entryColumns() {
  return {Ui::tr("Name"), Ui::tr("Worst outcome"), Ui::tr("Kept"), Ui::tr("Seed"),
          Ui::tr("Version")};
}

}  // namespace

void EntryModel::setIds(std::vector<EntryId> ids) {
  rows_.clear();
  if (ids == ids_) return;
  beginResetModel();
  ids_ = std::move(ids);
  endResetModel();
}

int EntryModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int EntryModel::columnCount(const QModelIndex& parent) const {
  static const auto kColumns = static_cast<int>(entryColumns().size());
  return parent.isValid() ? 0 : kColumns;
}

QVariant EntryModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
  return role == Qt::DisplayRole ? entryColumns().value(section) : QVariant();
}

Qt::ItemFlags EntryModel::flags(const QModelIndex& index) const {
  return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                   index.column() == kNameColumn);
}

QVariant EntryModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  if (role == Qt::DisplayRole || role == Qt::EditRole)
    return rowAt(index).texts.value(index.column());
  if (role == Qt::ToolTipRole && index.column() == kNameColumn)
    return plainTip(rowAt(index).texts.value(kNameColumn));
  if (role == Qt::DecorationRole && index.column() == kResultColumn &&
      !rowAt(index).outcome.isNull())
    return rowAt(index).outcome;
  return {};
}

bool EntryModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  const QString name = value.toString().simplified();
  if (name.isEmpty() || name == data(index, role)) return false;
  const EntryId id = ids_.at(static_cast<std::size_t>(index.row()));
  rename_(id, name);
  rows_.erase(id);
  Q_EMIT dataChanged(index, index);
  return true;
}

const EntryModel::Row& EntryModel::rowAt(const QModelIndex& index) const {
  const EntryId id = ids_.at(static_cast<std::size_t>(index.row()));
  if (!rows_.contains(id)) rows_.emplace(id, read(id));
  return rows_.at(id);
}

EntryModel::Row EntryModel::read(EntryId id) const {
  Row row;
  const bool wasRead = store_.use([&](const History& history) {
    const std::optional<HistoryEntry> entry = history.entry(id);
    if (!entry) return;
    const QDateTime kept = QDateTime::fromString(qString(entry->keptAt), Qt::ISODate).toLocalTime();
    row.texts = {qString(entry->name), Ui::tr("Sweep"), kept.toString("yyyy-MM-dd HH:mm"),
                 QString::number(entry->seed), qString(entry->version)};
    if (entry->kind == EntryKind::sweep) return;
    const WorstOutcome worst = worstOutcomeIn(history.metrics(id));
    row.outcome = outcomeIcon(worst.outcome);
    row.texts[kResultColumn] = shown(Text::tr("%1: %2 of %3")
                                         .arg(describe(worst.outcome).label)
                                         .arg(formatMetric(MetricUnit::count, worst.count))
                                         .arg(formatMetric(MetricUnit::count, worst.intents)));
  });
  return wasRead ? row : Row{{shown(store_.problem())}};
}

}  // namespace idemsim

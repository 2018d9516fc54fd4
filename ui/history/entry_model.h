#pragma once

#include <QAbstractTableModel>
#include <QIcon>
#include <functional>
#include <map>

#include "simulation/storage/history.h"

namespace idemsim {

class HistoryStore;

// A row for each kept entry. One is read only when it is drawn, so a long history costs no more
// than a short one.
class EntryModel : public QAbstractTableModel {
 public:
  using Rename = std::function<void(EntryId, const QString& name)>;

  EntryModel(HistoryStore& store, Rename rename, QObject* parent)
      : QAbstractTableModel(parent), store_(store), rename_(std::move(rename)) {}

  // Every row will be read afresh. If the ids are the same, the selection and an open editor stay.
  void setIds(std::vector<EntryId> ids);
  const std::vector<EntryId>& ids() const { return ids_; }

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  Qt::ItemFlags flags(const QModelIndex& index) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 private:
  struct Row {
    QStringList texts;
    QIcon outcome{};
  };

  const Row& rowAt(const QModelIndex& index) const;
  Row read(EntryId id) const;

  HistoryStore& store_;
  Rename rename_;
  std::vector<EntryId> ids_;
  mutable std::map<EntryId, Row> rows_;
};

}  // namespace idemsim

#pragma once

#include <QAbstractTableModel>
#include <QWidget>

#include "ui/workspace/workspace.h"

namespace idemsim {

// A run's intents. It sorts and filters places itself, since a proxy is too slow for a million.
class IntentModel final : public QAbstractTableModel {
 public:
  enum class Column : std::uint8_t {
    intent,
    outcome,
    told,
    requests,
    executions,
    writes,
    charges,
    duplicated,
    missing,
    first_click,
    answer_time,
    cause
  };
  struct Filter {
    EnumSet<Outcome> hidden{};
    QString words{};  // An intent's number, or part of its cause or of its harmed effects.
  };

  using QAbstractTableModel::QAbstractTableModel;

  void show(std::shared_ptr<const RunRecord> record, const Filter& filter);
  IntentId intentAt(int row) const { return summaryAt(row).id; }
  // Whether the column has anything to say of this system.
  bool applies(Column column) const;

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  void sort(int column, Qt::SortOrder order) override;

 private:
  const IntentSummary& summaryAt(int row) const {
    return record_->rows[places_[static_cast<std::size_t>(row)]].summary;
  }
  QString causeOf(const IntentSummary& intent) const;
  QString wordsOf(const IntentSummary& intent) const;
  void sortPlaces();

  std::shared_ptr<const RunRecord> record_;
  std::vector<std::uint32_t> places_;
  Column sortedBy_ = Column::outcome;
  Qt::SortOrder order_ = Qt::DescendingOrder;
};

class IntentTable final : public QWidget {
 public:
  explicit IntentTable(Workspace& workspace, QWidget* parent = nullptr);
};

}  // namespace idemsim

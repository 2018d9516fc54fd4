#include "ui/data/cell_table.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

#include "simulation/storage/table_writer.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

class CellModel final : public QAbstractTableModel {
 public:
  CellModel(QStringList header, CellTable::Rows rows, std::optional<int> firstFigureColumn,
            QObject* parent)
      : QAbstractTableModel(parent),
        header_(std::move(header)),
        rows_(std::move(rows)),
        firstFigureColumn_(firstFigureColumn) {}

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
  }
  int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(header_.size());
  }

  const Cell& cellAt(int row, int column) const {
    return rows_[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
  }

  QVariant data(const QModelIndex& index, int role) const override {
    constexpr qsizetype kLongestShown = 1000;
    if (!index.isValid()) return {};
    if (role == Qt::TextAlignmentRole) return alignment(index.row(), index.column());
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
    std::string text;
    appendCell(text, cellAt(index.row(), index.column()));
    const QString start =
        qString(text).left(kLongestShown) + (qString(text).size() > kLongestShown ? "…" : "");
    return role == Qt::DisplayRole ? start.simplified() : plainTip(start);
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (orientation == Qt::Vertical || section >= header_.size()) return {};
    if (role == Qt::TextAlignmentRole && !rows_.empty()) return alignment(0, section);
    return role == Qt::DisplayRole ? header_[section] : QVariant();
  }

 private:
  int alignment(int row, int column) const {
    const Cell& cell = cellAt(row, column);
    const bool figure = std::holds_alternative<std::int64_t>(cell) ||
                        std::holds_alternative<double>(cell) ||
                        (firstFigureColumn_ && column >= *firstFigureColumn_);
    return (Qt::AlignVCenter | (figure ? Qt::AlignRight : Qt::AlignLeft)).toInt();
  }

  QStringList header_;
  CellTable::Rows rows_;
  std::optional<int> firstFigureColumn_;
};

}  // namespace

CellTable::CellTable(const QString& accessibleName) {
  setAccessibleName(accessibleName);
  setAlternatingRowColors(true);
  setWordWrap(false);
  setTabKeyNavigation(false);
  setSelectionMode(ContiguousSelection);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->hide();
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setStyleSheet("::section { padding: 2px 5px }");
  horizontalHeader()->setResizeContentsPrecision(200);
  setRows({}, {});
}

void CellTable::setRows(QStringList header, Rows rows, std::optional<int> firstFigureColumn) {
  const std::unique_ptr<QObject> oldModel(model());
  const std::unique_ptr<QObject> oldSelection(selectionModel());
  setModel(new CellModel(std::move(header), std::move(rows), firstFigureColumn, this));
  resizeColumnsToContents();
  const int letter = fontMetrics().averageCharWidth();
  for (int column = 0; column < model()->columnCount(); ++column) {
    setColumnWidth(column, std::min(columnWidth(column) + 2 * letter, 70 * letter));
  }
}

QString CellTable::selectionAsText() const {
  const QItemSelection selection = selectionModel()->selection();
  if (selection.empty()) return {};
  const auto& cells = static_cast<const CellModel&>(*model());
  const QItemSelectionRange& range = selection.front();
  const bool everyRow = range.height() == cells.rowCount({}) && range.width() * range.height() > 1;
  std::string text;
  for (int row = everyRow ? -1 : range.top(); row <= range.bottom(); ++row) {
    for (int column = range.left(); column <= range.right(); ++column) {
      appendCsvCell(
          text,
          row >= 0
              ? cells.cellAt(row, column)
              : cells.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().toStdString());
      text += column == range.right() ? '\n' : '\t';
    }
  }
  return qString(text);
}

void CellTable::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) {
    QApplication::clipboard()->setText(selectionAsText());
  } else {
    QTableView::keyPressEvent(event);
  }
}

}  // namespace idemsim

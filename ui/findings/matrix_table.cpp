#include "ui/findings/matrix_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>
#include <numeric>

#include "ui/charts/matrix_painting.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

constexpr int kCoveredRole = Qt::UserRole;

QTableWidgetItem* headerItem(const QString& text, const QString& tip) {
  auto* item = new QTableWidgetItem(text);
  item->setData(Qt::AccessibleTextRole, text);
  item->setToolTip(plainTip(tip));
  return item;
}

// Gives what is left of `total` to the narrowest, so that they end as even as they can.
std::vector<int> widenedTo(int total, std::vector<int> widths) {
  for (int spare = total - std::accumulate(widths.begin(), widths.end(), 0); spare > 0; --spare)
    ++*std::ranges::min_element(widths);
  return widths;
}

}  // namespace

class MatrixTable::Delegate final : public QStyledItemDelegate {
 public:
  explicit Delegate(MatrixTable& table) : QStyledItemDelegate(&table), table_(table) {}

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(option.font);
    if (index.data(kCoveredRole).toBool()) {
      painter->fillRect(option.rect.adjusted(1, 1, -1, -1), theme().panel);
      painter->setPen(theme().faint);
      painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
    } else {
      paintMatrixCell(*painter, option.rect, table_.cellAt(index.row(), index.column()), theme());
    }
    if (option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)) {
      painter->setPen(QPen(theme().accent, 2));
      painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
    }
    painter->restore();
  }

 private:
  const MatrixTable& table_;
};

MatrixTable::MatrixTable(QWidget* parent) : QTableWidget(parent) {
  setObjectName("matrix");
  setAccessibleName(Ui::tr("Designs against kinds of fault"));
  setItemDelegate(new Delegate(*this));
  setEditTriggers(NoEditTriggers);
  setSelectionMode(SingleSelection);
  setTabKeyNavigation(false);
  setCornerButtonEnabled(false);
  setShowGrid(false);
  setMouseTracking(true);
  viewport()->setCursor(Qt::PointingHandCursor);
  horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  horizontalHeader()->setDefaultAlignment(Qt::AlignCenter | Qt::Alignment(Qt::TextWordWrap));
  horizontalHeader()->setSectionsClickable(false);
  verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  connect(this, &QTableWidget::cellClicked, this, &MatrixTable::openCell);
  connect(this, &QTableWidget::cellEntered, this, &MatrixTable::describeCell);
  connect(this, &QTableWidget::currentCellChanged, this, &MatrixTable::describeCell);
}

void MatrixTable::setMatrix(std::shared_ptr<const Matrix> matrix,
                            std::vector<DisturbanceKind> columns) {
  setRowCount(0);
  matrix_ = std::move(matrix);
  columns_ = columns.empty() ? matrix_->columns() : std::move(columns);
  setColumnCount(static_cast<int>(columns_.size()));
  setRowCount(static_cast<int>(matrix_->rows.size()));
  for (int column = 0; column < columnCount(); ++column) {
    const Term& kind = describe(columns_[indexOf(column)]);
    setHorizontalHeaderItem(column, headerItem(shown(kind.label), shown(kind.meaning)));
  }
  for (int row = 0; row < rowCount(); ++row) {
    const QString name = shownTitle(matrix_->rows[indexOf(row)].name).simplified();
    const QString leftOut = shown(matrix_->rows[indexOf(row)].leftOut);
    setVerticalHeaderItem(row, headerItem(name, (name + '\n' + leftOut).trimmed()));
  }
  setCovered(covered_);
  fitSections();
}

void MatrixTable::setCovered(bool covered) {
  covered_ = covered;
  for (int row = 0; row < rowCount(); ++row) {
    for (int column = 0; column < columnCount(); ++column) fillCell(row, column, covered);
  }
}

const MatrixCell& MatrixTable::cellAt(int row, int column) const {
  return matrix_->rows[indexOf(row)].cells[columns_[indexOf(column)]];
}

void MatrixTable::fillCell(int row, int column, bool covered) {
  if (item(row, column) == nullptr) setItem(row, column, new QTableWidgetItem);
  const MatrixCell& cell = cellAt(row, column);
  QTableWidgetItem& entry = *item(row, column);
  entry.setData(kCoveredRole, covered);
  entry.setText(covered ? "?" : wordOfCell(cell));
  entry.setToolTip(covered ? QString() : plainTip(shown(cell.account())));
  entry.setData(Qt::AccessibleDescriptionRole, covered ? QString() : shown(cell.account()));
}

void MatrixTable::openCell(int row, int column) {
  if (item(row, column)->data(kCoveredRole).toBool()) {
    fillCell(row, column, false);
    describeCell(row, column);
  } else if (const std::optional<Finding>& worst = cellAt(row, column).worst) {
    Q_EMIT opened(*worst);
  }
}

void MatrixTable::describeCell(int row, int column) {
  const QTableWidgetItem* entry = item(row, column);
  Q_EMIT described(entry != nullptr ? entry->data(Qt::AccessibleDescriptionRole).toString() : "");
}

void MatrixTable::keyPressEvent(QKeyEvent* event) {
  const bool opens = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
                     event->key() == Qt::Key_Space;
  if (opens && currentItem() != nullptr) return openCell(currentRow(), currentColumn());
  // A presenter's clicker sends these to turn the page.
  if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) return event->ignore();
  QTableWidget::keyPressEvent(event);
}

void MatrixTable::resizeEvent(QResizeEvent* event) {
  QTableWidget::resizeEvent(event);
  fitSections();
}

void MatrixTable::changeEvent(QEvent* event) {
  QTableWidget::changeEvent(event);
  if (event->type() == QEvent::FontChange) fitSections();
}

// No header breaks within a word, and the columns and rows share the rest of the room.
void MatrixTable::fitSections() {
  if (rowCount() == 0 || columnCount() == 0) return;
  const int line = fontMetrics().height();
  std::vector<int> least;
  for (int column = 0; column < columnCount(); ++column) {
    int widestWord = 2 * line;
    for (const QString& word : horizontalHeaderItem(column)->text().split(' '))
      widestWord = std::max(widestWord, fontMetrics().horizontalAdvance(word));
    least.push_back(widestWord + line / 2);
  }
  const int spare = width() - line - std::accumulate(least.begin(), least.end(), 0);
  setHorizontalScrollBarPolicy(spare >= 8 * line ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
  fitNames(std::max(8 * line, std::min(spare, width() / 4)) - line / 2);
  horizontalHeader()->setFixedHeight(5 * line / 2);
  updateGeometries();
  verticalHeader()->setDefaultSectionSize(
      std::clamp(viewport()->height() / rowCount(), 3 * line / 2, 3 * line));
  const std::vector<int> widths = widenedTo(viewport()->width(), std::move(least));
  for (int column = 0; column < columnCount(); ++column)
    setColumnWidth(column, widths[indexOf(column)]);
}

// A header at the side would clip a long name with no sign of it.
void MatrixTable::fitNames(int mostWidth) {
  const bool hasTwoLines = 2 * height() >= 5 * fontMetrics().height() * (rowCount() + 1);
  for (int row = 0; row < rowCount(); ++row) {
    QTableWidgetItem& header = *verticalHeaderItem(row);
    const QString name = header.data(Qt::AccessibleTextRole).toString();
    const QString leftOut = shown(matrix_->rows[indexOf(row)].leftOut);
    QString text = fontMetrics().elidedText(name, Qt::ElideRight, mostWidth);
    if (hasTwoLines && !leftOut.isEmpty())
      text += '\n' + fontMetrics().elidedText('(' + leftOut + ')', Qt::ElideRight, mostWidth);
    header.setText(text);
  }
}

}  // namespace idemsim

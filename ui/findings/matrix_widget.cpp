#include "ui/findings/matrix_widget.h"

#include "ui/charts/matrix_painting.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/findings/cards.h"

namespace idemsim {

MatrixWidget::MatrixWidget(QWidget* parent)
    : QWidget(parent), table_(new MatrixTable), account_(plainLabel()), legend_(new QWidget) {
  account_->setObjectName("cellAccount");
  // So that the rows do not jump as the pointer moves over them.
  account_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  account_->setWordWrap(false);
  row(legend_);
  QVBoxLayout* layout = column(this);
  layout->addWidget(table_, 1);
  layout->addWidget(legend_);
  layout->addWidget(account_);
  connect(table_, &MatrixTable::described, account_, &QLabel::setText);
  connect(table_, &MatrixTable::opened, this, &MatrixWidget::opened);
}

void MatrixWidget::setMatrix(const std::shared_ptr<const Matrix>& matrix,
                             const std::vector<DisturbanceKind>& columns) {
  table_->setMatrix(matrix, columns);
  auto& line = static_cast<QHBoxLayout&>(*legend_->layout());
  clearLayout(line);
  line.setSpacing(fontMetrics().height());
  for (const Outcome outcome : outcomesIn(*matrix, columns.empty() ? matrix->columns() : columns))
    line.addWidget(outcomeTag(outcome));
  line.addWidget(faintLabel(noteOnTimes()), 1);
}

void MatrixWidget::setCovered(bool covered) {
  table_->setCovered(covered);
  account_->clear();
  legend_->setVisible(!covered);
}

}  // namespace idemsim

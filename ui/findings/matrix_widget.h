#pragma once

#include <QLabel>

#include "ui/findings/matrix_table.h"

namespace idemsim {

// The matrix with its legend, and a line on the cell in hand.
class MatrixWidget : public QWidget {
  Q_OBJECT

 public:
  explicit MatrixWidget(QWidget* parent = nullptr);

  // With no columns given, all that tell something.
  void setMatrix(const std::shared_ptr<const Matrix>& matrix,
                 const std::vector<DisturbanceKind>& columns = {});
  // Covered, it gives nothing away, and a click uncovers one cell.
  void setCovered(bool covered);
  MatrixTable& table() { return *table_; }

 Q_SIGNALS:
  void opened(const idemsim::Finding& finding);

 private:
  MatrixTable* table_;
  QLabel* account_;
  QWidget* legend_;
};

}  // namespace idemsim

#pragma once

#include <QTableWidget>
#include <memory>

#include "simulation/search/matrix.h"

namespace idemsim {

// Designs down the side and kinds of fault across the top. A click or Enter opens a cell.
class MatrixTable : public QTableWidget {
  Q_OBJECT

 public:
  explicit MatrixTable(QWidget* parent = nullptr);

  // With no columns given, all that tell something.
  void setMatrix(std::shared_ptr<const Matrix> matrix, std::vector<DisturbanceKind> columns = {});
  // A covered cell gives nothing away, and opening it only uncovers it.
  void setCovered(bool covered);

 Q_SIGNALS:
  void opened(const idemsim::Finding& finding);
  // What the cell under the pointer or the cursor holds, in words.
  void described(const QString& account);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  class Delegate;

  const MatrixCell& cellAt(int row, int column) const;
  void fillCell(int row, int column, bool covered);
  void openCell(int row, int column);
  void describeCell(int row, int column);
  void fitSections();
  void fitNames(int mostWidth);

  std::shared_ptr<const Matrix> matrix_;
  std::vector<DisturbanceKind> columns_;
  bool covered_ = false;
};

}  // namespace idemsim

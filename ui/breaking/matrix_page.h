#pragma once

#include <QLabel>
#include <QPushButton>

namespace idemsim {

class MatrixState;
class MatrixWidget;
class Workspace;

// The matrix, with the user's own rows and its export.
class MatrixPage : public QWidget {
 public:
  explicit MatrixPage(Workspace& workspace);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void addPresentDesign();
  void refresh();

  Workspace& workspace_;
  MatrixState& state_;
  MatrixWidget* matrix_;
  QLabel* caption_;
  QPushButton* remove_;
};

}  // namespace idemsim

#pragma once

#include <QLabel>
#include <QPushButton>

#include "ui/export/export_offer.h"

namespace idemsim {

class Exporter;
class MatrixState;
class MatrixWidget;
class Workspace;

// The matrix, with the user's own rows and its export.
class MatrixPage : public QWidget {
 public:
  MatrixPage(Workspace& workspace, MatrixState& state, Exporter& exporter);

  ExportOffer exportOffer() const;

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

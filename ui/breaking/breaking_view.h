#pragma once

#include <QTabWidget>

#include "ui/export/export_offer.h"

namespace idemsim {

class MatrixPage;
class SearchPage;
class Workspace;

// "Break it": the search of the user's design, and the matrix.
class BreakingView : public QTabWidget {
 public:
  explicit BreakingView(Workspace& workspace, QWidget* parent = nullptr);

  ExportOffer exportOffer() const;

 private:
  SearchPage* search_;
  MatrixPage* matrix_;
};

}  // namespace idemsim

#pragma once

#include <QTabWidget>

#include "ui/breaking/breaking_state.h"
#include "ui/experiments/search_state.h"
#include "ui/export/export_offer.h"
#include "ui/exporter/exporter.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

class MatrixPage;
class SearchPage;

// "Break it": the search of the user's design, and the matrix.
class BreakingView : public QTabWidget {
 public:
  BreakingView(Workspace& workspace, BreakingState& state, SearchState& search, Exporter& exporter,
               QWidget* parent = nullptr);

  ExportOffer exportOffer() const;

 private:
  SearchPage* search_;
  MatrixPage* matrix_;
};

}  // namespace idemsim

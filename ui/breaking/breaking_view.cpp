#include "ui/breaking/breaking_view.h"

#include <QTabBar>

#include "ui/breaking/matrix_page.h"
#include "ui/breaking/search_page.h"
#include "ui/common/words.h"

namespace idemsim {

BreakingView::BreakingView(Workspace& workspace, BreakingState& state, SearchState& search,
                           Exporter& exporter, QWidget* parent)
    : QTabWidget(parent),
      search_(new SearchPage(workspace, search, exporter)),
      matrix_(new MatrixPage(workspace, state.matrix, exporter)) {
  setObjectName("breaking");
  setAccessibleName(Ui::tr("Break it"));
  setDocumentMode(true);
  addTab(search_, Ui::tr("This design"));
  addTab(matrix_, Ui::tr("Matrix of designs"));
  setCurrentIndex(state.tab);
  connect(tabBar(), &QTabBar::currentChanged, this, [this, &state](int index) {
    // Tabs also change as they are taken down.
    if (isVisible() && index >= 0) state.tab = index;
  });
}

ExportOffer BreakingView::exportOffer() const {
  return currentWidget() == search_ ? search_->exportOffer() : matrix_->exportOffer();
}

}  // namespace idemsim

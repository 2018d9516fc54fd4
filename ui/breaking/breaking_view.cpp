#include "ui/breaking/breaking_view.h"

#include <QTabBar>

#include "ui/breaking/matrix_page.h"
#include "ui/breaking/search_page.h"
#include "ui/common/words.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

struct BreakingTab {
  int index = 0;
};

}  // namespace

BreakingView::BreakingView(Workspace& workspace, QWidget* parent)
    : QTabWidget(parent), search_(new SearchPage(workspace)), matrix_(new MatrixPage(workspace)) {
  setObjectName("breaking");
  setAccessibleName(Ui::tr("Break it"));
  setDocumentMode(true);
  addTab(search_, Ui::tr("This design"));
  addTab(matrix_, Ui::tr("Matrix of designs"));
  auto& remembered = workspace.state<BreakingTab>();
  setCurrentIndex(remembered.index);
  connect(tabBar(), &QTabBar::currentChanged, this, [this, &remembered](int index) {
    // Tabs also change as they are taken down.
    if (isVisible() && index >= 0) remembered.index = index;
  });
}

ExportOffer BreakingView::exportOffer() const {
  return currentWidget() == search_ ? search_->exportOffer() : matrix_->exportOffer();
}

}  // namespace idemsim

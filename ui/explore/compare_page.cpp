#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/explore/compare_pane.h"
#include "ui/explore/pages.h"
#include "ui/workspace/results_page.h"

namespace idemsim {

QWidget* makeComparePage(Workspace& workspace) {
  auto* page = new QWidget;
  auto* pane = new ComparePane;
  QLabel* hint = plainLabel(
      Ui::tr("Press “Pin to compare”, then change something. Both runs appear here on one axis."));
  hint->setAlignment(Qt::AlignCenter);
  QVBoxLayout* parts = column(page);
  parts->addWidget(hint);
  parts->addWidget(pane);
  const auto refresh = [=, &workspace] {
    const bool ready = workspace.pinned().record != nullptr && workspace.record() != nullptr;
    hint->setHidden(ready);
    pane->setVisible(ready);
    if (ready)
      pane->compare(workspace.pinned(), {workspace.record(), workspace.playback().episode()});
  };
  followResultsAndIntent(*page, workspace, refresh);
  return page;
}

}  // namespace idemsim

#include "simulation/scenario/changes.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/explore/pages.h"
#include "ui/inspector/inspector.h"
#include "ui/player/episode_pane.h"
#include "ui/player/fault_menu.h"
#include "ui/player/rows_canvas.h"

namespace idemsim {

QWidget* makeTimelinePage(Workspace& workspace) {
  auto* pane = new EpisodePane(workspace.playback());
  pane->timeline().setBreaker([pane, &workspace](const Episode& episode, const Event& event,
                                                 QPoint place) {
    const auto add = [&workspace, intent = episode.summary.id](const Fields& fault) {
      Scenario changed = workspace.scenario();
      changed.lists[ListKind::fault].push_back(fault);
      workspace.keepTo(intent);
      workspace.edit(changed, shown(describeEntry(ListKind::fault, fault, workspace.catalogue())));
    };
    if (QMenu* menu = faultMenu(episode, event, add, pane)) menu->popup(place);
  });
  auto* inspector = new Inspector(workspace);
  auto* page = new QSplitter(Qt::Vertical);
  page->setObjectName("timeline_split");
  page->addWidget(pane);
  page->addWidget(inspector);
  page->setCollapsible(0, false);
  page->setSizes({7700, 2300});
  page->setFocusProxy(pane);
  rememberSplit(*page);
  const auto followPresenting = [inspector, &workspace] {
    inspector->setHidden(workspace.presenting());
  };
  QObject::connect(&workspace, &Workspace::presentingChanged, page, followPresenting);
  followPresenting();
  return page;
}

QWidget* makeRowsPage(Workspace& workspace) {
  auto* page = new QWidget;
  auto* canvas = new RowsCanvas(workspace);
  QComboBox* order = comboBox(Ui::tr("Sort order"));
  order->setObjectName("row_order");
  order->setMinimumContentsLength(10);
  order->addItems({Ui::tr("Worst first"), Ui::tr("By time")});
  QObject::connect(order, &QComboBox::currentIndexChanged, canvas,
                   [canvas](int chosen) { canvas->setOrder(static_cast<RowOrder>(chosen)); });
  QHBoxLayout* controls = row();
  controls->setContentsMargins(4, 3, 4, 3);
  controls->setSpacing(8);
  controls->addWidget(order);
  controls->addWidget(pushButton(Ui::tr("Fit all"), "fit_rows", [canvas] { canvas->fit(); }));
  controls->addWidget(
      plainLabel(
          Ui::tr("Click a row to open it. Ctrl+wheel zooms; N goes to the next harmed intent.")),
      1);
  QVBoxLayout* parts = column(page);
  parts->setSpacing(0);
  parts->addWidget(canvas, 1);
  parts->addLayout(controls);
  page->setFocusProxy(canvas);
  return page;
}

}  // namespace idemsim

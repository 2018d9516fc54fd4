#include "ui/tuning/tune_view.h"

#include <QTabBar>

#include "ui/common/words.h"
#include "ui/tuning/odds_page.h"
#include "ui/tuning/sweep_page.h"

namespace idemsim {

TuneView::TuneView(Workspace& workspace, TuningState& state, TuneState& sweep, Exporter& exporter,
                   QWidget* parent)
    : QTabWidget(parent),
      state_(state),
      sweep_(new SweepPage(workspace, sweep, exporter)),
      odds_(new OddsPage(workspace, state.odds, exporter)) {
  setObjectName("tuning");
  setAccessibleName(Ui::tr("Tune"));
  setDocumentMode(true);
  addTab(sweep_, Ui::tr("Sweep"));
  addTab(odds_, Ui::tr("Odds"));
  setCurrentIndex(state.tab);
  connect(tabBar(), &QTabBar::currentChanged, this, [this, &state](int index) {
    // Tabs also change as they are taken down.
    if (isVisible() && index >= 0) state.tab = index;
  });
}

void TuneView::showSweep() {
  setCurrentWidget(sweep_);
  state_.tab = currentIndex();
}

bool TuneView::showsSweep() const { return currentWidget() == sweep_; }

ExportOffer TuneView::exportOffer() const {
  return showsSweep() ? sweep_->exportOffer() : odds_->exportOffer();
}

}  // namespace idemsim

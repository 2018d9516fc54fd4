#include "ui/explore/explore_view.h"

#include <QKeyEvent>
#include <QSpinBox>

#include "simulation/kernel/quantities.h"
#include "ui/charts/activity_chart.h"
#include "ui/charts/bar_chart.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/data/data_view.h"
#include "ui/explore/explore_export.h"
#include "ui/explore/pages.h"
#include "ui/explore/status_strip.h"
#include "ui/inspector/intent_table.h"
#include "ui/player/rows_canvas.h"
#include "ui/player/timeline_view.h"
#include "ui/settings/settings_form.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {

ExploreView::ExploreView(Workspace& workspace, ExploreState& state, const TuneState& sweep,
                         const SearchState& search, const Exporter& exporter, QWidget* parent)
    : QSplitter(Qt::Horizontal, parent),
      workspace_(workspace),
      state_(state),
      sweep_(sweep),
      search_(search),
      exporter_(exporter),
      tabs_(new QTabWidget) {
  setObjectName("explore_split");
  tabs_->setObjectName("tabs");
  tabs_->setAccessibleName(Ui::tr("Results"));
  tabs_->setDocumentMode(true);
  // In the order of ExploreTab.
  tabs_->addTab(makeTimelinePage(workspace), Ui::tr("Timeline"));
  tabs_->addTab(makeRowsPage(workspace), Ui::tr("All intents"));
  tabs_->addTab(makeOutcomesPage(workspace), Ui::tr("Outcomes"));
  tabs_->addTab(makeLayersPage(workspace, state.removals), Ui::tr("Layers"));
  tabs_->addTab(new IntentTable(workspace), Ui::tr("Table"));
  tabs_->addTab(makeComparePage(workspace), Ui::tr("Compare"));
  tabs_->addTab(new DataView(workspace, state.query), Ui::tr("Data"));
  tabs_->setCornerWidget(makeIntentChooser());
  tabs_->setCurrentIndex(static_cast<int>(state.tab));
  connect(tabs_, &QTabWidget::currentChanged, this,
          [&state](int tab) { state.tab = static_cast<ExploreTab>(tab); });

  auto* results = new QWidget;
  QVBoxLayout* parts = column(results);
  parts->setSpacing(0);
  parts->addWidget(new StatusStrip(workspace));
  parts->addWidget(tabs_, 1);
  auto* form = new SettingsForm(workspace, state.folds);
  addWidget(form);
  addWidget(results);
  setCollapsible(1, false);
  setStretchFactor(1, 1);
  setSizes({form->minimumWidth(), 1000});
  rememberSplit(*this);
  form->setHidden(workspace.presenting());
  setFocusProxy(tabs_->currentWidget());
}

QWidget* ExploreView::makeIntentChooser() {
  auto* chooser = new QWidget;
  auto* number = new QSpinBox;
  number->setObjectName("intent");
  number->setAccessibleName(Ui::tr("Intent"));
  number->setKeyboardTracking(false);
  number->setMinimumWidth(fontMetrics().horizontalAdvance("00000000000"));
  ignoreWheel(*number);
  auto* total = new QLabel;
  QPushButton* next =
      pushButton(Ui::tr("Next harmed"), "next_harmed", [this] { goToNextHarmed(); });
  QHBoxLayout* line = row(chooser);
  line->setContentsMargins(0, 0, 4, 0);
  line->addWidget(new QLabel(Ui::tr("Intent")));
  line->addWidget(number);
  line->addWidget(total);
  line->addWidget(next);
  connect(number, &QSpinBox::valueChanged, this,
          [this](int intent) { workspace_.selectIntent(static_cast<IntentId>(intent)); });
  const auto refresh = [=, this] {
    if (workspace_.record() == nullptr) return;
    const Metrics& metrics = workspace_.record()->metrics;
    const QSignalBlocker quiet(number);
    number->setRange(1, static_cast<int>(metrics.intents));
    number->setValue(static_cast<int>(workspace_.playback().episode()->summary.id));
    total->setText(Ui::tr("of %1, %2 harmed")
                       .arg(qString(groupedDigits(metrics.intents)),
                            qString(groupedDigits(metrics.harmed()))));
    next->setEnabled(metrics.harmed() > 0 && metrics.intents > 1);
  };
  connect(&workspace_.playback(), &Playback::episodeChanged, chooser, refresh);
  // The number must be that of the timeline, also when the one that was typed never comes.
  connect(&workspace_.replayJob(), &Job::changed, chooser, [=, this] {
    if (!workspace_.replayJob().isRunning()) refresh();
  });
  refresh();
  return chooser;
}

void ExploreView::showTab(ExploreTab tab) {
  tabs_->setCurrentIndex(static_cast<int>(tab));
  tabs_->currentWidget()->setFocus();
}

void ExploreView::goToNextHarmed() {
  if (workspace_.record() != nullptr)
    workspace_.selectIntent(
        workspace_.record()->nextHarmed(workspace_.playback().episode()->summary.id));
}

void ExploreView::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_N && event->modifiers() == Qt::NoModifier) return goToNextHarmed();
  const bool onTimeline = tabs_->currentIndex() == static_cast<int>(ExploreTab::timeline);
  event->setAccepted(onTimeline && playbackKey(workspace_.playback(), *event));
}

ExportOffer ExploreView::exportOffer() const {
  if (workspace_.record() == nullptr) return noResultsYet();
  return exportableOnScreen(workspace_, sweep_, search_, exporter_.events, pictureOfTab());
}

std::function<Picture()> ExploreView::pictureOfTab() const {
  const std::shared_ptr<const RunRecord>& record = workspace_.record();
  const std::shared_ptr<const Episode>& episode = workspace_.playback().episode();
  switch (static_cast<ExploreTab>(tabs_->currentIndex())) {
    case ExploreTab::timeline: return [episode] { return episodePicture(episode); };
    case ExploreTab::all_intents: {
      const auto& canvas = dynamic_cast<const RowsCanvas&>(*findChild<QWidget*>("rows"));
      return [size = canvas.viewport()->size(), list = canvas.currentLayout(Shade::light).list] {
        return Picture{size, [list](QPainter& painter) { list.paint(painter); }};
      };
    }
    case ExploreTab::outcomes:
      return [record] {
        return stacked(
            {outcomesPicture(*record->legend, record->metrics), activityPicture(*record)});
      };
    case ExploreTab::layers: {
      const Removals& removals = state_.removals;
      return
          [record, runs = removals.of.lock() == record ? removals.runs : std::vector<Removal>()] {
            const Legend& legend = *record->legend;
            std::vector parts{layersPicture(legend, record->metrics)};
            if (!runs.empty())
              parts.push_back(barsPicture(removalBars(legend, record->metrics, runs)));
            return stacked(parts);
          };
    }
    case ExploreTab::compare:
      if (workspace_.pinned().episode == nullptr) break;
      return [before = workspace_.pinned().episode, episode] {
        return scenePicture(comparisonScene(before, episode));
      };
    case ExploreTab::intents:
    case ExploreTab::data: break;
  }
  return {};
}

}  // namespace idemsim

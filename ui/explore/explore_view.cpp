#include "ui/explore/explore_view.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSpinBox>

#include "simulation/kernel/quantities.h"
#include "ui/charts/activity_chart.h"
#include "ui/charts/bar_chart.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/data/data_view.h"
#include "ui/designer/settings_form.h"
#include "ui/editor/code_panel.h"
#include "ui/explore/explore_export.h"
#include "ui/explore/pages.h"
#include "ui/explore/status_strip.h"
#include "ui/inspector/code_view.h"
#include "ui/inspector/intent_table.h"
#include "ui/map/map_picture.h"
#include "ui/player/rows_canvas.h"
#include "ui/player/timeline_view.h"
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
      tabs_(new QTabWidget),
      map_(new MapPage(workspace, state.selection, state.mapMode)) {
  setObjectName("explore_split");
  tabs_->setObjectName("tabs");
  tabs_->setAccessibleName(Ui::tr("Results"));
  tabs_->setDocumentMode(true);
  // In the order of ExploreTab.
  tabs_->addTab(map_, Ui::tr("Map"));
  tabs_->addTab(makeTimelinePage(workspace), Ui::tr("Timeline"));
  tabs_->addTab(makeRowsPage(workspace), Ui::tr("All intents"));
  tabs_->addTab(makeOutcomesPage(workspace), Ui::tr("Outcomes"));
  tabs_->addTab(makeLayersPage(workspace, state.removals), Ui::tr("Layers"));
  tabs_->addTab(new IntentTable(workspace), Ui::tr("Table"));
  tabs_->addTab(makeComparePage(workspace), Ui::tr("Compare"));
  tabs_->addTab(new DataView(workspace, state.query), Ui::tr("Data"));
  tabs_->setCornerWidget(makeIntentChooser());
  for (const ExploreTab tab : {ExploreTab::all_intents, ExploreTab::intents, ExploreTab::data})
    tabs_->setTabVisible(static_cast<int>(tab), !workspace.presenting() || tab == state.tab);
  tabs_->setCurrentIndex(static_cast<int>(state.tab));
  connect(tabs_, &QTabWidget::currentChanged, this,
          [&state](int tab) { state.tab = static_cast<ExploreTab>(tab); });

  auto* results = new QWidget;
  QVBoxLayout* parts = column(results);
  parts->setSpacing(0);
  parts->addWidget(new StatusStrip(workspace));
  parts->addWidget(tabs_, 1);
  QWidget* side = makeSide();
  addWidget(side);
  addWidget(results);
  setCollapsible(1, false);
  setStretchFactor(1, 1);
  setSizes({side->minimumWidth(), 1000});
  if (!workspace.presenting()) rememberSplit(*this);
  setFocusProxy(tabs_->currentWidget());
}

// A presenter keeps the settings and the code, to answer a question from the room in place.
QWidget* ExploreView::makeSide() {
  auto* form = new SettingsForm(workspace_, state_.selection, state_.folds);
  auto* side = new QSplitter(Qt::Vertical);
  side->addWidget(new CodePanel(workspace_, state_.editedHandler, side));
  side->addWidget(form);
  side->setChildrenCollapsible(false);
  const auto followCode = [=, this, least = form->minimumWidth()] {
    const int forCode = QFontMetrics(codeFont(font())).horizontalAdvance('0') * 58;
    side->setMinimumWidth(hasCode(workspace_.scenario()) && !workspace_.presenting()
                              ? std::min(forCode, least * 3 / 2)
                              : least);
  };
  connect(&workspace_, &Workspace::documentChanged, side, followCode);
  followCode();
  side->setSizes({6200, 3800});
  if (!workspace_.presenting()) return side;
  auto* code = new CodeView(workspace_.playback());
  code->setAccessibleName(Ui::tr("Code"));
  code->setFont(scaledFont(code->font(), 0.8));
  code->setHeaderHidden(true);
  code->setRootIsDecorated(false);
  code->header()->setStretchLastSection(false);
  side->addWidget(code);
  side->setChildrenCollapsible(true);
  side->setSizes({7000, 5500, 4500});
  // The editor has the same cursors.
  const auto hideBesideEditor = [=, this] { code->setHidden(hasCode(workspace_.scenario())); };
  connect(&workspace_, &Workspace::documentChanged, code, hideBesideEditor);
  hideBesideEditor();
  return side;
}

void ExploreView::followIntent(IntentId intent) {
  if (intent == IntentId::none) return;
  workspace_.selectIntent(intent);
  if (isOn(ExploreTab::map)) map_->setMode(MapMode::one_intent);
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
  total->setHidden(workspace_.presenting());
  line->addWidget(next);
  connect(number, &QSpinBox::valueChanged, this,
          [this](int intent) { followIntent(static_cast<IntentId>(intent)); });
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
  // A scenario opens on the map, unless its timeline is what was being looked at.
  if (tab == ExploreTab::map) {
    state_.mapMode.reset();
    state_.selection.select(std::nullopt);
    if (isOn(ExploreTab::timeline)) tab = ExploreTab::timeline;
  }
  tabs_->setCurrentIndex(static_cast<int>(tab));
  tabs_->currentWidget()->setFocus();
}

void ExploreView::goToNextHarmed() {
  if (workspace_.record() != nullptr)
    followIntent(workspace_.record()->nextHarmed(workspace_.playback().episode()->summary.id));
}

void ExploreView::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_N && event->modifiers() == Qt::NoModifier) return goToNextHarmed();
  if (event->key() == Qt::Key_M && event->modifiers() == Qt::NoModifier) {
    const ExploreTab other = isOn(ExploreTab::map) ? ExploreTab::timeline : ExploreTab::map;
    if (other == ExploreTab::map) map_->setMode(MapMode::one_intent);
    tabs_->setCurrentIndex(static_cast<int>(other));
    return tabs_->currentWidget()->setFocus();
  }
  const bool plays =
      isOn(ExploreTab::timeline) || (isOn(ExploreTab::map) && map_->mode() == MapMode::one_intent);
  event->setAccepted(plays && playbackKey(workspace_.playback(), *event));
}

ExportOffer ExploreView::exportOffer() const {
  if (workspace_.record() == nullptr) return noResultsYet();
  ExportOffer offer =
      exportableOnScreen(workspace_, sweep_, search_, exporter_.events, pictureOfTab());
  auto& what = std::get<Exportable>(offer);
  what.map = pictureOfMap();
  const RunRecord& record = *workspace_.record();
  what.moment =
      [source = SlideSource{record.scenario, record.catalogue, workspace_.playback().episode(),
                            workspace_.playback().cursor(),
                            isOn(ExploreTab::map) ? SlidePicture::map : SlidePicture::timeline}] {
        return source;
      };
  return offer;
}

std::function<Picture()> ExploreView::pictureOfMap() const {
  const std::shared_ptr<const RunRecord>& record = workspace_.record();
  if (map_->mode() == MapMode::whole_run) return [record] { return runMapPicture(*record); };
  return
      [record, episode = workspace_.playback().episode(), cursor = workspace_.playback().cursor()] {
        return intentMapPicture(record->scenario, *record->catalogue, *episode, cursor);
      };
}

std::function<Picture()> ExploreView::pictureOfTab() const {
  const std::shared_ptr<const RunRecord>& record = workspace_.record();
  const std::shared_ptr<const Episode>& episode = workspace_.playback().episode();
  switch (static_cast<ExploreTab>(tabs_->currentIndex())) {
    case ExploreTab::map: return pictureOfMap();
    case ExploreTab::timeline: return [episode] { return episodePicture(episode); };
    case ExploreTab::all_intents: {
      const auto& canvas = dynamic_cast<const RowsCanvas&>(*findChild<QWidget*>("rows"));
      return [size = canvas.viewport()->size(), list = canvas.currentLayout(Shade::light).list] {
        return list.picture(size);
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

#include "ui/explore/map_page.h"

#include <QRadioButton>

#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/map/run_overlay.h"
#include "ui/player/verdict_strip.h"

namespace idemsim {

MapPage::MapPage(Workspace& workspace, PartSelection& selection, std::optional<MapMode>& chosen)
    : workspace_(workspace),
      chosen_(chosen),
      editor_(new MapEditor(workspace, selection)),
      transport_(new Transport(workspace.playback(), *editor_)),
      verdict_(new QWidget),
      headline_(plainLabel()) {
  column(verdict_)->addWidget(new VerdictStrip(workspace.playback(), verdict_));
  headline_->setObjectName("headline");
  headline_->setFont(scaledFont(font(), 1.4, QFont::Bold));
  headline_->setMargin(8);
  headline_->setAutoFillBackground(true);
  QVBoxLayout* parts = column(this);
  parts->setSpacing(0);
  parts->addWidget(verdict_);
  parts->addWidget(headline_);
  parts->addWidget(editor_, 1);
  parts->addWidget(transport_);
  parts->addLayout(makeBar());
  setFocusProxy(editor_);

  grace_.setSingleShot(true);
  connect(&grace_, &QTimer::timeout, this, &MapPage::refresh);
  connect(&workspace, &Workspace::resultsChanged, this, &MapPage::follow);
  connect(&workspace.playback(), &Playback::episodeChanged, this, &MapPage::follow);
}

QLayout* MapPage::makeBar() {
  QHBoxLayout* line = row();
  line->setContentsMargins(6, 2, 4, 3);
  for (const MapMode each : {MapMode::one_intent, MapMode::whole_run}) {
    const bool isOne = each == MapMode::one_intent;
    auto* button = new QRadioButton(isOne ? Ui::tr("One intent") : Ui::tr("Whole run"));
    button->setObjectName(isOne ? "one_intent" : "whole_run");
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QRadioButton::clicked, this, [this, each] { setMode(each); });
    modes_->addButton(button, static_cast<int>(each));
    line->addWidget(button);
  }
  QLabel* hint = plainLabel(
      workspace_.presenting() ? QString()
                              : Ui::tr("Click a part for its settings, and drag a step to move it. "
                                       "Up and Down go through the parts."));
  setInk(*hint, theme().faint);
  hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  line->addSpacing(8);
  line->addWidget(hint, 1);
  return line;
}

MapMode MapPage::mode() const {
  const bool hasMany = workspace_.record() != nullptr && workspace_.record()->metrics.intents > 1;
  return chosen_.value_or(hasMany ? MapMode::whole_run : MapMode::one_intent);
}

void MapPage::setMode(MapMode mode) {
  chosen_ = mode;
  follow();
}

void MapPage::showEvent(QShowEvent* /*event*/) { refresh(); }

// A run that is over in a moment should not make the map blink.
void MapPage::follow() {
  constexpr int kGraceMillis = 120;
  if (!isVisible()) return;
  if (!workspace_.isStale() || !workspace_.problems().empty()) return refresh();
  if (!grace_.isActive()) grace_.start(kGraceMillis);
}

void MapPage::refresh() {
  grace_.stop();
  const bool whole = mode() == MapMode::whole_run;
  const bool fresh = !workspace_.isStale();
  modes_->button(static_cast<int>(mode()))->setChecked(true);
  verdict_->setVisible(fresh && !whole);
  transport_->setVisible(fresh && !whole);
  headline_->setVisible(fresh && whole);
  editor_->onExample = nullptr;
  SystemMap map = systemMapOf(workspace_.scenario(), workspace_.catalogue());
  if (!fresh) return editor_->showSystem(std::move(map));
  if (!whole) return editor_->showIntent(std::move(map), workspace_.playback());

  const Metrics& metrics = workspace_.record()->metrics;
  const QColor colour = metrics.harmed() > 0 ? theme().bad : theme().ink;
  QPalette wash = palette();
  wash.setColor(QPalette::Window, theme().tint(colour, metrics.harmed() > 0 ? 0.12 : 0.04));
  wash.setColor(QPalette::WindowText, colour);
  headline_->setPalette(wash);
  headline_->setText(harmHeadline(metrics));
  editor_->onExample = [this](IntentId intent) {
    workspace_.selectIntent(intent);
    setMode(MapMode::one_intent);
  };
  editor_->showRun(std::move(map), *workspace_.record());
}

}  // namespace idemsim

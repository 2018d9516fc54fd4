#include "ui/player/episode_pane.h"

#include <QCheckBox>
#include <QKeyEvent>

#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {

EpisodePane::EpisodePane(Playback& playback, QWidget* parent)
    : QWidget(parent),
      playback_(playback),
      verdict_(new VerdictStrip(playback, this)),
      timeline_(new TimelineView(&playback)),
      transport_(new Transport(playback, *timeline_)) {
  auto* fold = new QCheckBox(Ui::tr("Fold time"));
  fold->setObjectName("fold");
  fold->setChecked(true);
  fold->setFocusPolicy(Qt::TabFocus);
  connect(fold, &QCheckBox::toggled, this, [this](bool folded) {
    timeline_->setTimeMode(folded ? TimeMode::folded : TimeMode::linear);
  });
  transport_->addControl(fold);

  QVBoxLayout* parts = column(this);
  parts->setSpacing(0);
  parts->addWidget(verdict_);
  parts->addWidget(timeline_, 1);
  parts->addWidget(transport_);
  setFocusProxy(timeline_);
}

void EpisodePane::keyPressEvent(QKeyEvent* event) {
  event->setAccepted(playbackKey(playback_, *event));
}

}  // namespace idemsim

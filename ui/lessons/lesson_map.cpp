#include "ui/lessons/lesson_map.h"

#include <QKeyEvent>

#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/player/timeline_view.h"
#include "ui/player/transport.h"

namespace idemsim {

LessonMap::LessonMap(StepSession& session, const Catalogue& catalogue, bool presenting)
    : playback_(&session.playback()) {
  const bool changed = session.phase() == Phase::compare;
  const ShownStep& step = *(changed ? session.after() : session.before());
  if (changed) {
    playback_ = new Playback(this);
    playback_->setEpisode(step.episode);
  }
  QVBoxLayout* lines = column(this);
  lines->setSpacing(0);
  lines->addWidget(view_, 1);
  setFocusProxy(view_);
  SystemMap map = systemMapOf(step.run.scenario, catalogue);
  if (step.episode == nullptr) {
    view_->showSystem(std::move(map));
    if (session.phase() != Phase::predict) return;
    QLabel* note =
        plainLabel(Ui::tr("It has run. The results stay covered until you reveal them."));
    note->setObjectName("placeholder");
    note->setMargin(6);
    lines->addWidget(note);
    return;
  }
  view_->showIntent(std::move(map), *playback_);
  auto* transport = new Transport(*playback_, *view_);
  transport->setControlsVisible(!presenting);
  lines->addWidget(transport);
}

void LessonMap::keyPressEvent(QKeyEvent* event) {
  event->setAccepted(playbackKey(*playback_, *event));
}

}  // namespace idemsim

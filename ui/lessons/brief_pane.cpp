#include "ui/lessons/brief_pane.h"

#include <QEvent>

#include "simulation/story/narration.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {

QString briefVerdict(const Episode& episode) {
  const Story story = tellStory(episode);
  const QString whose = episode.legend->intents > 1
                            ? Ui::tr("Intent %1").arg(indexOf(episode.summary.id)) + " · "
                            : QString();
  return whose + shown(Text::tr("%1 · %2 · told: %3")
                           .arg(describe(story.outcome).label)
                           .arg(story.stored)
                           .arg(story.told));
}

BriefPane::BriefPane(Playback& playback)
    : playback_(playback),
      words_(plainLabel()),
      why_(plainLabel()),
      timeline_(new TimelineView(&playback)) {
  words_->setObjectName("brief");
  words_->setMargin(4);
  QVBoxLayout* lines = column(this);
  lines->setSpacing(0);
  lines->addWidget(words_);
  why_->setObjectName("why");
  why_->setContentsMargins(4, 0, 4, 2);
  lines->addWidget(why_);
  lines->addWidget(timeline_, 1);
  timeline_->installEventFilter(this);
  connect(&playback, &Playback::moved, this, &BriefPane::refreshWords);
  connect(&playback, &Playback::episodeChanged, this, &BriefPane::fitLanes);
  refreshWords();
}

void BriefPane::setMuted(bool muted) {
  muted_ = muted;
  refreshWords();
}

void BriefPane::refreshWords() {
  const Episode* episode = playback_.episode().get();
  const bool explains = episode != nullptr && !playback_.isConcealed() && !words_->isHidden();
  why_->setText(explains ? shown(playback_.story().why) : QString());
  why_->setVisible(explains);
  if (episode == nullptr) return words_->clear();
  const bool concealed = playback_.isConcealed();
  words_->setText(concealed ? shown(narrate(*episode, (*episode)[playback_.cursor()]))
                            : briefVerdict(*episode));
  words_->setFont(scaledFont(font(), 1, concealed ? QFont::Normal : QFont::Bold));
  setInk(*words_, concealed ? theme().ink : theme().of(episode->summary.outcome));
  if (muted_ && !isHarm(episode->summary.outcome)) setInk(*words_, theme().faint);
  // Room for the longest sentence, so that the lanes do not jump while stepping.
  words_->setMinimumHeight(concealed ? 2 * fontMetrics().lineSpacing() + 2 * words_->margin() : 0);
}

bool BriefPane::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) fitLanes();
  return false;
}

void BriefPane::fitLanes() {
  const Scene& scene = timeline_->scene();
  if (scene.lanes.empty()) return;
  const TimeScale scale(scene.moments, TimeMode::folded);
  SceneView view{timeline_->contentsRect().size(), font(), theme()};
  for (int pixels = QFontInfo(font()).pixelSize() - 1;
       pixels >= kUsualTextPixels && layOutScene(scene, scale, view).overflow > 0; --pixels) {
    view.font.setPixelSize(pixels);
  }
  timeline_->setFont(view.font);
  timeline_->fit();
}

}  // namespace idemsim

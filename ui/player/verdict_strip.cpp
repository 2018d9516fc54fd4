#include "ui/player/verdict_strip.h"

#include "ui/common/marks.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {

VerdictStrip::VerdictStrip(Playback& playback, QWidget* parent)
    : QFrame(parent),
      playback_(playback),
      icon_(new QLabel),
      outcome_(plainLabel()),
      facts_(plainLabel()),
      why_(plainLabel()) {
  setAutoFillBackground(true);
  outcome_->setObjectName("outcome");
  outcome_->setWordWrap(false);
  outcome_->setFont(scaledFont(font(), 1.4, QFont::Bold));
  facts_->setObjectName("facts");
  facts_->setFont(scaledFont(font(), 1.08, QFont::Bold));
  why_->setObjectName("why");
  why_->setFont(scaledFont(font(), 1.08));
  why_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QHBoxLayout* top = row();
  top->addWidget(icon_);
  top->addWidget(outcome_);
  top->addSpacing(12);
  top->addWidget(facts_, 1);
  auto* lines = new QVBoxLayout(this);
  lines->setContentsMargins(10, 5, 10, 6);
  lines->setSpacing(2);
  lines->addLayout(top);
  lines->addWidget(why_);
  connect(&playback, &Playback::episodeChanged, this, &VerdictStrip::refresh);
  refresh();
}

void VerdictStrip::setMuted(bool muted) {
  muted_ = muted;
  refresh();
}

void VerdictStrip::refresh() {
  const bool hasStory = playback_.episode() != nullptr && !playback_.isConcealed();
  if (!hasStory || parentWidget() != nullptr) setVisible(hasStory);
  for (QLabel* label : {outcome_, facts_, why_}) label->clear();
  if (!hasStory) return;
  const Story& story = playback_.story();
  const bool isMuted = muted_ && !isHarm(story.outcome);
  const QColor colour = isMuted ? theme().faint : theme().of(story.outcome);
  icon_->setHidden(isMuted);
  QPalette wash = palette();
  wash.setColor(QPalette::Window, theme().tint(colour, 0.12));
  setPalette(wash);
  icon_->setPixmap(outcomeIcon(story.outcome).pixmap(outcome_->fontMetrics().height()));
  outcome_->setText(shown(describe(story.outcome).label));
  outcome_->setToolTip(plainTip(shown(describe(story.outcome).meaning)));
  setInk(*outcome_, colour);
  facts_->setText(shown(factsOf(story, *playback_.episode()->legend)));
  why_->setText(shown(story.why));
}

}  // namespace idemsim

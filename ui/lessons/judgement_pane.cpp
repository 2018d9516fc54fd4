#include "ui/lessons/judgement_pane.h"

#include <QStackedLayout>

#include "ui/common/job_bar.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/handout/lesson_words.h"
#include "ui/lessons/brief_pane.h"
#include "ui/lessons/page_parts.h"
#include "ui/player/fault_menu.h"

namespace idemsim {

JudgementPane::JudgementPane(ExerciseSession& session, bool presenting)
    : session_(session),
      verdict_(plainLabel()),

      misses_(plainLabel()),
      grid_(new QGridLayout) {
  verdict_->setObjectName("verdict");
  verdict_->setFont(scaledFont(font(), presenting ? 1 : 1.25, QFont::Bold));
  misses_->setObjectName("misses");

  grid_->setSpacing(2);
  QVBoxLayout* lines = column(this);
  lines->setContentsMargins(6, 4, 6, 0);
  lines->setSpacing(4);
  lines->addWidget(verdict_);

  lines->addLayout(grid_);
  lines->addWidget(misses_);
  lines->addWidget(new JobBar(session.job(), Ui::tr("Running")));
  lines->addWidget(makeTimeline(presenting), 1);
  makeCases();
  connect(&session, &ExerciseSession::judged, this, &JudgementPane::refresh);
  connect(&session.playback(), &Playback::episodeChanged, this, &JudgementPane::refresh);
  refresh();
}

QWidget* JudgementPane::makeTimeline(bool presenting) {
  auto* brief = presenting ? new BriefPane(session_.playback()) : nullptr;
  auto* full = presenting ? nullptr : lessonPane(session_.playback());
  TimelineView& timeline = presenting ? brief->timeline() : full->timeline();
  muteOutcome_ = [=](bool muted) { presenting ? brief->setMuted(muted) : full->setMuted(muted); };
  if (session_.exercise().kind == ExerciseKind::breaking) {
    const auto add = [this](const Fields& fault) {
      Scenario changed = session_.attempt();
      changed.lists[ListKind::fault].push_back(fault);
      session_.setAttempt(changed);
    };
    timeline.setBreaker([this, add](const Episode& episode, const Event& event, QPoint at) {
      if (QMenu* menu = faultMenu(episode, event, add, this)) menu->popup(at);
    });
  }
  auto* both = new QWidget;
  auto* stack = new QStackedLayout(both);
  stack->addWidget(placeholder(session_.exercise().kind == ExerciseKind::diagnose
                                   ? Ui::tr("Answer a ticket and check it to see its timeline.")
                                   : QString()));
  stack->addWidget(timeline.parentWidget());
  const auto follow = [this, stack] {
    stack->setCurrentIndex(session_.playback().episode() != nullptr ? 1 : 0);
  };
  connect(&session_.playback(), &Playback::episodeChanged, this, follow);
  follow();
  return both;
}

void JudgementPane::makeCases() {
  const Exercise& exercise = session_.exercise();

  if (exercise.kind == ExerciseKind::breaking) return;

  const int across = EnumArray<ExerciseKind::code, int>{{6, 4, 4, 3}}[exercise.kind];
  for (const JudgedCase& each : casesOf(exercise)) {
    const std::size_t place = cases_.size();
    OptionButton* button = cases_.emplace_back(new OptionButton({}, caseWords(each)));
    button->setObjectName(QString("case%1").arg(place + 1));
    connect(button, &OptionButton::clicked, this, [this, place] { session_.selectCase(place); });
    grid_->addWidget(button, grid_->count() / across, grid_->count() % across);
  }
}

void JudgementPane::refresh() {
  using Standing = OptionButton::Standing;
  const std::optional<Judgement>& judgement = session_.judgement();
  const JudgedCase* selected = session_.selectedCase();
  const bool passed = judgement && judgement->passed();
  for (std::size_t i = 0; i < cases_.size(); ++i) {
    const JudgedCase* each = judgement ? &judgement->cases[i] : nullptr;
    cases_[i]->setChecked(each != nullptr && each == selected);
    cases_[i]->setStanding(each == nullptr  ? Standing::passed_over
                           : each->passed() ? Standing::right
                                            : Standing::wrong);
  }
  QString verdict = passed ? Ui::tr("Passed") : Ui::tr("Not passed");
  if (judgement && !passed && !cases_.empty())
    verdict = Ui::tr("%1 of %2 passed.").arg(judgement->casesPassed()).arg(cases_.size());
  if (!judgement) verdict = session_.problem().empty() ? QString() : Ui::tr("Cannot be judged");
  verdict_->setText(session_.isOutdated() ? Ui::tr("Edited since it was checked") : verdict);
  setInk(*verdict_, passed ? theme().good : theme().bad);
  if (session_.isOutdated()) setInk(*verdict_, theme().faint);
  const bool hasFailed = selected != nullptr && !selected->passed();
  muteOutcome_(hasFailed);

  std::vector<Text> words{session_.problem()};
  if (judgement && selected != nullptr)
    words = {sentences(selected->misses), selected->remark, sentences(judgement->notes),
             session_.problem()};
  const Episode* episode = session_.playback().episode().get();
  if (hasFailed && session_.exercise().kind == ExerciseKind::design && episode != nullptr &&
      !isHarm(episode->summary.outcome))
    words.insert(words.begin(),
                 Text::tr("The order comes out right, but the case misses another goal."));
  misses_->setText(shown(sentences(words)));
  misses_->setHidden(misses_->text().isEmpty());
}

}  // namespace idemsim

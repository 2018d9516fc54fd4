#include "ui/lessons/step_page.h"

#include <QScrollBar>
#include <QShortcut>

#include "ui/common/job_bar.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/handout/lesson_words.h"
#include "ui/lessons/lesson_exports.h"
#include "ui/lessons/lesson_map.h"
#include "ui/lessons/page_parts.h"
#include "ui/lessons/step_card.h"
#include "ui/lessons/step_exhibit.h"

namespace idemsim {

StepPage::StepPage(Workspace& workspace, LearnState& state)
    : workspace_(workspace), state_(state), session_(state_.stepSession()), exhibit_(column()) {
  auto* words = new QWidget;
  words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QVBoxLayout* left = column(words);
  left->setSpacing(0);
  const int leastWidth = fontMetrics().height() * (session_.step().comparesDesigns() ? 19 : 22);
  if (!workspace.presenting()) words->setMinimumWidth(std::min(380, leastWidth));
  QScrollArea* card = scrolling(new StepCard(workspace, state), Ui::tr("The step"));
  // On a small screen, the newest words are the ones to keep in sight.
  connect(card->verticalScrollBar(), &QScrollBar::rangeChanged, this,
          [this, card](int top, int bottom) {
            card->verticalScrollBar()->setValue(session_.answered() != nullptr ? bottom : top);
          });
  left->addWidget(card, 1);
  left->addLayout(makeButtons());
  auto* shown = new QWidget;
  shown->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QVBoxLayout* right = column(shown);
  right->addLayout(exhibit_, 1);
  right->addWidget(new JobBar(session_.job(), Ui::tr("Running")));
  QHBoxLayout* halves = row(this);
  halves->setSpacing(0);
  const int share = (workspace.presenting() && !session_.step().comparesDesigns() ? 35 : 29) +
                    (showsBothLanguages() ? 6 : 0);
  halves->addWidget(words, share);
  halves->addWidget(shown, 100 - share);

  addKeys();
  connect(&session_, &StepSession::changed, this, &StepPage::showExhibit);
  connect(&session_.playback(), &Playback::moved, this, &StepPage::refreshButtons);
  showExhibit();
}

void StepPage::addKeys() {
  for (std::size_t i = 0; i < session_.step().options.size(); ++i) {
    new QShortcut(QKeySequence(Qt::Key_A + static_cast<int>(i)), this, this,
                  [this, i] { session_.vote(i); });
  }
  new QShortcut(QKeySequence(Qt::Key_R), this, this, [this] { session_.reveal(); });
  new QShortcut(QKeySequence(Qt::Key_M), this, this, [this] { toggle(Aspect::map); });
  for (const CodeLanguage language : {CodeLanguage::java, CodeLanguage::lua}) {
    const Qt::Key key = language == CodeLanguage::java ? Qt::Key_J : Qt::Key_L;
    new QShortcut(QKeySequence(key), this, this, [this, language] {
      const CodeLanguage was = session_.codeLanguage();
      const bool wasShown = session_.aspect() == Aspect::code;
      session_.showCode(language);
      if (wasShown && session_.codeLanguage() == was) session_.show(Aspect::picture);
    });
  }
}

QLayout* StepPage::makeButtons() {
  QPushButton* back = pushButton(Ui::tr("Back"), "back", [this] { state_.previous(); });
  back->setToolTip(Ui::tr("Back (PageUp)"));
  reveal_ = pushButton(Ui::tr("Reveal"), "reveal_now", [this] { session_.reveal(); });
  reveal_->setToolTip(Ui::tr("Reveal (R)"));
  next_ = pushButton({}, "next", [this] { state_.next(); });
  next_->setToolTip(Ui::tr("Next (PageDown)"));
  next_->setFont(scaledFont(font(), 1, QFont::Bold));
  map_ = pushButton(Ui::tr("Map"), "lesson_map", [this] { toggle(Aspect::map); });
  map_->setToolTip(Ui::tr("Map (M)"));
  map_->setCheckable(true);
  code_ = pushButton(Ui::tr("Code"), "show_code", [this] { toggle(Aspect::code); });
  code_->setToolTip(Ui::tr("Java (J) or Lua (L)"));
  code_->setCheckable(true);
  auto* grid = new QGridLayout;
  grid->setContentsMargins(10, 4, 10, 8);
  grid->setSpacing(4);
  if (!workspace_.presenting()) {
    grid->addWidget(pushButton(Ui::tr("Reset"), "reset", [this] { session_.reset(); }), 0, 0);
    grid->addWidget(pushButton(Ui::tr("Open in Explore"), "explore", [this] { explore(); }), 0, 1);
    grid->addWidget(map_, 0, 2);
    grid->addWidget(code_, 0, 3);
    grid->addWidget(reveal_, 1, 3);
  } else {
    for (QPushButton* byKeyOnly : {reveal_, map_, code_}) {
      byKeyOnly->setParent(this);
      byKeyOnly->hide();
    }
  }
  grid->addWidget(back, 1, 0);
  grid->addWidget(next_, 1, 1, 1, 2);
  setFocusProxy(next_);
  return grid;
}

void StepPage::toggle(Aspect aspect) {
  session_.show(session_.aspect() == aspect ? Aspect::picture : aspect);
}

void StepPage::showExhibit() {
  clearLayout(*exhibit_);
  exhibit_->addWidget(stepExhibit(workspace_, session_), 1);

  map_->setChecked(session_.aspect() == Aspect::map);
  code_->setChecked(session_.aspect() == Aspect::code);
  refreshButtons();
}

QWidget& StepPage::exhibit() const {
  QWidget* shown = exhibit_->itemAt(0)->widget();
  if (const auto* map = dynamic_cast<const LessonMap*>(shown)) return map->view();
  const auto* pane = dynamic_cast<const EpisodePane*>(shown);
  return pane != nullptr ? pane->timeline() : *shown;
}

void StepPage::refreshButtons() {
  const bool reveals = !session_.nextStop() && !session_.isIntroducing();
  const EnumArray<Phase::compare, QString> labels{
      {reveals ? Ui::tr("Reveal") : Ui::tr("Step forward"),
       Ui::tr("Change one thing"),
       Ui::tr("Make the change"),
       {}}};
  next_->setText(session_.isFinished() ? Ui::tr("Continue") : labels[session_.phase()]);
  next_->setEnabled(!session_.isFinished() || !state_.isAtLastPage());
  reveal_->setEnabled(session_.isVoting());
  if (!workspace_.presenting()) reveal_->setHidden(session_.phase() == Phase::predict && reveals);
}

void StepPage::explore() {
  const LessonStep& step = session_.step();
  if (session_.phase() == Phase::compare && !step.comparesDesigns()) {
    workspace_.openComparison(titledAsStep(step.before.scenario, step),
                              titledAsStep(session_.scenario(), step), step.intent);
  } else {
    workspace_.openExample(titledAsStep(session_.scenario(), step), step.intent);
  }
}

}  // namespace idemsim

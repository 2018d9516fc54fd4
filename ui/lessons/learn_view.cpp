#include "ui/lessons/learn_view.h"

#include <QShortcut>

#include "ui/common/job_bar.h"
#include "ui/common/marks.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/handout/lesson_words.h"
#include "ui/lessons/course_menu.h"
#include "ui/lessons/exercise_page.h"
#include "ui/lessons/lesson_exports.h"
#include "ui/lessons/step_page.h"

namespace idemsim {

LearnView::LearnView(Workspace& workspace, LearnState& state, Exporter& exporter)
    : workspace_(workspace),
      state_(state),
      exporter_(exporter),
      chapters_(comboBox(Ui::tr("Lesson or exercise"))),
      parts_(new QTabBar),
      page_(column()) {
  QLabel* notice = plainLabel();
  notice->setObjectName("notice");
  notice->setMargin(6);
  QVBoxLayout* lines = column(this);
  lines->setSpacing(0);
  lines->addLayout(makeHeader());
  lines->addWidget(notice);
  lines->addWidget(new JobBar(state_.handoutJob(), Ui::tr("Handout")));
  lines->addLayout(page_, 1);
  const auto showNotice = [this, notice] {
    notice->setText(shown(state_.notice()));
    notice->setHidden(state_.notice().empty());
  };
  connect(&state_, &LearnState::noticeChanged, this, showNotice);
  connect(&state_, &LearnState::moved, this, &LearnView::showPage);
  connect(&state_, &LearnState::progressChanged, this, &LearnView::showProgress);
  addClickerKeys();
  showNotice();
  showPage();
}

QLayout* LearnView::makeHeader() {
  chapters_->setObjectName("chapters");
  chapters_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  chapters_->setMaxVisibleItems(20);
  chapters_->setFont(scaledFont(font(), 1, QFont::Bold));
  connect(chapters_, &QComboBox::activated, this,
          [this](int index) { state_.goTo(static_cast<std::size_t>(index)); });
  parts_->setObjectName("parts");
  parts_->setAccessibleName(Ui::tr("Step"));
  parts_->setDrawBase(false);
  parts_->setExpanding(false);
  // Queued, since the tabs are made afresh when the place changes.
  connect(
      parts_, &QTabBar::currentChanged, this,
      [this](int index) { state_.goTo(state_.chapterIndex(), static_cast<std::size_t>(index)); },
      Qt::QueuedConnection);
  auto* header = new QHBoxLayout;
  header->setContentsMargins(10, 4, 10, 4);
  header->setSpacing(10);
  header->addWidget(chapters_);
  header->addWidget(parts_, 1);
  if (!workspace_.presenting())
    header->addWidget(courseButton(state_, workspace_.catalogue().builtIn(), this));
  return header;
}

// Clickers send one pair or another. The arrows otherwise belong to the timeline.
void LearnView::addClickerKeys() {
  QList<QKeySequence> forward{Qt::Key_PageDown};
  QList<QKeySequence> backward{Qt::Key_PageUp};
  if (workspace_.presenting()) {
    forward << Qt::Key_Right << Qt::Key_Down;
    backward << Qt::Key_Left << Qt::Key_Up;
  }
  const auto add = [this](const QList<QKeySequence>& keys, const auto& action) {
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys(keys);
    connect(shortcut, &QShortcut::activated, &state_, action);
  };
  add(forward, &LearnState::next);
  add(backward, &LearnState::previous);
}

void LearnView::showPage() {
  const QSignalBlocker quiet(parts_);
  chapters_->clear();
  for (const Chapter& chapter : state_.course()->chapters)
    chapters_->addItem(chapterHeading(chapter));
  chapters_->setCurrentIndex(static_cast<int>(state_.chapterIndex()));
  while (parts_->count() > 0) parts_->removeTab(0);
  if (const Lesson* lesson = state_.chapter().lesson()) {
    for (const LessonStep& step : lesson->steps) {
      const int tab = parts_->addTab(QString::number(parts_->count() + 1));
      parts_->setTabToolTip(tab, plainTip(said(step.title)));
    }
  } else if (state_.partCount() > 1) {
    for (const Variant& variant : state_.chapter().exercise()->variants)
      parts_->addTab(said(variant.label).replace('&', "&&"));
  }
  parts_->setCurrentIndex(static_cast<int>(state_.part()));
  showProgress();

  // The old page may still be in one of its own signals, so it is deleted later. Until then it must
  // neither hear the sessions, which have moved on, nor hand them what was typed in it.
  if (QLayoutItem* old = page_->itemAt(0)) {
    QObjectList parts = old->widget()->findChildren<QObject*>();
    parts.push_back(old->widget());
    for (QObject* part : parts) {
      part->blockSignals(true);
      state_.stepSession().disconnect(part);
      state_.exerciseSession().disconnect(part);
    }
  }
  clearLayout(*page_);
  QWidget* page = state_.chapter().lesson() != nullptr
                      ? static_cast<QWidget*>(new StepPage(workspace_, state_))
                      : new ExercisePage(workspace_, state_, exporter_);
  page_->addWidget(page);
  setFocusProxy(page);
  if (isVisible()) page->setFocus();
}

ExportOffer LearnView::exportOffer() const {
  const Events events = exporter_.events;
  const auto* step = dynamic_cast<const StepPage*>(page_->itemAt(0)->widget());
  if (step == nullptr) return exportableCase(state_.exerciseSession(), events);
  return exportableStep(state_.stepSession(), step->exhibit(), workspace_.catalogue().builtIn(),
                        events);
}

void LearnView::showProgress() {
  const Progress& progress = state_.progress();
  const QIcon done = glyphIcon(Glyph::tick, theme().good);
  for (int i = 0; i < chapters_->count(); ++i) {
    const Chapter& chapter = state_.course()->chapters[static_cast<std::size_t>(i)];
    const bool finished = progress.isFinished(chapter);
    const Glyph unfinished = progress.partsDone(chapter) > 0 ? Glyph::half : Glyph::ring;
    chapters_->setItemIcon(i, finished ? done : glyphIcon(unfinished, theme().faint));
    chapters_->setItemData(i, finished ? Ui::tr("Done") : QString(), Qt::AccessibleDescriptionRole);
  }
  for (int i = 0; i < parts_->count(); ++i)
    parts_->setTabIcon(
        i, progress.isDone(state_.chapter(), static_cast<std::size_t>(i)) ? done : QIcon());
}

}  // namespace idemsim

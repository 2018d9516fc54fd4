#include "ui/lessons/learn_view.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>
#include <algorithm>

#include "ui/common/job_bar.h"
#include "ui/common/marks.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/handout/lesson_words.h"
#include "ui/lessons/class_button.h"
#include "ui/lessons/course_menu.h"
#include "ui/lessons/exercise_page.h"
#include "ui/lessons/lesson_exports.h"
#include "ui/lessons/plain_pages.h"
#include "ui/lessons/speaker_notes.h"
#include "ui/lessons/step_page.h"

namespace idemsim {
namespace {

bool isField(QWidget* widget) {
  return widget != nullptr && widget->objectName() != "chapters" &&
         widget->objectName() != "paths" &&
         (qobject_cast<QLineEdit*>(widget) != nullptr ||
          qobject_cast<QComboBox*>(widget) != nullptr ||
          qobject_cast<QPlainTextEdit*>(widget) != nullptr ||
          qobject_cast<QAbstractItemView*>(widget) != nullptr);
}

}  // namespace

LearnView::LearnView(Workspace& workspace, LearnState& state, Exporter& exporter)
    : workspace_(workspace),
      state_(state),
      exporter_(exporter),
      chapters_(comboBox(Ui::tr("Lesson or exercise"))),
      parts_(new QTabBar),
      paths_(comboBox(Ui::tr("Path through the course"))),
      page_(column()) {
  QLabel* notice = plainLabel();
  notice->setObjectName("notice");
  notice->setMargin(6);
  QVBoxLayout* lines = column(this);
  lines->setSpacing(0);
  lines->addLayout(makeHeader());
  lines->addWidget(notice);
  lines->addWidget(classLine(state_));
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
  connect(chapters_, &QComboBox::activated, this, [this](int index) {
    const QVariant chapter = chapters_->itemData(index);
    chapter.isValid() ? state_.goToChapter(chapter.toUInt()) : state_.goTo(CoursePage());
  });
  paths_->setObjectName("paths");
  paths_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  connect(paths_, &QComboBox::activated, this,
          [this] { state_.choosePath(paths_->currentData().toString().toStdString()); });
  parts_->setObjectName("parts");
  parts_->setAccessibleName(Ui::tr("Step"));
  parts_->setDrawBase(false);
  parts_->setExpanding(false);
  // Queued, since the tabs are made afresh when the place changes.
  connect(
      parts_, &QTabBar::currentChanged, this,
      [this](int index) {
        const auto part = static_cast<std::size_t>(index);
        state_.goTo(part < state_.partCount()
                        ? CoursePage{state_.chapterIndex(), CoursePage::Kind::part, part}
                        : CoursePage{state_.chapterIndex(), CoursePage::Kind::takeaway});
      },
      Qt::QueuedConnection);
  auto* header = new QHBoxLayout;
  header->setContentsMargins(10, 4, 10, 4);
  header->setSpacing(10);
  header->addWidget(chapters_);
  header->addWidget(parts_, 1);
  header->addStretch();
  header->addWidget(paths_);
  header->addWidget(classButton(state_, workspace_, exporter_, this));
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
    // An exercise's fields need these keys for themselves.
    const auto follow = [this, shortcut] {
      shortcut->setEnabled(state_.isAtStep() || !isField(QApplication::focusWidget()));
    };
    connect(qApp, &QApplication::focusChanged, shortcut, follow);
    connect(&state_, &LearnState::moved, shortcut, follow);
  };
  add(forward, &LearnState::next);
  add(backward, &LearnState::previous);
  new QShortcut(QKeySequence(Qt::Key_S), this, this,
                [this] { toggleSpeakerNotes(state_, *window()); });
  new QShortcut(QKeySequence(Qt::Key_T), this, this,
                [this] { state_.showBothLanguages(!showsBothLanguages()); });
}

void LearnView::showHeader() {
  const QSignalBlocker quiet(parts_);
  chapters_->clear();
  const Course& course = *state_.course();
  const CoursePage::Kind kind = state_.page().kind;
  if (state_.pages().front().kind == CoursePage::Kind::opening)
    chapters_->addItem(Ui::tr("Opening"));
  for (uint i = 0; i < course.chapters.size(); ++i) {
    chapters_->addItem(chapterHeading(course.chapters[i]), i);
    if (std::ranges::count(state_.pages(), i, &CoursePage::chapter) == 0)
      chapters_->setItemData(chapters_->count() - 1, theme().faint, Qt::ForegroundRole);
  }
  chapters_->setCurrentIndex(kind == CoursePage::Kind::opening
                                 ? 0
                                 : chapters_->findData(static_cast<uint>(state_.chapterIndex())));
  paths_->clear();
  paths_->addItem(Ui::tr("The whole course"), QString());
  for (const CoursePath& path : course.paths) {
    paths_->addItem(said(path.label), qString(path.id));
    if (&path == state_.path()) paths_->setCurrentIndex(paths_->count() - 1);
  }
  paths_->setHidden(course.paths.empty() ||
                    (workspace_.presenting() && kind != CoursePage::Kind::opening));
  while (parts_->count() > 0) parts_->removeTab(0);
  if (kind == CoursePage::Kind::opening) return;
  if (const Lesson* lesson = state_.chapter().lesson()) {
    for (const LessonStep& step : lesson->steps) {
      const int tab = parts_->addTab(QString::number(parts_->count() + 1));
      parts_->setTabToolTip(tab, plainTip(said(step.title)));
      const CoursePage page{state_.chapterIndex(), CoursePage::Kind::part,
                            static_cast<std::size_t>(tab)};
      if (!std::ranges::binary_search(state_.pages(), page))
        parts_->setTabText(tab, "(" + parts_->tabText(tab) + ")");
    }
    if (!lesson->takeaway.empty()) parts_->setTabToolTip(parts_->addTab("★"), Ui::tr("Remember"));
  } else if (state_.partCount() > 1) {
    for (const Variant& variant : state_.chapter().exercise()->variants)
      parts_->addTab(said(variant.label).replace('&', "&&"));
  }
  parts_->setCurrentIndex(kind == CoursePage::Kind::takeaway ? parts_->count() - 1
                                                             : static_cast<int>(state_.part()));
}

QWidget* LearnView::makePage() {
  if (state_.page().kind == CoursePage::Kind::opening) return openingPage(workspace_, state_);
  if (state_.page().kind == CoursePage::Kind::takeaway) return takeawayPage(workspace_, state_);
  if (state_.isAtStep()) return new StepPage(workspace_, state_);
  return new ExercisePage(workspace_, state_, exporter_);
}

void LearnView::showPage() {
  showHeader();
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
      state_.classState().disconnect(part);
      state_.exerciseSession().playback().disconnect(part);
    }
  }
  clearLayout(*page_);
  QWidget* page = makePage();
  page_->addWidget(page);
  setFocusProxy(page);
  if (isVisible()) page->setFocus();
}

ExportOffer LearnView::exportOffer() const {
  const Events events = exporter_.events;
  if (state_.page().kind != CoursePage::Kind::part) return noResultsYet();
  const auto* step = dynamic_cast<const StepPage*>(page_->itemAt(0)->widget());
  if (step == nullptr) return exportableCase(state_.exerciseSession(), events);
  return exportableStep(state_.stepSession(), step->exhibit(), workspace_.catalogue().builtIn(),
                        events);
}

void LearnView::showProgress() {
  const Progress& progress = state_.progress();
  // A tick is for an exercise that passed. A step has only been seen, whatever the vote was.
  const auto done = [](const Chapter& chapter) {
    return chapter.lesson() != nullptr ? glyphIcon(Glyph::dot, theme().faint)
                                       : glyphIcon(Glyph::tick, theme().good);
  };
  for (int i = 0; i < chapters_->count(); ++i) {
    if (!chapters_->itemData(i).isValid()) continue;
    const Chapter& chapter = state_.course()->chapters[chapters_->itemData(i).toUInt()];
    const bool finished = progress.isFinished(chapter);
    const Glyph unfinished = progress.partsDone(chapter) > 0 ? Glyph::half : Glyph::ring;
    chapters_->setItemIcon(i, finished ? done(chapter) : glyphIcon(unfinished, theme().faint));
    chapters_->setItemData(i, finished ? Ui::tr("Done") : QString(), Qt::AccessibleDescriptionRole);
  }
  for (int i = 0; i < parts_->count(); ++i)
    parts_->setTabIcon(i, progress.isDone(state_.chapter(), static_cast<std::size_t>(i))
                              ? done(state_.chapter())
                              : QIcon());
}

}  // namespace idemsim

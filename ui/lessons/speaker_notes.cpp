#include "ui/lessons/speaker_notes.h"

#include <QDialog>
#include <QShortcut>

#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/markdown.h"
#include "ui/lessons/page_parts.h"

namespace idemsim {
namespace {

QString titleOfPage(const Course& course, const CoursePage& page) {
  const Chapter& chapter = course.chapters[page.chapter];
  if (page.kind == CoursePage::Kind::opening) return Ui::tr("Opening");
  if (page.kind == CoursePage::Kind::takeaway) return Ui::tr("Remember");
  return chapter.lesson() != nullptr ? stepHeading(chapter, page.part) : chapterHeading(chapter);
}

QString notesOfPage(const LearnState& state) {
  if (state.page().kind != CoursePage::Kind::part) return {};
  if (const Exercise* exercise = state.chapter().exercise())
    return prose(exercise->notes) + "\n\n" + prose(exercise->debrief);
  const LessonStep& step = state.chapter().lesson()->steps[state.part()];
  QString notes =
      prose(step.notes) + "\n\n**" + Ui::tr("Reveal") + "**\n\n" + prose(step.before.reveal);
  if (step.hasChange())
    notes += "\n\n**" + Ui::tr("Change:") + "** " + prose(step.change) + "\n\n" +
             prose(step.after.reveal);
  return notes;
}

}  // namespace

void toggleSpeakerNotes(LearnState& state, QWidget& mainWindow) {
  if (auto* open = mainWindow.findChild<QDialog*>("speaker_notes")) return open->reject();
  auto* dialog = new QDialog(&mainWindow);
  dialog->setObjectName("speaker_notes");
  dialog->setWindowTitle(Ui::tr("Speaker notes"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAttribute(Qt::WA_ShowWithoutActivating);
  QLabel* title = headingLabel({});
  QLabel* notes = markdownLabel({}, "notes");
  notes->setAlignment(Qt::AlignTop);
  QLabel* coming = plainLabel();
  auto* lines = new QVBoxLayout(dialog);
  lines->addWidget(title);
  lines->addWidget(scrolling(notes, Ui::tr("Speaker notes")), 1);
  lines->addWidget(coming);
  const auto follow = [=, &state] {
    const CoursePage* next = state.nextPage();
    title->setText(titleOfPage(*state.course(), state.page()));
    notes->setText(markdownHtml(notesOfPage(state)));
    coming->setText(next != nullptr ? Ui::tr("Next: %1").arg(titleOfPage(*state.course(), *next))
                                    : QString());
  };
  QObject::connect(&state, &LearnState::moved, dialog, follow);
  follow();
  new QShortcut(QKeySequence(Qt::Key_PageDown), dialog, &state, &LearnState::next);
  new QShortcut(QKeySequence(Qt::Key_PageUp), dialog, &state, &LearnState::previous);
  new QShortcut(QKeySequence(Qt::Key_S), dialog, dialog, &QDialog::reject);
  dialog->resize(QSize(28, 24) * dialog->fontMetrics().height());
  dialog->show();
}

}  // namespace idemsim

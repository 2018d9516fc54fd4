#include "ui/lessons/plain_pages.h"

#include <QGridLayout>

#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/markdown.h"
#include "ui/lessons/page_parts.h"
#include "ui/player/map_view.h"

namespace idemsim {
namespace {

QWidget* pageWithButtons(QLayout* body, LearnState& state) {
  QPushButton* back = pushButton(Ui::tr("Back"), "back", [&state] { state.previous(); });
  back->setEnabled(state.page() != state.pages().front());
  QPushButton* next = pushButton(Ui::tr("Continue"), "next", [&state] { state.next(); });
  next->setFont(scaledFont(next->font(), 1, QFont::Bold));
  next->setEnabled(!state.isAtLastPage());
  QHBoxLayout* buttons = row();
  buttons->addWidget(back);
  buttons->addWidget(next);
  buttons->addStretch(1);
  auto* page = new QWidget;
  page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  auto* lines = new QVBoxLayout(page);
  lines->setContentsMargins(10, 4, 10, 8);
  lines->addLayout(body, 1);
  lines->addLayout(buttons);
  page->setFocusProxy(next);
  return page;
}

QWidget* agendaOf(const LearnState& state) {
  constexpr std::size_t kColumns = 3;
  constexpr std::size_t kMostItems = 21;
  std::vector<const Chapter*> chapters;
  for (const CoursePage& page : state.pages()) {
    const Chapter* chapter = &state.course()->chapters[page.chapter];
    if (page.kind == CoursePage::Kind::part && chapters.size() < kMostItems &&
        (chapters.empty() || chapters.back() != chapter))
      chapters.push_back(chapter);
  }
  auto* agenda = new QWidget;
  agenda->setObjectName("agenda");
  auto* grid = new QGridLayout(agenda);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setVerticalSpacing(1);
  const std::size_t rows = (chapters.size() + kColumns - 1) / kColumns;
  for (std::size_t i = 0; i < chapters.size(); ++i) {
    const Chapter& chapter = *chapters[i];
    const QString title = qString(chapter.title.in(lessonLanguage()));
    QLabel* item =
        plainLabel(chapter.lesson() != nullptr ? QString::number(chapter.number) + "  " + title
                                               : Ui::tr("Exercise: %1").arg(title));
    if (chapter.lesson() == nullptr) setInk(*item, theme().accent);
    grid->addWidget(item, static_cast<int>(i % rows), static_cast<int>(i / rows));
    grid->setColumnStretch(static_cast<int>(i / rows), 1);
  }
  return agenda;
}

}  // namespace

QWidget* openingPage(const Workspace& workspace, LearnState& state) {
  const Course& course = *state.course();
  auto* card = new QWidget;
  if (!workspace.presenting()) card->setFont(scaledFont(card->font(), 1.2));
  if (workspace.presenting() && showsBothLanguages()) card->setFont(scaledFont(card->font(), 0.75));
  QLabel* title = plainLabel(said(course.title));
  title->setFont(scaledFont(card->font(), 1.3, QFont::Bold));
  QVBoxLayout* words = column(card);
  words->addWidget(title);
  words->addWidget(markdownLabel(prose(course.intro), "intro"));
  words->addStretch(1);
  QHBoxLayout* top = row();
  top->addWidget(scrolling(card, Ui::tr("Opening")), 2);
  if (course.system) {
    auto* map = new MapView;
    map->showSystem(systemMapOf(*course.system, workspace.catalogue()));
    top->addWidget(map, 3);
  }
  QVBoxLayout* body = column();
  body->addLayout(top, 1);
  body->addWidget(agendaOf(state));
  return pageWithButtons(body, state);
}

QWidget* takeawayPage(const Workspace& workspace, LearnState& state) {
  const Lesson& lesson = *state.chapter().lesson();
  QLabel* words =
      markdownLabel("**" + Ui::tr("Remember") + "**\n\n" + prose(lesson.takeaway), "takeaway");
  makeCallout(*words, theme().good);
  const double scale = (workspace.presenting() ? 1.25 : 1.7) * (showsBothLanguages() ? 0.8 : 1);
  words->setFont(scaledFont(words->font(), lesson.java.empty() ? scale * 1.3 : scale));
  QVBoxLayout* body = column();
  if (lesson.java.empty()) body->addStretch(1);
  body->addWidget(words);
  if (lesson.java.empty()) {
    body->addStretch(2);
  } else {
    body->addWidget(javaView(lesson.java, workspace.presenting()), 1);
  }
  return pageWithButtons(body, state);
}

}  // namespace idemsim

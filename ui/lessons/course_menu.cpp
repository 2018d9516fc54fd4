#include "ui/lessons/course_menu.h"

#include <QMenu>
#include <QMessageBox>

#include "simulation/files/staged_file.h"
#include "ui/common/choosers.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/handout/course_source.h"
#include "ui/handout/handout.h"
#include "ui/handout/lesson_words.h"
#include "ui/lessons/speaker_notes.h"
#include "ui/web/offline_course.h"

namespace idemsim {
namespace {

void writeHandout(LearnState& state, const Catalogue& catalogue, Edition edition, Language language,
                  const QString& path) {
  requireHandoutTarget(pathOf(path));
  state.handoutJob().start(
      [course = state.course(), part = state.progress().path(), edition,
       &catalogue](const Control& control) {
        return runForHandout(course, part, edition, catalogue, control);
      },
      [&state, &catalogue, language, path](const HandoutRuns& runs) {
        {
          const LanguageScope scope(language);
          saveHandout(handoutReport(runs, catalogue), pathOf(path));
        }
        state.setNotice(Text::tr("Saved %1.").arg(path.toStdString()));
      },
      [&state](const Text& why) { state.setNotice(why); });
}

void writeOfflineCourse(LearnState& state, const Catalogue& catalogue, const QString& path) {
  state.handoutJob().start(
      [course = state.course(), part = state.progress().path(), &catalogue](
          const Control& control) { return offlineCourse(*course, part, catalogue, control); },
      [&state, path](const std::string& page) {
        writeFileAtomically(pathOf(path), page);
        state.setNotice(Text::tr("Saved %1.").arg(path.toStdString()));
      },
      [&state](const Text& why) { state.setNotice(why); });
}

void addHandoutMenu(QMenu& menu, LearnState& state, const Catalogue& catalogue, QWidget* owner,
                    Edition edition) {
  const bool key = edition == Edition::answer_key;
  QMenu* forms = menu.addMenu(key ? Ui::tr("Answer key") : Ui::tr("Handout"));
  // Starting another would cancel the one under way.
  QObject::connect(&menu, &QMenu::aboutToShow, forms,
                   [forms, &state] { forms->setEnabled(!state.handoutJob().isRunning()); });
  for (const Language language : {Language::english, Language::chinese}) {
    for (const QString& ending : {QString("pdf"), QString("html")}) {
      const bool chinese = language == Language::chinese;
      const QString name =
          QString("%1-%2.%3").arg(key ? "answers" : "handout", chinese ? "zh" : "en", ending);
      const QString text = QString("%1, %2…").arg(chinese ? "中文" : "English", ending.toUpper());
      forms
          ->addAction(text, owner,
                      [=, &state, &catalogue] {
                        chooseNewFile(owner, forms->title(), name,
                                      [=, &state, &catalogue](const QString& path) {
                                        writeHandout(state, catalogue, edition, language, path);
                                      });
                      })
          ->setObjectName(name);
    }
  }
  if (key) return;
  forms
      ->addAction(Ui::tr("Interactive, to study alone…"), owner,
                  [=, &state, &catalogue] {
                    chooseNewFile(owner, forms->title(), "course.html",
                                  [&state, &catalogue](const QString& path) {
                                    writeOfflineCourse(state, catalogue, path);
                                  });
                  })
      ->setObjectName("course.html");
}

void confirmForgetting(LearnState& state, QWidget* owner) {
  auto* box = new QMessageBox(
      QMessageBox::Question, "idemsim",
      Ui::tr("Forget which steps you have done, and your answers to the exercises?"),
      QMessageBox::Yes | QMessageBox::Cancel, owner);
  box->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(box->button(QMessageBox::Yes), &QPushButton::clicked, &state,
                   &LearnState::forgetProgress);
  box->open();
}

}  // namespace

QPushButton* courseButton(LearnState& state, const Catalogue& catalogue, QWidget* owner) {
  auto* button = new QPushButton(Ui::tr("Course"));
  button->setObjectName("course_menu");
  auto* menu = new QMenu(button);
  button->setMenu(menu);
  const auto add = [&](const char* name, const QString& text, const std::function<void()>& action) {
    menu->addAction(text, owner, [=] { showingErrors(owner, text, action); })->setObjectName(name);
  };
  add("speaker_notes", Ui::tr("Speaker notes") + "\tS",
      [&state, owner] { toggleSpeakerNotes(state, *owner->window()); });
  QAction* both = menu->addAction(Ui::tr("English and Chinese together") + "\tT", owner,
                                  [&state] { state.showBothLanguages(!showsBothLanguages()); });
  both->setObjectName("both_languages");
  both->setCheckable(true);
  QObject::connect(menu, &QMenu::aboutToShow, both,
                   [both] { both->setChecked(showsBothLanguages()); });
  menu->addSeparator();
  addHandoutMenu(*menu, state, catalogue, owner, Edition::handout);
  addHandoutMenu(*menu, state, catalogue, owner, Edition::answer_key);
  menu->addSeparator();
  add("open_course", Ui::tr("Open a folder of lessons…"), [&state, owner] {
    chooseFolder(owner, Ui::tr("Open a folder of lessons"),
                 [&state](const QString& folder) { state.openFolder(folder); });
  });
  add("reload_course", Ui::tr("Read the lessons again"),
      [&state] { state.openFolder(QString(state.folder())); });
  add("built_in_course", Ui::tr("Use the built-in lessons"), [&state] { state.openFolder({}); });
  add("copy_course", Ui::tr("Copy the built-in lessons to edit…"), [&state, owner] {
    chooseNewFile(owner, Ui::tr("Name a new folder"), "lessons", [&state](const QString& folder) {
      copyBuiltInCourse(folder);
      state.openFolder(folder);
      state.setNotice(Text::tr("Saved %1.").arg(folder.toStdString()));
    });
  });
  menu->addSeparator();
  add("forget_progress", Ui::tr("Forget my progress…"),
      [&state, owner] { confirmForgetting(state, owner); });
  return button;
}

}  // namespace idemsim

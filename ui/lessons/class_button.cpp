#include "ui/lessons/class_button.h"

#include <QShortcut>

#include "simulation/classroom/board.h"
#include "ui/common/widgets.h"
#include "ui/handout/lesson_words.h"
#include "ui/teaching/class_dialog.h"
#include "ui/teaching/start_dialog.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

QPushButton* classButton(LearnState& state, Workspace& workspace, Exporter& exporter,
                         QWidget* owner) {
  ClassState& running = state.classState();
  const auto show = [&running, &workspace, &exporter, owner] {
    classDialog(running, workspace, exporter, owner)->open();
  };
  const auto open = [&state, &running, owner, show] {
    if (running.host() != nullptr) return show();
    QDialog* dialog =
        startDialog(running, classSetup(usualClassFile(), state.course(), state.folder()), owner);
    QObject::connect(dialog, &QDialog::accepted, owner, show);
    dialog->open();
  };
  QPushButton* button = pushButton({}, "class_button", open);
  button->setToolTip(Ui::tr("Class (K)"));
  new QShortcut(QKeySequence(Qt::Key_K), owner, owner, open);
  const auto follow = [&running, &workspace, button] {
    button->setText(running.host() != nullptr ? classHeadline(*running.host())
                                              : Ui::tr("Start a class"));
    if (workspace.presenting()) button->setHidden(running.host() == nullptr);
  };
  QObject::connect(&running, &ClassState::mayHaveChanged, button, follow);
  button->setParent(owner);
  follow();
  return button;
}

QLabel* classLine(LearnState& state) {
  QLabel* line = headingLabel({});
  line->setObjectName("class_line");
  line->setContentsMargins(10, 2, 10, 4);
  line->hide();
  const auto follow = [&state, line] {
    ClassHost* host = state.classState().host();
    Text words = host != nullptr ? host->room().file().trouble() : Text();
    setInk(*line, words.empty() ? theme().accent : theme().bad);
    if (host != nullptr && words.empty() && exerciseAt(*state.course(), state.page()) != nullptr)
      words = Text::tr("The class: %1")
                  .arg(boardOf(host->room(), state.chapter()).summary(lessonLanguage()));
    line->setText(shown(words));
    line->setHidden(words.empty());
  };
  QObject::connect(&state.classState(), &ClassState::mayHaveChanged, line, follow);
  return line;
}

}  // namespace idemsim

#include <QTabWidget>

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/editor/code_edit.h"
#include "ui/lessons/change_view.h"
#include "ui/lessons/exercise_forms.h"

namespace idemsim {
namespace {

QWidget* scriptEditor(ExerciseSession& session) {
  auto* edit = new CodeEdit;
  edit->setObjectName("script");
  edit->setAccessibleName(Ui::tr("Your handler"));
  QLabel* help = plainLabel();
  help->setObjectName("script_help");
  help->setMargin(4);
  setInk(*help, theme().faint);
  const auto showHelp = [edit, help] {
    help->setText(edit->helpAtCursor(
        Ui::tr("Ctrl+Space lists the names. Put the cursor on one to see what it does.")));
  };
  const auto follow = [edit, &session] {
    if (edit->toPlainText().toStdString() == session.script()) return;
    const QSignalBlocker quiet(edit);
    edit->setPlainText(qString(session.script()));
  };
  follow();
  showHelp();
  QObject::connect(&session, &ExerciseSession::attemptChanged, edit, follow);
  QObject::connect(edit, &CodeEdit::textChanged, &session, [edit, &session] {
    const std::string typed = edit->toPlainText().toStdString();
    if (typed != session.script()) session.setScript(typed);
  });
  QObject::connect(edit, &CodeEdit::cursorPositionChanged, help, showHelp);
  auto* editor = new QWidget;
  QVBoxLayout* lines = column(editor);
  lines->setSpacing(0);
  lines->addWidget(edit, 1);
  lines->addWidget(help);
  return editor;
}

}  // namespace

QWidget* codeForm(ExerciseSession& session, bool presenting) {
  auto* tabs = new QTabWidget;
  tabs->setObjectName("answer_tabs");
  tabs->setAccessibleName(Ui::tr("Code"));
  tabs->setTabBarAutoHide(true);
  tabs->addTab(scriptEditor(session), Ui::tr("Your handler"));
  if (!session.exercise().java.empty())
    tabs->addTab(javaView(session.exercise().java, presenting),
                 Ui::tr("As it was written in Java"));
  return tabs;
}

}  // namespace idemsim

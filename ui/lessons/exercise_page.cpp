#include "ui/lessons/exercise_page.h"

#include <QInputDialog>
#include <QMenu>
#include <QScrollBar>
#include <QShortcut>

#include "simulation/files/staged_file.h"
#include "simulation/scenario/files.h"
#include "simulation/workshop/answer_label.h"
#include "ui/common/choosers.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/markdown.h"
#include "ui/lessons/exercise_forms.h"
#include "ui/lessons/judgement_pane.h"
#include "ui/lessons/marks_dialog.h"
#include "ui/lessons/page_parts.h"

namespace idemsim {
namespace {

void askForAuthor(QWidget* parent) {
  auto* dialog = new QInputDialog(parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setLabelText(Ui::tr("Your name"));
  dialog->setTextValue(Progress::author());
  QObject::connect(dialog, &QInputDialog::textValueSelected, dialog, &Progress::setAuthor);
  dialog->open();
}

}  // namespace

ExercisePage::ExercisePage(Workspace& workspace, LearnState& state, Exporter& exporter)
    : workspace_(workspace),
      state_(state),
      exporter_(exporter),
      session_(state_.exerciseSession()),
      hints_(markdownLabel({}, "hints")),
      debrief_(markdownLabel({}, "debrief")) {
  makeCallout(*hints_, theme().caution);
  makeCallout(*debrief_, theme().good);
  auto* card = new QWidget;
  QVBoxLayout* lines = column(card);
  lines->setSpacing(0);
  auto* words = new QVBoxLayout;
  words->setContentsMargins(10, 6, 10, 0);
  words->addWidget(markdownLabel(prose(session_.exercise().task), "task"));
  words->addWidget(hints_);
  words->addWidget(debrief_);
  lines->addLayout(words);
  const bool isCode = session_.exercise().kind == ExerciseKind::code;
  isCode ? lines->addStretch(1) : lines->addWidget(makeForm(), 1);

  auto* answer = new QWidget;
  answer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  answer->setMinimumWidth(std::min(380, fontMetrics().height() * 21));
  QVBoxLayout* left = column(answer);
  left->setSpacing(0);
  QScrollArea* area = scrolling(card, Ui::tr("Your answer"));
  left->addWidget(area, 1);
  if (isCode) {
    left->addWidget(makeForm(), 2);
    // A new hint, or the debrief, comes last.
    connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this, area](int top, int bottom) {
              area->verticalScrollBar()->setValue(
                  hints_->isHidden() && debrief_->isHidden() ? top : bottom);
            });
  }
  left->addLayout(makeButtons());
  auto* judgement = new JudgementPane(session_, workspace.presenting());
  judgement->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QHBoxLayout* halves = row(this);
  halves->setSpacing(0);
  const int usual = workspace.presenting() ? 38 : 31;
  const int share =
      EnumArray<ExerciseKind::code, int>{{42, usual, usual, usual + 13}}[session_.exercise().kind];
  halves->addWidget(answer, share);
  halves->addWidget(judgement, 100 - share);
  connect(&session_, &ExerciseSession::hintShown, this, &ExercisePage::refreshHints);
  connect(&session_, &ExerciseSession::judged, this, &ExercisePage::refreshHints);
  refreshHints();
}

QWidget* ExercisePage::makeForm() {
  switch (session_.exercise().kind) {
    case ExerciseKind::diagnose: return ticketForm(session_);
    case ExerciseKind::design: return designForm(session_);
    case ExerciseKind::code: return codeForm(session_, workspace_.presenting());
    case ExerciseKind::breaking: break;
  }
  return breakingForm(session_);
}

QLayout* ExercisePage::makeButtons() {
  hint_ = pushButton({}, "hint", [this] { session_.showNextHint(); });
  QPushButton* next = pushButton(Ui::tr("Continue"), "next", [this] { state_.next(); });
  next->setEnabled(!state_.isAtLastPage());
  auto* buttons = new QGridLayout;
  buttons->setContentsMargins(10, 4, 10, 8);
  buttons->setSpacing(4);
  if (session_.exercise().kind == ExerciseKind::diagnose ||
      session_.exercise().kind == ExerciseKind::code) {
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Return), this, this,
                  [this] { session_.judge(); });
    QPushButton* check =
        pushButton(Ui::tr("Check my answer"), "check", [this] { session_.judge(); });
    check->setFont(scaledFont(font(), 1, QFont::Bold));
    check->setToolTip("Ctrl+Enter");
    buttons->addWidget(check, 0, 0, 1, 3);
  }
  buttons->addWidget(hint_, 1, 0);
  buttons->addWidget(makeAnswerMenu(), 1, 1);
  buttons->addWidget(next, 1, 2);
  setFocusProxy(hint_);
  return buttons;
}

QPushButton* ExercisePage::makeAnswerMenu() {
  auto* button = new QPushButton(Ui::tr("More"));
  button->setObjectName("answer_menu");
  auto* menu = new QMenu(button);
  button->setMenu(menu);
  const auto add = [&](const char* name, const QString& text, const std::function<void()>& action) {
    menu->addAction(text, this, [=, this] { showingErrors(this, text, action); })
        ->setObjectName(name);
  };
  add("save_answer", Ui::tr("Save my answer…"), [this] { saveAnswer(); });
  add("answer_author", Ui::tr("My name on saved answers…"), [this] { askForAuthor(this); });
  add("open_answer", Ui::tr("Open an answer…"), [this] { openAnswer(); });
  if (session_.exercise().kind != ExerciseKind::diagnose) {
    add("explore_answer", Ui::tr("Open in Explore"), [this] { explore(); });
    add("take_answer", Ui::tr("Take my answer from Explore"),
        [this] { session_.setAttempt(workspace_.scenario()); });
  }
  add("reset_answer", Ui::tr("Start again"), [this] { session_.reset(); });
  menu->addSeparator();
  add("mark_folder", Ui::tr("Mark a folder of answers…"), [this] {
    chooseFolder(this, Ui::tr("Mark a folder of answers"), [this](const QString& folder) {
      (new MarksDialog(workspace_, exporter_, session_.chapter(), folder, parentWidget()))->show();
    });
  });
  return button;
}

void ExercisePage::refreshHints() {
  const std::vector<Wording>& hints = session_.exercise().hints;
  QStringList lines;
  for (std::size_t i = 0; i < session_.hintsShown(); ++i)
    lines.push_back(Ui::tr("Hint %1: %2").arg(QString::number(i + 1), prose(hints[i])));
  const std::optional<Judgement>& judgement = session_.judgement();
  const bool passed = judgement && judgement->passed();
  setMarkdown(*hints_, passed ? "" : lines.join("\n\n"));
  setMarkdown(*debrief_, passed ? prose(session_.exercise().debrief) : "");
  hint_->setText(Ui::tr("Hint (%1 left)").arg(hints.size() - session_.hintsShown()));
  hint_->setEnabled(!passed && session_.hintsShown() < hints.size());
}

void ExercisePage::saveAnswer() {
  chooseNewFile(this, Ui::tr("Save my answer"),
                qString(session_.chapter()->id) +
                    (session_.exercise().kind == ExerciseKind::code ? ".lua" : ".toml"),
                [this](const QString& path) {
                  writeFileAtomically(
                      pathOf(path),
                      withLabel(session_.answerText(), session_.exercise().kind,
                                {session_.chapter()->id, Progress::author().toStdString()}));
                });
}

void ExercisePage::openAnswer() {
  chooseFile(this, Ui::tr("Open an answer"), [this](const QString& path) {
    const std::string text = readTextFile(pathOf(path));
    requireAnswerTo(session_.chapter()->id, text);
    session_.loadAnswer(withoutLabel(text), path.toStdString());
  });
}

void ExercisePage::explore() {
  const JudgedCase* selected = session_.selectedCase();
  workspace_.openExample(selected != nullptr ? selected->scenario : session_.attempt());
}

}  // namespace idemsim

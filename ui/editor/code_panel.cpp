#include "ui/editor/code_panel.h"

#include <QInputDialog>
#include <QKeyEvent>
#include <QToolButton>

#include "simulation/kernel/words.h"
#include "simulation/scenario/own_parts.h"
#include "simulation/story/code_marks.h"
#include "simulation/story/snapshot.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

constexpr int kCodePauseMillis = 400;

QToolButton* menuButton(const QString& text, const char* name,
                        const std::function<void(QMenu&)>& fill) {
  auto* button = new QToolButton;
  button->setText(text);
  button->setObjectName(name);
  button->setAutoRaise(true);
  button->setPopupMode(QToolButton::InstantPopup);
  auto* menu = new QMenu(button);
  menu->setToolTipsVisible(true);
  button->setMenu(menu);
  QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    fill(*menu);
  });
  return button;
}

void showLines(QLabel& label, const QStringList& lines) {
  label.setText(lines.mid(0, 2).join('\n'));
  label.setVisible(!lines.isEmpty());
}

}  // namespace

CodePanel::CodePanel(Workspace& workspace, Role& role, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      role_(role),
      mistakes_(plainLabel()),
      doubts_(plainLabel()),
      help_(plainLabel()) {
  setObjectName("code_panel");
  edit_->setObjectName("code_edit");
  edit_->setAccessibleName(Ui::tr("Code"));
  edit_->installEventFilter(this);
  mistakes_->setObjectName("code_mistakes");
  mistakes_->installEventFilter(this);
  mistakes_->setCursor(Qt::PointingHandCursor);
  doubts_->setObjectName("code_doubts");
  help_->setObjectName("code_help");
  help_->setAlignment(Qt::AlignTop);
  help_->setFixedHeight(fontMetrics().lineSpacing() * 3);
  setInk(*mistakes_, theme().bad);
  setInk(*doubts_, theme().caution);
  setInk(*help_, theme().faint);
  auto* parts = new QVBoxLayout(this);
  parts->setContentsMargins(6, 2, 4, 0);
  parts->setSpacing(2);
  parts->addLayout(makeHeading());
  parts->addWidget(edit_, 1);
  for (QLabel* label : {mistakes_, doubts_, help_}) {
    label->setMinimumWidth(1);
    parts->addWidget(label);
  }
  setFocusProxy(edit_);

  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, &CodePanel::submit);
  connect(edit_->document(), &QTextDocument::contentsChanged, this, [this] {
    if (edit_->toPlainText() != text_) pause_.start(kCodePauseMillis);
  });
  connect(edit_, &CodeEdit::cursorPositionChanged, this, &CodePanel::showHelp);
  connect(&workspace, &Workspace::documentChanged, this, &CodePanel::showCode);
  connect(&workspace, &Workspace::resultsChanged, this, &CodePanel::showRemarks);
  connect(&workspace.playback(), &Playback::moved, this, &CodePanel::showMarks);
  showCode();
  showHelp();
}

QLayout* CodePanel::makeHeading() {
  tabs_->setObjectName("code_handlers");
  tabs_->setAccessibleName(Ui::tr("Code"));
  tabs_->setDrawBase(false);
  tabs_->addTab(Ui::tr("Server"));
  tabs_->addTab(Ui::tr("Consumer"));
  connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) {
    submit();
    role_ = tab == 0 ? Role::service : Role::consumer;
    showCode();
  });
  auto* back = new QToolButton;
  back->setText("↺");
  back->setObjectName("code_remove");
  back->setAutoRaise(true);
  back->setToolTip(Ui::tr("Remove this code, and go back to steps and layers"));
  back->setAccessibleName(back->toolTip());
  connect(back, &QToolButton::clicked, this, &CodePanel::backToSteps);
  QHBoxLayout* line = row();
  line->setSpacing(0);
  line->addWidget(tabs_);
  line->addStretch();
  line->addWidget(
      menuButton(Ui::tr("Insert"), "code_names", [this](QMenu& menu) { fillNamesMenu(menu); }));
  line->addWidget(menuButton(Ui::tr("Parameters"), "code_params",
                             [this](QMenu& menu) { fillParamsMenu(menu); }));
  line->addWidget(back);
  return line;
}

void CodePanel::fillNamesMenu(QMenu& menu) {
  std::map<std::string, QMenu*> menus{{"", &menu}};
  for (const ApiEntry& entry : handlerApi()) {
    const std::size_t dot = entry.name.rfind('.');
    const auto table = menus.find(dot == std::string::npos ? "" : entry.name.substr(0, dot));
    // Lua's own names are left to completion.
    if (table == menus.end() || entry.isOfLua || entry.name == "param") continue;
    QAction* action =
        entry.isTable
            ? (menus[entry.name] = table->second->addMenu(qString(entry.name)))->menuAction()
            : table->second->addAction(qString(entry.signature()), this, [this, &entry] {
                edit_->insertPlainText(qString(entry.signature()));
                edit_->setFocus();
              });
    if (entry.isTable) menus[entry.name]->setToolTipsVisible(true);
    action->setToolTip(plainTip(shown(entry.help)));
  }
}

void CodePanel::fillParamsMenu(QMenu& menu) {
  menu.addAction(Ui::tr("Add a parameter…"), this, &CodePanel::askForParam)
      ->setObjectName("add_param");
  for (const Param& param : workspace_.scenario().params) {
    const QString removal = Ui::tr("Remove “%1”").arg(qString(param.name));
    menu.addAction(removal, this, [this, name = param.name, removal] {
      Scenario changed = workspace_.scenario();
      removeParam(changed, workspace_.catalogue(), name);
      workspace_.edit(changed, removal);
    });
  }
}

void CodePanel::askForParam() {
  auto* dialog = new QInputDialog(this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(Ui::tr("Parameters"));
  dialog->setLabelText(
      Ui::tr("Its name and value. The code reads it as param.NAME, and a sweep can vary it."));
  dialog->setTextValue("lock_ttl = 5s");
  connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& typed) {
    showingErrors(this, Ui::tr("The parameter cannot be added."), [&] {
      if (!typed.contains('='))
        throw BadInput(
            Text::tr("Expected name = value, not \"%1\".").arg(excerpt(typed.toStdString())));
      Scenario changed = workspace_.scenario();
      const std::string name =
          canonicalName(typed.section('=', 0, 0).remove("param.").toStdString());
      addParam(changed, workspace_.catalogue(), name,
               typed.section('=', 1).trimmed().remove('"').toStdString());
      workspace_.edit(changed, Ui::tr("Add “%1”").arg(qString(name)));
    });
  });
  dialog->open();
}

void CodePanel::backToSteps() {
  submit();
  Scenario changed = workspace_.scenario();
  removeCode(changed, workspace_.catalogue(), handler());
  workspace_.edit(changed, Ui::tr("Remove “%1”").arg(Ui::tr("Code")));
}

// What was typed counts before a shortcut, such as Save, or a click elsewhere can act.
bool CodePanel::eventFilter(QObject* watched, QEvent* event) {
  const bool isShortcut =
      event->type() == QEvent::ShortcutOverride &&
      (static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier) ||
       static_cast<QKeyEvent*>(event)->key() >= Qt::Key_F1);
  if (watched == edit_ && (isShortcut || event->type() == QEvent::FocusOut)) submit();
  if (watched == mistakes_ && event->type() == QEvent::MouseButtonPress && !wrongLines_.empty())
    edit_->goToLine(wrongLines_.front());
  return false;
}

void CodePanel::submit() {
  pause_.stop();
  const std::string typed = plainCode(edit_->toPlainText().toStdString());
  // An empty field is on its way to other code, and must not take the editor away.
  if (typed.empty() || edit_->toPlainText() == text_ || !handler().isCodeIn(workspace_.scenario()))
    return;
  code_ = typed;
  text_ = edit_->toPlainText();
  workspace_.set(handler().code.key, typed);
}

void CodePanel::showCode() {
  const Scenario& scenario = workspace_.scenario();
  setVisible(hasCode(scenario));
  if (!handler().isCodeIn(scenario))
    role_ = kConsumerKeys.isCodeIn(scenario) ? Role::consumer : Role::service;
  const QSignalBlocker quiet(tabs_);
  tabs_->setTabVisible(0, kServiceKeys.isCodeIn(scenario));
  tabs_->setTabVisible(1, kConsumerKeys.isCodeIn(scenario));
  tabs_->setCurrentIndex(role_ == Role::consumer ? 1 : 0);
  QStringList params;
  for (const Param& param : scenario.params) params << "param." + qString(param.name);
  edit_->setOwnNames(params);
  if (const std::string code = scenario[handler().code]; code != code_) {
    code_ = code;
    edit_->setPlainText(qString(code));
    pause_.stop();
    text_ = edit_->toPlainText();
  }
  showRemarks();
}

void CodePanel::showRemarks() {
  if (!hasCode(workspace_.scenario())) return;
  QStringList mistakes;
  wrongLines_.clear();
  for (const Problem& problem : workspace_.problems()) {
    if (problem.key != handler().code.key) continue;
    mistakes << shown(problem.message);
    if (problem.lineOfCode > 0) wrongLines_.push_back(static_cast<LineNumber>(problem.lineOfCode));
  }
  QStringList doubts;
  for (const Problem& doubt : oversightsInCode(workspace_.scenario(), workspace_.catalogue())) {
    if (mistakes.isEmpty() && doubt.key == handler().code.key) doubts << shown(doubt.message);
  }
  showLines(*mistakes_, mistakes);
  showLines(*doubts_, doubts);
  showMarks();
}

void CodePanel::showMarks() {
  if (isHidden()) return;
  std::map<LineNumber, CodeEdit::Mark> marks;
  const Playback& playback = workspace_.playback();
  if (!workspace_.isStale() && playback.episode() != nullptr) {
    const Episode& episode = *playback.episode();
    for (const CodeMark& mark : codeMarksOf(episode)) {
      if (mark.handler == role_ && !playback.isConcealed())
        marks[mark.line].wash = theme().tint(mark.decides ? theme().bad : theme().caution, 0.2);
    }
    for (const Snapshot::Cursor& cursor :
         snapshotAt(episode, playback.cursor(), playback.now()).cursors) {
      if (cursor.execution.actor.role == role_ && cursor.line != LineNumber::none)
        marks[cursor.line].sign = "▶" + QString::number(cursor.execution.actor.number);
    }
  }
  for (const LineNumber line : wrongLines_) marks[line] = {theme().tint(theme().bad, 0.3), "✕"};
  edit_->setMarks(std::move(marks));
}

void CodePanel::showHelp() {
  help_->setText(edit_->helpAtCursor(
      Ui::tr("Each call is a step. Ctrl+Space lists the names. A fault's line is "
             "amber, and the line that decides a harm is red.")));
}

}  // namespace idemsim

#include "ui/lessons/step_card.h"

#include <numeric>

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/markdown.h"
#include "ui/lessons/page_parts.h"

namespace idemsim {

StepCard::StepCard(Workspace& workspace, LearnState& state)
    : workspace_(workspace),
      state_(state),
      session_(state.stepSession()),
      setup_(markdownLabel({}, "setup")),
      code_(plainLabel(qString(session_.step().code))),
      change_(markdownLabel({}, "change")),
      control_(makeControl()),
      feedback_(plainLabel()),
      reveal_(markdownLabel({}, "reveal")),
      changedLines_(column()) {
  if (workspace.presenting() && showsBothLanguages()) {
    setFont(scaledFont(font(), 0.85));
    for (QLabel* callout : {change_, reveal_}) callout->setFont(font());
  }
  const LessonStep& step = session_.step();
  QLabel* title = plainLabel(said(step.title));
  title->setFont(scaledFont(font(), workspace.presenting() ? 1.15 : 1.45, QFont::Bold));
  QLabel* question = markdownLabel(prose(step.question), "question");
  question->setFont(scaledFont(font(), workspace.presenting() ? 1 : 1.15, QFont::Bold));
  QFont mono = codeFont(font());
  if (workspace.presenting()) mono.setPixelSize(QFontInfo(font()).pixelSize());
  code_->setFont(mono);
  code_->setAutoFillBackground(true);
  code_->setBackgroundRole(QPalette::Base);
  code_->setMargin(4);
  feedback_->setObjectName("feedback");
  feedback_->setFont(scaledFont(font(), 1, QFont::Bold));
  makeCallout(*change_, theme().caution);
  makeCallout(*reveal_, theme().accent);

  auto* lines = new QVBoxLayout(this);
  lines->setContentsMargins(10, 6, 10, 4);
  lines->setSpacing(workspace.presenting() ? 6 : 10);
  for (QWidget* part :
       std::initializer_list<QWidget*>{title, setup_, code_, change_, control_, question}) {
    if (part != nullptr) lines->addWidget(part);
  }
  lines->addLayout(makeOptions());
  for (QWidget* part : {feedback_, reveal_}) lines->addWidget(part);
  lines->addLayout(changedLines_, 1);
  connect(&session_, &StepSession::changed, this, &StepCard::refresh);
  connect(&session_, &StepSession::voted, this, &StepCard::refreshOptions);
  connect(&state.classState(), &ClassState::mayHaveChanged, this, &StepCard::refreshOptions);
  refresh();
}

QLayout* StepCard::makeOptions() {
  const std::vector<Option>& options = session_.step().options;
  int widest = 0;
  for (std::size_t i = 0; i < options.size(); ++i) {
    auto* button = new OptionButton(QChar('A' + static_cast<int>(i)), optionWords(options[i]));
    button->setObjectName(QString("option%1").arg(i + 1));
    connect(button, &OptionButton::clicked, this, [this, i] {
      session_.vote(i);
      refreshOptions();
    });
    widest = std::max(widest, options_.emplace_back(button)->sizeHint().width());
  }
  const int across = std::max(1, fontMetrics().height() * 17 / widest);
  auto* grid = new QGridLayout;
  grid->setSpacing(3);
  for (OptionButton* button : options_)
    grid->addWidget(button, grid->count() / across, grid->count() % across);
  return grid;
}

SettingField* StepCard::makeControl() {
  if (session_.step().control.empty()) return nullptr;
  const auto apply = [this](const std::string& key, const std::string& typed) {
    // A field also submits as it is hidden.
    if (session_.phase() < Phase::change) return;
    Scenario changed = session_.step().after.scenario;
    applyOverride(changed, workspace_.catalogue(), key, typed);
    session_.compareWith(changed);
  };
  auto* field =
      new SettingField(workspace_.catalogue().of(session_.step().after.scenario),
                       session_.step().control, apply, SettingField::Naming::with_section);
  for (QLabel* label : field->findChildren<QLabel*>()) label->setWordWrap(true);
  return field;
}

void StepCard::refresh() {
  const LessonStep& step = session_.step();
  const Phase phase = session_.phase();
  const bool changing = phase >= Phase::change;
  const bool explained = session_.answered() != nullptr && session_.followsLesson();
  setMarkdown(*setup_, prose(step.setup));
  code_->setVisible(!step.code.empty() && !changing);
  setMarkdown(*change_, changing ? "**" + Ui::tr("Change:") + "** " + prose(step.change) : "");
  if (control_ != nullptr) {
    // At a presenter's text size, the field gives way to the explanation.
    control_->setVisible(changing && !(workspace_.presenting() && explained));
    if (changing) control_->showScenario(session_.scenario());
  }
  feedback_->setText(feedback());
  feedback_->setHidden(feedback_->text().isEmpty());
  setMarkdown(*reveal_, explained ? prose((changing ? step.after : step.before).reveal) : "");
  refreshOptions();
  refreshChangedLines();
}

// The mend stays in sight beside the timeline that shows it working.
void StepCard::refreshChangedLines() {
  clearLayout(*changedLines_);
  const bool compares = session_.phase() == Phase::compare && session_.after() != nullptr &&
                        !session_.step().comparesDesigns();
  CodeChange change =
      compares && session_.aspect() != Aspect::code ? session_.code() : CodeChange();
  if (!altersAnything(change)) return changedLines_->addWidget(new QWidget, 1);
  auto* view = new ChangeView(std::move(change), session_.codeLanguage(), workspace_.presenting());
  view->keepOnlyChanges();
  changedLines_->addWidget(view, 1);
}

std::vector<std::int64_t> StepCard::tally() const {
  ClassHost* host = state_.classState().host();
  if (host == nullptr || session_.answered() == nullptr || !session_.followsLesson()) return {};
  return host->room().tally(state_.page(), halfOf(session_.phase()));
}

void StepCard::refreshOptions() {
  using Standing = OptionButton::Standing;
  const ShownStep* answered = session_.answered();
  const auto right = answered != nullptr ? answered->run.rightOptions(session_.step())
                                         : std::vector<std::size_t>();
  // A presenter's card is short of room after the change, or when each option is a whole design.
  const bool crowded = workspace_.presenting() &&
                       (session_.phase() == Phase::compare || session_.step().comparesDesigns());
  std::vector<std::int64_t> votes = tally();
  votes.resize(options_.size());
  for (std::size_t i = 0; i < options_.size(); ++i) {
    const bool chosen = session_.prediction() == i && session_.followsLesson();
    Standing standing = answered == nullptr ? Standing::open : Standing::passed_over;
    if (answered != nullptr && chosen) standing = Standing::wrong;
    if (std::ranges::count(right, i) > 0) standing = Standing::right;
    options_[i]->setChecked(chosen);
    options_[i]->setStanding(standing);
    options_[i]->setTally(votes[i], std::reduce(votes.begin(), votes.end()));
    options_[i]->setHidden(crowded && standing == Standing::passed_over && votes[i] == 0);
  }
}

QString StepCard::feedback() const {
  const ShownStep* answered = session_.answered();
  if (answered == nullptr) return {};
  const LessonStep& step = session_.step();
  const auto right = answered->run.rightOptions(step);
  std::vector<Text> parts;
  if (session_.prediction() && session_.followsLesson() && !workspace_.presenting()) {
    parts.push_back(std::ranges::count(right, *session_.prediction()) > 0
                        ? Text::tr("You were right.")
                        : Text::tr("Not what you predicted."));
  }
  // The marked choice says it all, unless it is a range or the answer is not among them.
  const QString answer =
      answerWords(step, answered->run, workspace_.catalogue().of(answered->run.scenario));
  if (!step.comparesDesigns() &&
      (right.empty() || answer != optionWords(step.options[right.front()])))
    parts.push_back(Text::tr("The run says: %1").arg(answer.toStdString()));
  return shown(sentences(parts));
}

}  // namespace idemsim

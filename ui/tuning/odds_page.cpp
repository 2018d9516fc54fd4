#include "ui/tuning/odds_page.h"

#include "simulation/odds/randomness.h"
#include "ui/common/job_bar.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/export/odds_export.h"
#include "ui/exporter/export_menu.h"
#include "ui/tuning/odds_card.h"
#include "ui/tuning/odds_form.h"
#include "ui/tuning/verdict_line.h"

namespace idemsim {
namespace {

QHBoxLayout* headlineOf(const std::vector<OddsLine>& lines) {
  EnumArray<GoalVerdict::missed, int> counts;
  std::optional<GoalVerdict> worst;
  for (const OddsLine& line : lines) {
    if (!line.goal) continue;
    ++counts[line.verdict];
    worst = std::max(worst.value_or(line.verdict), line.verdict);
  }
  Text words = lines.empty() ? Text::tr("No harm was seen.")
                             : Text::tr("How often each harm happens, with 95% intervals.");
  if (worst) {
    words = Text::tr("Goals on these odds: %1 met, %2 undecided, %3 missed.")
                .arg(counts[GoalVerdict::met])
                .arg(counts[GoalVerdict::undecided])
                .arg(counts[GoalVerdict::missed]);
  }
  return verdictLine(worst, resultLabel(shown(words), "oddsHeadline", theme().ink, QFont::Bold));
}

std::vector<Text> remarksInWindow(const Odds& odds, const Catalogue& whole) {
  std::vector<Text> remarks = remarksOn(odds, whole);
  if (!dependsOnSeed(odds.scenario, whole))
    remarks.push_back(
        Text::tr("To get odds, give the scenario losses, crashes or delays that vary."));
  std::vector<Text> unjudged;
  for (const Goal& goal : goalsOf(odds.scenario, whole)) {
    if (!odds.metrics.contains(asShare(goal, odds.scenario).metric))
      unjudged.push_back(describeGoal(goal, whole));
  }
  if (!unjudged.empty())
    remarks.push_back(Text::tr("Only a sweep judges goals that are not on a share of intents: %1.")
                          .arg(commaList(unjudged)));
  return remarks;
}

}  // namespace

OddsPage::OddsPage(Workspace& workspace, OddsState& state, Exporter& exporter)
    : workspace_(workspace),
      state_(state),
      standing_(column()),
      cards_(new CardStack(Ui::tr("Odds"))) {
  setObjectName("odds");
  QHBoxLayout* buttons = row();
  buttons->addWidget(pushButton(Ui::tr("Run"), "runOdds", [&state] { state.run(); }));
  buttons->addWidget(exportButton(exporter, [this] { return exportOffer(); }));
  auto* controls = new QWidget;
  QVBoxLayout* left = column(controls);
  left->addWidget(oddsForm(workspace, state), 1);
  left->addLayout(buttons);

  auto* results = new QWidget;
  QVBoxLayout* right = column(results);
  right->setContentsMargins(4, 0, 0, 0);
  right->addWidget(new JobBar(state.job(), Ui::tr("Estimating the odds")));
  right->addLayout(standing_);
  right->addWidget(cards_, 1);

  auto* columns = new QSplitter;
  columns->addWidget(controls);
  columns->addWidget(results);
  columns->setStretchFactor(1, 1);
  columns->setSizes({std::min(fontMetrics().lineSpacing() * 20, 340), 800});
  columns->setCollapsible(1, false);
  column(this)->addWidget(columns);
  layout()->setContentsMargins(6, 6, 6, 4);

  connect(&state, &OddsState::changed, this, &OddsPage::refresh);
  connect(&workspace, &Workspace::documentChanged, this, [this, &state] {
    if (isVisible() && !state.isShowingExample()) state.follow();
  });
  refresh();
}

ExportOffer OddsPage::exportOffer() const {
  if (state_.result() == nullptr) return noResultsYet();
  return exportableOdds(state_.result(), workspace_.catalogue().of(state_.result()->scenario));
}

void OddsPage::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  if (state_.isShowingExample()) workspace_.leaveExample();
  state_.follow();
}

void OddsPage::refresh() {
  tellStanding();
  if (listed_ == state_.result()) return;
  listed_ = state_.result();
  cards_->clear();
  if (listed_ != nullptr) listHarms(*listed_);
}

void OddsPage::tellStanding() {
  clearLayout(*standing_);
  const std::shared_ptr<const Odds> odds = state_.result();
  const bool isRunning = state_.job().isRunning();
  if (!state_.problem().empty()) {
    standing_->addWidget(resultLabel(shown(state_.problem()), "oddsProblem", theme().bad));
  } else if (odds == nullptr) {
    standing_->addWidget(resultLabel(
        isRunning ? Ui::tr("The estimate ends as soon as the harms are known closely enough.")
                  : Ui::tr("The estimate was cancelled. Press Run to start again."),
        "oddsStatus", theme().faint));
  }
  if (odds == nullptr) return;
  QHBoxLayout* headline = headlineOf(linesOf(*odds, workspace_.catalogue()));
  standing_->addLayout(headline);
  if (odds->isCloseEnough || isRunning) return;
  QLabel* ranOut = resultLabel(Ui::tr("The time ran out first."), "oddsRanOut", theme().caution);
  ranOut->setWordWrap(false);
  headline->addWidget(ranOut, 0, Qt::AlignVCenter);
  if (const std::optional<Duration> longer = state_.longerTime()) {
    headline->addWidget(
        pushButton(Ui::tr("Run for up to %1").arg(qString(roundedDuration(*longer))), "runLonger",
                   [this] { state_.runLonger(); }));
  }
}

void OddsPage::listHarms(const Odds& odds) {
  const Catalogue& whole = workspace_.catalogue().of(odds.scenario);
  const Text remarks = Text::joined(remarksInWindow(odds, whole), Text::tr("%1\n%2"));
  cards_->add(resultLabel(shown(remarks), "oddsRemarks", theme().faint));
  std::vector<OddsLine> lines = linesOf(odds, whole);
  std::ranges::stable_partition(lines, [](const OddsLine& line) { return line.goal.has_value(); });
  for (const OddsLine& line : lines) cards_->add(oddsCard(state_, line, whole));
}

}  // namespace idemsim

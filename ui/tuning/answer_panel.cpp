#include "ui/tuning/answer_panel.h"

#include <QScrollArea>

#include "simulation/sweep/sweep_advice.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/tuning/verdict_line.h"

namespace idemsim {
namespace {

QString whyNoAnswer(TuneState& state) {
  if (state.job().isRunning()) return Ui::tr("The charts fill in as each value is done.");
  if (state.isStale()) return Ui::tr("These results are old. Press Run for new ones.");
  if (state.soFar() == nullptr)
    return Ui::tr("This sweep may take a while. Choose what to vary, then press Run.");
  return state.result() == nullptr ? Ui::tr("The sweep was cancelled, so there is no answer yet.")
                                   : QString();
}

// The best that any value comes to.
std::optional<GoalVerdict> verdictOnSweep(const SweepResult& sweep) {
  if (sweep.plan.goals.empty()) return std::nullopt;
  GoalVerdict best = GoalVerdict::missed;
  for (std::size_t cell = 0; cell < sweep.cells.size(); ++cell)
    best = std::min(best, verdictAt(sweep, cell));
  return best;
}

// The headlines are outside what scrolls.
void fillAnswer(QGridLayout& headlines, QGridLayout& details, TuneState& state,
                const Catalogue& catalogue) {
  if (!state.problem().empty())
    return details.addWidget(resultLabel(shown(state.problem()), "sweepProblem", theme().bad), 0,
                             0);
  if (const QString why = whyNoAnswer(state); !why.isEmpty())
    return headlines.addWidget(resultLabel(why, "sweepStatus", theme().faint), 0, 0);
  int place = 0;
  for (const Advice& advice : adviceOn(*state.result(), catalogue)) {
    QStringList reasons;
    for (const Text& reason : advice.reasons) reasons << shown(reason);
    const std::optional<SweepResult>& other = state.result()->otherTail;
    std::optional<GoalVerdict> verdict;
    if (place == 0) verdict = verdictOnSweep(state.result()->sweep);
    if (place > 0 && other) verdict = verdictOnSweep(*other);
    headlines.addLayout(verdictLine(verdict, resultLabel(shown(advice.headline), "answer",
                                                         theme().ink, QFont::Bold)),
                        0, place);
    details.addWidget(resultLabel(reasons.join('\n'), "reasons", theme().ink), 2, place);
    for (QGridLayout* grid : {&headlines, &details}) grid->setColumnStretch(place, 1);
    ++place;
  }
  // Above the reasons, so that none is scrolled out of sight.
  QStringList warnings;
  for (const Text& warning : sweepWarnings(state.result()->sweep, catalogue)) {
    warnings << Ui::tr("Warning: %1").arg(shown(warning));
  }
  if (!warnings.isEmpty()) {
    details.addWidget(resultLabel(warnings.join('\n'), "sweepWarning", theme().caution), 1, 0, 1,
                      place);
  }
}

}  // namespace

QWidget* answerPanel(TuneState& state, const Catalogue& catalogue) {
  auto* area = new QScrollArea;
  area->setAccessibleName(Ui::tr("The answer"));
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setWidget(new QWidget);
  QVBoxLayout* layout = column(area->widget());
  layout->setSpacing(3);
  auto* panel = new QWidget;
  QVBoxLayout* top = column(panel);
  top->setSpacing(2);
  QVBoxLayout* fixed = column();
  top->addLayout(fixed);
  top->addWidget(area, 1);
  area->setMinimumHeight(area->fontMetrics().height());
  const auto fill = [=, &state, &catalogue] {
    std::array<QGridLayout*, 2> grids{};
    for (QVBoxLayout* part : {fixed, layout}) {
      clearLayout(*part);
      QGridLayout* grid = grids.at(part == fixed ? 0 : 1) = new QGridLayout;
      grid->setHorizontalSpacing(20);
      grid->setVerticalSpacing(2);
      part->addLayout(grid);
    }
    layout->addStretch();
    fillAnswer(*grids[0], *grids[1], state, catalogue);
  };
  auto refresh = [&state, fill, seen = QString(),
                  seenResult = std::shared_ptr<const Tuning>()]() mutable {
    const QString now = shown(state.problem()) + whyNoAnswer(state);
    if (now == seen && state.result() == seenResult) return;
    seen = now;
    seenResult = state.result();
    fill();
  };
  QObject::connect(&state, &TuneState::changed, area, refresh);
  fill();
  return panel;
}

}  // namespace idemsim

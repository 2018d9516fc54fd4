#include "ui/tuning/point_panel.h"

#include <QScrollArea>
#include <ranges>

#include "simulation/sweep/sweep_advice.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/tuning/verdict_line.h"

namespace idemsim {
namespace {

// In pixels. Larger figures would wrap, and take their room from the charts.
constexpr int kLargestPointText = 16;

QLabel* pointLabel(const QString& text, const char* name, QFont::Weight weight = QFont::Normal) {
  QLabel* label = resultLabel(text, name, theme().ink, weight);
  QFont font = label->font();
  font.setPixelSize(std::min(font.pixelSize(), kLargestPointText));
  label->setFont(font);
  return label;
}

bool isDoubtedAt(const SweepResult& sweep, std::size_t cell) {
  return verdictAt(sweep, cell) != sweep.cells[cell]->verdict();
}

QHBoxLayout* standingAt(const SweepResult& sweep, std::size_t cell) {
  const QString name = qString(sweep.plan.nameOf(cell));
  if (sweep.plan.goals.empty())
    return verdictLine({}, pointLabel(name, "pointName", QFont::DemiBold));
  const GoalVerdict verdict = verdictAt(sweep, cell);
  QString words = Ui::tr("%1\nis undecided");
  if (isDoubtedAt(sweep, cell)) words = Ui::tr("%1\nis undecided on fresh seeds");
  if (verdict == GoalVerdict::met) words = Ui::tr("%1\nmeets the goals");
  if (verdict == GoalVerdict::missed) words = Ui::tr("%1\nmisses a goal");
  return verdictLine(verdict, pointLabel(words.arg(name), "pointName", QFont::DemiBold));
}

// Whether or not it has a goal.
Text harmsIn(const SweepCell& cell) {
  std::vector<Text> harms;
  for (const Outcome outcome : kOutcomes | std::views::reverse | std::views::filter(isHarm)) {
    const std::string path = "shares." + std::string(describe(outcome).name);
    const double share = cell.estimate(path).value_or(Estimate{}).interval.mean;
    if (share > 0)
      harms.push_back(Text::tr("%1 %2")
                          .arg(describe(outcome).label)
                          .arg(describeMetric(MetricUnit::share, share)));
  }
  return harms.empty() ? Text::tr("No harm was seen here.")
                       : Text::tr("Harm here: %1.").arg(commaList(harms));
}

void listFigures(QVBoxLayout& lines, const SweepResult& sweep, const SweepPoint& point,
                 const Catalogue& whole) {
  const SweepCell& cell =
      isDoubtedAt(sweep, point.cell) ? decidingRuns(sweep, point.cell) : *sweep.cells[point.cell];
  const auto add = [&](const std::string& path, std::optional<GoalVerdict> verdict) {
    const std::optional<MetricSpec> metric = findMetric(whole, path);
    if (!metric) return;
    const Text figure = Text::tr("%1: %2").arg(metric->label).arg(describeEstimate(cell, *metric));
    lines.addLayout(verdictLine(verdict, pointLabel(shown(figure), "pointFigure")));
  };
  lines.addWidget(pointLabel(shown(harmsIn(cell)), "pointHarms"));
  const std::vector<Goal>& goals = sweep.plan.goals;
  if (std::ranges::count(goals, point.metric, &Goal::metric) == 0) add(point.metric, {});
  // The worst first, since there may be more than have room.
  for (const GoalVerdict verdict :
       {GoalVerdict::missed, GoalVerdict::undecided, GoalVerdict::met}) {
    for (std::size_t i = 0; i < goals.size(); ++i) {
      if (cell.verdicts[i] == verdict) add(goals[i].metric, verdict);
    }
  }
  lines.addStretch();
}

}  // namespace

QWidget* pointPanel(TuneState& state, const Catalogue& catalogue) {
  auto* panel = new QWidget;
  panel->setObjectName("point");
  auto* name = new QWidget;
  QVBoxLayout* standing = column(name);
  auto* figures = new QScrollArea;
  figures->setAccessibleName(Ui::tr("The selected point"));
  figures->setWidgetResizable(true);
  figures->setFrameShape(QFrame::NoFrame);
  figures->setWidget(new QWidget);
  // The charts must not move as the selection does.
  const std::unique_ptr<QLabel> sample(pointLabel("\n\n\n", ""));
  figures->setFixedHeight(sample->sizeHint().height() + sample->fontMetrics().height() / 2);
  name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QVBoxLayout* lines = column(figures->widget());
  lines->setSpacing(0);

  QVBoxLayout* buttons = column();
  buttons->setSpacing(2);
  buttons->addWidget(
      pushButton(Ui::tr("Show an example"), "showExample", [&state] { state.openExample(); }));
  buttons->addWidget(
      pushButton(Ui::tr("Use these settings"), "adopt", [&state] { state.adopt(); }));
  QHBoxLayout* layout = row(panel);
  layout->addWidget(name, 3);
  layout->addWidget(figures, 7);
  layout->addLayout(buttons);
  const auto refresh = [=, &state, &catalogue] {
    const std::optional<SweepPoint>& point = state.selected();
    panel->setEnabled(point.has_value());
    clearLayout(*standing);
    clearLayout(*lines);
    if (!point) return;
    const SweepResult& sweep = state.soFar()->sweep;
    standing->addLayout(standingAt(sweep, point->cell));
    listFigures(*lines, sweep, *point, catalogue.of(sweep.plan.base));
  };
  QObject::connect(&state, &TuneState::changed, panel, refresh);
  refresh();
  return panel;
}

}  // namespace idemsim

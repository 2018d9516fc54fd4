#include "ui/tuning/answer_panel.h"

#include <QScrollArea>

#include "simulation/sweep/sweep_advice.h"
#include "simulation/sweep/sweep_panels.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// In pixels. Larger figures would wrap, and take their room from the charts.
constexpr int kLargestPointText = 16;

QLabel* answerLabel(const QString& text, const char* name, const QColor& colour,
                    QFont::Weight weight = QFont::Normal) {
  QLabel* label = plainLabel(text);
  label->setObjectName(name);
  label->setFont(scaledFont(label->font(), weight == QFont::Bold ? 1.08 : 1, weight));
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
  setInk(*label, colour);
  return label;
}

QString whyNoAnswer(TuneState& state) {
  if (state.job().isRunning()) return Ui::tr("The charts fill in as each value is done.");
  if (state.isStale()) return Ui::tr("These results are old. Press Run for new ones.");
  if (state.soFar() == nullptr) return Ui::tr("Choose what to vary, then press Run.");
  return state.result() == nullptr ? Ui::tr("The sweep was cancelled, so there is no answer yet.")
                                   : QString();
}

void fillAnswer(QVBoxLayout& layout, TuneState& state, const Catalogue& catalogue) {
  if (!state.problem().empty()) {
    return layout.addWidget(answerLabel(shown(state.problem()), "sweepProblem", theme().bad), 1);
  }
  if (const QString why = whyNoAnswer(state); !why.isEmpty()) {
    return layout.addWidget(answerLabel(why, "sweepStatus", theme().faint), 1);
  }
  auto* tails = new QGridLayout;
  tails->setHorizontalSpacing(20);
  tails->setVerticalSpacing(2);
  layout.addLayout(tails);
  int place = 0;
  for (const Advice& advice : adviceOn(*state.result(), catalogue)) {
    QStringList reasons;
    for (const Text& reason : advice.reasons) reasons << shown(reason);
    tails->addWidget(answerLabel(shown(advice.headline), "answer", theme().ink, QFont::Bold), 0,
                     place);
    tails->addWidget(answerLabel(reasons.join('\n'), "reasons", theme().ink), 2, place);
    tails->setColumnStretch(place++, 1);
  }
  // Above the reasons, so that none is scrolled out of sight.
  QStringList warnings;
  for (const Text& warning : sweepWarnings(state.result()->sweep, catalogue)) {
    warnings << Ui::tr("Warning: %1").arg(shown(warning));
  }
  if (!warnings.isEmpty()) {
    tails->addWidget(answerLabel(warnings.join('\n'), "sweepWarning", theme().caution), 1, 0, 1,
                     place);
  }
  layout.addStretch();
}

QString figuresAt(const SweepResult& sweep, const SweepPoint& point, const Catalogue& catalogue) {
  constexpr std::size_t kMostFigures = 3;
  std::vector<MetricSpec> metrics = leadingMetrics(sweep, catalogue);
  if (const auto picked = findMetric(catalogue.of(sweep.plan.base), point.metric)) {
    std::erase_if(metrics, [&](const MetricSpec& each) { return each.path == picked->path; });
    metrics.insert(metrics.begin(), *picked);
  }
  QStringList lines;
  for (std::size_t i = 0; i < kMostFigures; ++i) {
    lines << (i >= metrics.size()
                  ? QString()
                  : shown(Text::tr("%1: %2")
                              .arg(metrics[i].label)
                              .arg(describeEstimate(*sweep.cells[point.cell], metrics[i]))));
  }
  return lines.join('\n');
}

QString standingAt(const SweepResult& sweep, std::size_t cell) {
  const QString name = qString(sweep.plan.nameOf(cell));
  if (sweep.plan.goals.empty()) return name;
  switch (verdictAt(sweep, cell)) {
    case GoalVerdict::met: return Ui::tr("%1\nmeets the goals").arg(name);
    case GoalVerdict::missed: return Ui::tr("%1\nmisses a goal").arg(name);
    case GoalVerdict::undecided: break;
  }
  return Ui::tr("%1\nis undecided").arg(name);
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
  auto refresh = [&state, &catalogue, layout, seen = QString(),
                  seenResult = std::shared_ptr<const Tuning>()]() mutable {
    const QString now = shown(state.problem()) + whyNoAnswer(state);
    if (now == seen && state.result() == seenResult) return;
    seen = now;
    seenResult = state.result();
    clearLayout(*layout);
    fillAnswer(*layout, state, catalogue);
  };
  QObject::connect(&state, &TuneState::changed, area, refresh);
  fillAnswer(*layout, state, catalogue);
  return area;
}

QWidget* pointPanel(TuneState& state, const Catalogue& catalogue) {
  auto* panel = new QWidget;
  QLabel* name = answerLabel({}, "pointName", theme().ink, QFont::DemiBold);
  QLabel* figures = answerLabel({}, "pointFigures", theme().ink);
  for (QLabel* label : {name, figures}) {
    QFont font = label->font();
    font.setPixelSize(std::min(font.pixelSize(), kLargestPointText));
    label->setFont(font);
  }
  QVBoxLayout* buttons = column();
  buttons->setSpacing(2);
  buttons->addWidget(
      pushButton(Ui::tr("Show an example"), "showExample", [&state] { state.openExample(); }));
  buttons->addWidget(
      pushButton(Ui::tr("Use these settings"), "adopt", [&state] { state.adopt(); }));
  QHBoxLayout* layout = row(panel);
  layout->addWidget(name, 1);
  layout->addWidget(figures, 3);
  layout->addLayout(buttons);
  const auto refresh = [=, &state, &catalogue] {
    const std::optional<SweepPoint>& point = state.selected();
    panel->setEnabled(point.has_value());
    name->setText(point ? standingAt(state.soFar()->sweep, point->cell) : QString());
    figures->setText(point ? figuresAt(state.soFar()->sweep, *point, catalogue) : "\n\n");
  };
  QObject::connect(&state, &TuneState::changed, panel, refresh);
  refresh();
  return panel;
}

}  // namespace idemsim

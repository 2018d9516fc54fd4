#include <QGridLayout>
#include <QScrollArea>

#include "simulation/scoring/goals.h"
#include "ui/charts/activity_chart.h"
#include "ui/charts/bar_chart.h"
#include "ui/common/job_bar.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/explore/pages.h"
#include "ui/map/run_overlay.h"
#include "ui/workspace/results_page.h"

namespace idemsim {
namespace {

void listCosts(QGridLayout& grid, const RunRecord& record) {
  clearLayout(grid);
  int line = 0;
  for (const MetricSpec& metric : standardMetrics(*record.catalogue)) {
    const double value = metric.read(record.metrics).value.value_or(0);
    if (!isCost(metric) || value == 0) continue;
    grid.addWidget(new QLabel(shown(metric.label)), line, 0);
    grid.addWidget(new QLabel(qString(formatMetric(metric.unit, value))), line++, 1,
                   Qt::AlignRight);
  }
  const std::vector<GoalResult> goals =
      judgeGoals(record.scenario.goals, record.metrics, *record.catalogue);
  if (goals.empty()) return;
  const auto met = std::ranges::count(goals, true, &GoalResult::met);
  QStringList lines{Ui::tr("Expectations met: %1 of %2").arg(met).arg(goals.size())};
  for (const GoalResult& goal : goals) {
    if (!goal.met) lines << shown(goal.describe());
  }
  QLabel* verdict = plainLabel(lines.join('\n'));
  setInk(*verdict, met == std::ssize(goals) ? theme().good : theme().bad);
  grid.addWidget(verdict, line, 0, 1, 2);
}

}  // namespace

QWidget* scrollingPage(QLayout* content) {
  auto* page = new QScrollArea;
  page->setWidgetResizable(true);
  page->setFrameShape(QFrame::NoFrame);
  page->setBackgroundRole(QPalette::Base);
  auto* inner = new QWidget;
  inner->setLayout(content);
  page->setWidget(inner);
  return page;
}

QWidget* makeOutcomesPage(Workspace& workspace) {
  auto* outcomes = new BarChart("outcomes");
  outcomes->onChoose([&workspace](const Bar& bar) { workspace.openIntent(bar.example); });
  auto* effects = new BarChart("effects");
  effects->onChoose([&workspace](const Bar& bar) { workspace.openIntent(bar.example); });
  auto* activity =
      new ActivityChart([&workspace](IntentId intent) { workspace.openIntent(intent); });
  activity->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  auto* costs = new QGridLayout;
  costs->setVerticalSpacing(2);
  costs->setHorizontalSpacing(16);
  QVBoxLayout* side = column();
  side->addWidget(headingLabel(Ui::tr("Counts and costs")));
  side->addLayout(costs);
  side->addStretch();
  QHBoxLayout* top = row();
  QVBoxLayout* bars = column();
  bars->addWidget(outcomes, 1);
  bars->addWidget(effects, 1);
  bars->addStretch();
  top->addLayout(bars, 1);
  top->addLayout(side);
  QLabel* headline = headingLabel({});
  headline->setFont(scaledFont(headline->font(), 1.4, QFont::Bold));
  auto* parts = new QVBoxLayout;
  parts->addWidget(headline);
  parts->addLayout(top);
  parts->addWidget(activity, 1);
  QWidget* page = scrollingPage(parts);
  followResults(*page, workspace, [=, &workspace] {
    const Metrics& metrics = workspace.record()->metrics;
    headline->setText(harmHeadline(metrics));
    setInk(*headline, metrics.harmed() > 0 ? theme().bad : theme().ink);
    outcomes->setBars(outcomeBars(metrics));
    const Legend& legend = *workspace.record()->legend;
    effects->setVisible(legend.tellsEffectsApart());
    if (legend.tellsEffectsApart())
      effects->setBars(effectBars(legend, workspace.record()->metrics));
    activity->setRecord(workspace.record());
    listCosts(*costs, *workspace.record());
  });
  return page;
}

QWidget* makeLayersPage(Workspace& workspace, Removals& removals) {
  auto* layers = new BarChart("layers");
  layers->onChoose([&workspace](const Bar& bar) { workspace.openIntent(bar.example); });
  auto* without = new BarChart("removals");
  without->onChoose([&workspace, &removals](const Bar& bar) {
    if (bar.run == 0) return workspace.openIntent(bar.example);
    workspace.openExample(removals.runs[bar.run - 1].scenario, bar.example);
  });
  QLabel* note = plainLabel();
  QLabel* failure = plainLabel();
  setInk(*failure, theme().bad);
  auto* parts = new QVBoxLayout;
  parts->addWidget(note);
  parts->addWidget(layers);
  parts->addWidget(new JobBar(removals.job, Ui::tr("Running without each layer")));
  parts->addWidget(without);
  parts->addWidget(failure);
  parts->addStretch();
  QWidget* page = scrollingPage(parts);

  const auto showRemovals = [=, &workspace, &removals] {
    const bool ready = removals.of.lock() == workspace.record() && !removals.runs.empty();
    without->setVisible(ready);
    failure->setText(shown(removals.failure));
    if (ready)
      without->setBars(
          removalBars(*workspace.record()->legend, workspace.record()->metrics, removals.runs));
  };
  QObject::connect(&removals.job, &Job::changed, page, showRemovals);
  followResults(*page, workspace, [=, &workspace, &removals] {
    const std::shared_ptr<const RunRecord>& record = workspace.record();
    layers->setBars(layerBars(*record->legend, record->metrics));
    layers->setHidden(layers->bars().bars.empty());
    note->setText(layers->isHidden()
                      ? Ui::tr("No defence is switched on.")
                      : Ui::tr("The first layer takes all the credit, so each is also judged by "
                               "what happens without it. Click a bar to open an example."));
    removals.failure = {};
    showRemovals();
    if (removals.of.lock() == record) return;
    removals.job.start(
        [record](const Control& control) {
          return runRemovals(record->scenario, *record->catalogue, control);
        },
        [record, &removals](std::vector<Removal> runs) {
          removals.of = record;
          removals.runs = std::move(runs);
        },
        [&removals](const Text& why) { removals.failure = why; });
  });
  return page;
}

}  // namespace idemsim

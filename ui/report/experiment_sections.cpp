#include "simulation/replay/replay.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/sweep/sweep_advice.h"
#include "simulation/sweep/sweep_panels.h"
#include "ui/charts/sweep_picture.h"
#include "ui/common/words.h"
#include "ui/report/review_sections.h"

namespace idemsim {
namespace {

Report::Bullets bulletsOf(const std::vector<Text>& lines) {
  Report::Bullets bullets;
  for (const Text& line : lines) bullets.items << shown(line);
  return bullets;
}

}  // namespace

void ReviewSections::addSweep() {
  report_.add(Report::Heading{Ui::tr("Sweep and chosen range")});
  if (facts_.tuning == nullptr) {
    report_.add(Report::Paragraph{
        facts_.sweepFailure.empty()
            ? Ui::tr("No sweep is saved with this scenario, so no range was chosen.")
            : shown(facts_.sweepFailure)});
    return;
  }
  for (const Advice& advice : adviceOn(*facts_.tuning, catalogue_)) {
    report_.add(Report::Paragraph{shown(advice.headline), true});
    if (!advice.reasons.empty()) report_.add(bulletsOf(advice.reasons));
  }
  for (const Text& warning : sweepWarnings(facts_.tuning->sweep, catalogue_)) {
    report_.add(Report::Paragraph{shown(Text::tr("Warning: %1").arg(warning))});
  }
  report_.add(Report::Figure{sweepPicture(facts_.tuning, catalogue_), Ui::tr("Sweep charts")});
  addSweepTable();
}

// A map has too many cells to list, and is shown by its picture.
void ReviewSections::addSweepTable() {
  constexpr std::size_t kMostMetricColumns = 2;
  const SweepResult& sweep = facts_.tuning->sweep;
  if (sweep.plan.axes.size() > 1) return;
  std::vector<MetricSpec> metrics = leadingMetrics(sweep, catalogue_);
  metrics.resize(std::min(metrics.size(), kMostMetricColumns));
  const Axis& axis = sweep.plan.axes.front();
  const bool hasGoals = !sweep.plan.goals.empty();
  Report::Table table{{shown(describeKey(catalogue_, axis.key))}};
  for (const MetricSpec& metric : metrics) table.header << shown(metric.label);
  if (hasGoals) table.header << Ui::tr("Goals");
  for (const std::size_t cell : axis.ascending()) {
    QStringList& cells = table.rows.emplace_back(QStringList{shown(axis.values[cell].label)});
    for (const MetricSpec& metric : metrics)
      cells << shown(describeEstimate(*sweep.cells[cell], metric));
    if (hasGoals) cells << shown(describe(verdictAt(sweep, cell)).label);
  }
  report_.add(Report::Paragraph{
      Ui::tr("Each figure is the mean of %1 runs, with its 95% interval.").arg(sweep.plan.runs)});
  report_.add(table);
}

void ReviewSections::addSearch() {
  report_.add(Report::Heading{Ui::tr("What search found")});
  if (facts_.search == nullptr) {
    report_.add(Report::Paragraph{shown(facts_.searchFailure)});
    return;
  }
  Report::Table table{
      {Ui::tr("Outcome"), Ui::tr("Smallest example"), Ui::tr("Disturbances")}, {}, 2};
  for (const Finding& finding : facts_.search->found) {
    table.rows.push_back({shown(describe(finding.outcome).label), shown(finding.cause),
                          QString::number(finding.disturbances.size())});
  }
  report_.add(Report::Paragraph{shown(facts_.search->coverage())});
  if (table.rows.empty()) return;
  report_.add(table);
  const Finding& worst = facts_.search->found.front();
  addTimeline(
      std::make_shared<const Episode>(replayIntent(worst.scenario, catalogue_, worst.intent)));
}

}  // namespace idemsim

#include <ranges>

#include "simulation/kernel/words.h"
#include "simulation/odds/odds_words.h"
#include "simulation/odds/randomness.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/storage/metric_names.h"
#include "simulation/sweep/sweep_advice.h"
#include "simulation/sweep/sweep_panels.h"
#include "ui/charts/sweep_picture.h"
#include "ui/common/words.h"
#include "ui/report/decision.h"
#include "ui/report/review_sections.h"

namespace idemsim {
namespace {

Report::Bullets bulletsOf(const std::vector<Text>& lines) {
  Report::Bullets bullets;
  for (const Text& line : lines) bullets.items << shown(line);
  return bullets;
}

}  // namespace

void ReviewSections::addOdds() {
  if (facts_.odds == nullptr || !dependsOnSeed(facts_.scenario, catalogue_)) return;
  const Odds& odds = *facts_.odds;
  if (odds.ways.empty()) return;
  report_.add(Report::Heading{Ui::tr("The odds of each way to harm")});
  Report::Table ways{{Ui::tr("Harm"), Ui::tr("How it happens"), Ui::tr("How often")}};
  for (const OddsWay& way : odds.ways) {
    ways.rows.push_back({shown(describe(way.key.outcome).label),
                         shown(describeWay(way.key, catalogue_)), shown(describeOdd(way.odd))});
  }
  report_.add(ways);
  Report::Table effects{{Ui::tr("Effect"), Ui::tr("How often")}};
  for (const OddsLine& line : linesOf(odds, catalogue_)) {
    const std::optional<MetricSpec> metric = findMetric(catalogue_, line.metric);
    if (!metric || !line.metric.starts_with("effect_shares.")) continue;
    effects.rows.push_back(
        {shown(withGivenNames(*metric, facts_.scenario, catalogue_).label), shown(line.figure)});
  }
  if (!effects.rows.empty()) report_.add(effects);
  Report::Table stories{{Ui::tr("Harm"), Ui::tr("An example of its likeliest way")}};
  for (const auto& [harm, story] : facts_.stories | std::views::reverse)
    stories.rows.push_back({shown(describe(harm).label), shown(story)});
  report_.add(stories);
}

void ReviewSections::addSweeps() {
  for (const auto& tuning : facts_.sweeps) addSweep(tuning);
}

void ReviewSections::addSweep(const std::shared_ptr<const Tuning>& tuning) {
  std::vector<Text> keys;
  for (const Axis& axis : tuning->sweep.plan.axes) keys.push_back(Text::verbatim(axis.key));
  report_.add(Report::Heading{shown(Text::tr("The sweep of %1").arg(commaList(keys)))});
  for (const Advice& advice : adviceOn(*tuning, catalogue_)) {
    report_.add(Report::Paragraph{shown(advice.headline), true});
    if (!advice.reasons.empty()) report_.add(bulletsOf(advice.reasons));
  }
  for (const Text& warning : sweepWarnings(tuning->sweep, catalogue_)) {
    report_.add(Report::Paragraph{shown(Text::tr("Warning: %1").arg(warning))});
  }
  report_.add(Report::Figure{sweepPicture(tuning, catalogue_), Ui::tr("Sweep charts")});
  addSweepTable(tuning->sweep);
}

// A map has too many cells to list, and is shown by its picture.
void ReviewSections::addSweepTable(const SweepResult& sweep) {
  constexpr std::size_t kMostMetricColumns = 2;
  if (sweep.plan.axes.size() > 1) return;
  std::vector<MetricSpec> metrics = leadingMetrics(sweep, catalogue_);
  metrics.resize(std::min(metrics.size(), kMostMetricColumns));
  const Axis& axis = sweep.plan.axes.front();
  const bool hasGoals = !sweep.plan.goals.empty();
  Report::Table table{{shown(describeKey(catalogue_, axis.key))}};
  for (const MetricSpec& metric : metrics)
    table.header << shown(withGivenNames(metric, facts_.scenario, catalogue_).label);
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
  constexpr std::size_t kMostWaysToAHarm = 3;
  Report::Table table{{Ui::tr("Harm"), Ui::tr("Smallest examples"), Ui::tr("Ways")}, {}, 2};
  for (const Finding& finding : facts_.search->found) {
    const std::span<const Finding> ways = facts_.search->waysTo(finding.outcome);
    QStringList examples;
    for (const Finding& way : ways.first(std::min(ways.size(), kMostWaysToAHarm)))
      examples << shown(way.summary());
    table.rows.push_back({shown(describe(finding.outcome).label), examples.join('\n'),
                          QString::number(ways.size())});
  }
  report_.add(Report::Paragraph{shown(facts_.search->coverage())});
  if (table.rows.empty()) return;
  report_.add(table);
  const Finding& worst = facts_.search->found.front();
  addTimeline(
      std::make_shared<const Episode>(replayIntent(worst.scenario, catalogue_, worst.intent)));
}

void ReviewSections::addRepairs() {
  for (const Outcome harm : facts_.toRepair) {
    const auto found = facts_.repairs.find(harm);
    if (found == facts_.repairs.end() || found->second.empty()) continue;
    report_.add(Report::Heading{shown(Text::tr("Every repair of %1").arg(describe(harm).label))});
    for (const Repair& repair : found->second) {
      QStringList options;
      for (const std::string& assignment : repair.change.assignments)
        options << qString("--set " + shellWord(assignment));
      report_.add(Report::Paragraph{shown(repair.change.label), true});
      report_.add(Report::Paragraph{shown(resultOf(repair))});
      report_.add(Report::Code{options.join('\n')});
    }
  }
}

}  // namespace idemsim

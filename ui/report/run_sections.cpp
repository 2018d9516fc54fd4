#include <ranges>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/changes.h"
#include "simulation/storage/kept_metrics.h"
#include "simulation/story/story.h"
#include "ui/charts/bar_chart.h"
#include "ui/common/words.h"
#include "ui/report/review_sections.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {
namespace {

QString countText(const Tally& tally) { return qString(groupedDigits(tally.count)); }

// "Lost (2), Blocked (14)": the worst first.
QString harmsIn(const Metrics& metrics) {
  std::vector<Text> harms;
  for (const Outcome outcome : kOutcomes | std::views::reverse) {
    const std::int64_t count = metrics.outcomes[outcome].count;
    if (isHarm(outcome) && count > 0)
      harms.push_back(Text::tr("%1 (%2)").arg(describe(outcome).label).arg(groupedDigits(count)));
  }
  return harms.empty() ? Ui::tr("none seen") : shown(commaList(harms));
}

// "email: duplicated (2), ship: missing (1)", or nothing.
QString harmedEffectsIn(const Legend& legend, const Metrics& metrics) {
  std::vector<Text> harms;
  for (const Bar& bar : harmedEffectBars(legend, metrics))
    harms.push_back(Text::tr("%1 (%2)").arg(bar.label.toStdString()).arg(groupedDigits(bar.count)));
  return shown(commaList(harms));
}

}  // namespace

void ReviewSections::addComparison() {
  if (!facts_.before || !facts_.beforeMetrics) return;
  report_.add(Report::Heading{Ui::tr("Before and after")});
  QStringList changes;
  for (const SettingChange& change : changesBetween(*facts_.before, facts_.scenario, catalogue_))
    changes << shown(change.describe());
  report_.add(
      Report::Bullets{changes.isEmpty() ? QStringList{Ui::tr("No setting differs.")} : changes});
  Report::Table table{
      {Ui::tr("Metric"), Ui::tr("Before"), Ui::tr("After"), Ui::tr("Change")}, {}, 1};
  for (const MetricLine& line :
       beforeAndAfter(sideOf(*facts_.before, *facts_.beforeMetrics, catalogue_),
                      sideOf(facts_.scenario, metrics_, catalogue_))) {
    table.rows.push_back(
        {shown(line.label), shown(line.figures[0]), shown(line.figures[1]), qString(line.change)});
  }
  report_.add(table);
  report_.add(
      Report::Paragraph{Ui::tr("The rest of this report is about the design after the change.")});
}

void ReviewSections::addOutcomes() {
  report_.add(Report::Heading{Ui::tr("Outcomes of one run")});
  Report::Table table{
      {Ui::tr("Outcome"), Ui::tr("Meaning"), Ui::tr("Intents"), Ui::tr("Share")}, {}, 2};
  for (const Outcome outcome : kOutcomes) {
    const Tally& tally = metrics_.outcomes[outcome];
    const double share = static_cast<double>(tally.count) / static_cast<double>(metrics_.intents);
    table.rows.push_back({shown(describe(outcome).label), shown(describe(outcome).meaning),
                          countText(tally), qString(formatMetric(MetricUnit::share, share))});
  }
  report_.add(table);
  report_.add(Report::Paragraph{Ui::tr(
      "These are the counts of one run. A zero shows only that it did not happen in this run.")});
  for (const Problem& unfired : facts_.record->unfiredFaults)
    report_.add(Report::Paragraph{shown(unfired.located()), true});
  addEffects();
  addCosts();
}

void ReviewSections::addEffects() {
  if (!legend_.tellsEffectsApart()) return;
  constexpr auto kColumns = enumeratorsThrough<Doneness::missing>();
  Report::Table table{{Ui::tr("Effect")}, {}, 1};
  for (const Doneness doneness : kColumns) table.header << shown(describe(doneness).label);
  for (const EffectId effect : legend_.effectsInOrder) {
    QStringList& cells = table.rows.emplace_back(QStringList{shown(legend_.effects[effect].label)});
    for (const Doneness doneness : kColumns) cells << countText(metrics_.effect(effect, doneness));
  }
  report_.add(table);
}

void ReviewSections::addCosts() {
  Report::Table table{{Ui::tr("Counts and costs"), Ui::tr("In this run")}, {}, 1};
  for (const MetricLine& line : sideBySide({sideOf(facts_.scenario, metrics_, catalogue_)})) {
    const bool isCost = line.path.starts_with("counts.") || line.path.starts_with("cache.") ||
                        line.path.starts_with("answer_ms.");
    if (isCost) table.rows.push_back({shown(line.label), shown(line.figures[0])});
  }
  report_.add(table);
}

void ReviewSections::addLayers() {
  if (metrics_.intents > 1 && !metrics_.harms.empty()) {
    report_.add(Report::Heading{Ui::tr("Harm by cause")});
    Report::Table harms{{Ui::tr("Outcome"), Ui::tr("Cause"), Ui::tr("Intents")}, {}, 2};
    for (const HarmTally& each : metrics_.harms)
      harms.rows.push_back(
          {shown(describe(each.outcome).label), shown(each.cause->label), countText(each.tally)});
    report_.add(harms);
  }
  report_.add(Report::Heading{Ui::tr("Layers")});
  Report::Table verdicts{{Ui::tr("Layer")}, {}, 1};
  for (const Verdict verdict : kVerdicts) verdicts.header << shown(describe(verdict).label);
  Report::Table causes{
      {Ui::tr("Layer"), Ui::tr("Mistake"), Ui::tr("Cause"), Ui::tr("Times")}, {}, 3};
  for (const LayerId layer : legend_.layersInOrder) {
    const QString label = shown(legend_.layers[layer].label);
    QStringList& cells = verdicts.rows.emplace_back(QStringList{label});
    for (const Verdict verdict : kVerdicts)
      cells << countText(metrics_.layer(layer).verdicts[verdict]);
    for (const CauseTally& each : metrics_.layer(layer).causes) {
      causes.rows.push_back({label, shown(describe(each.verdict).label), shown(each.cause->label),
                             countText(each.tally)});
    }
  }
  if (verdicts.rows.empty()) {
    report_.add(Report::Paragraph{Ui::tr("No defence is switched on.")});
    return;
  }
  if (metrics_.intents > 1) {
    report_.add(Report::Figure{layersPicture(legend_, metrics_, kFigureWidth), Ui::tr("Layers")});
  }
  report_.add(verdicts);
  if (!causes.rows.empty()) report_.add(causes);
  addRemovals();
}

void ReviewSections::addRemovals() {
  report_.add(
      Report::Paragraph{Ui::tr("The first layer takes the credit for what it catches, so each is "
                               "also judged by the same run without it.")});
  Report::Table table{{Ui::tr("Design"), Ui::tr("Harm")}};
  if (legend_.tellsEffectsApart()) table.header << Ui::tr("Effects");
  const auto addRow = [&](const QString& design, const std::optional<Metrics>& run) {
    const QStringList cells{design, run ? harmsIn(*run) : Ui::tr("The run passed a limit."),
                            run ? harmedEffectsIn(legend_, *run) : QString()};
    table.rows.push_back(cells.first(table.header.size()));
  };
  addRow(Ui::tr("As it is"), metrics_);
  for (const Removal& removal : facts_.removals)
    addRow(shown(Text::tr("Without %1").arg(legend_.layers[removal.layer].noun)), removal.metrics);
  report_.add(table);
}

void ReviewSections::addWorstTimeline() {
  report_.add(Report::Heading{
      Ui::tr("The worst timeline: intent %1").arg(indexOf(facts_.worst->summary.id))});
  addTimeline(facts_.worst);
}

void ReviewSections::addTimeline(const std::shared_ptr<const Episode>& episode) {
  const Story story = tellStory(*episode);
  const Text verdict =
      Text::tr("%1. %2").arg(describe(story.outcome).label).arg(factsOf(story, *episode->legend));
  report_.add(Report::Paragraph{shown(verdict), true});
  report_.add(Report::Paragraph{shown(story.why)});
  report_.add(
      Report::Figure{episodePicture(episode, Caption::none, kFigureWidth), Ui::tr("Timeline")});
}

}  // namespace idemsim

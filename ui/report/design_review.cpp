#include "ui/report/design_review.h"

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/version.h"
#include "simulation/scenario/changes.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/writer.h"
#include "simulation/scoring/goals.h"
#include "simulation/sweep/sweep_advice.h"
#include "ui/common/words.h"
#include "ui/report/review_sections.h"

namespace idemsim {
namespace {

Report::Bullets inBrief(const ReviewFacts& facts, const Catalogue& catalogue) {
  const Metrics& metrics = facts.record->metrics;
  QStringList lines{Ui::tr("Intents in this run: %1. Harm: %2.")
                        .arg(qString(groupedDigits(metrics.intents)), harmsIn(metrics))};
  const std::vector<GoalResult> goals = judgeGoals(facts.scenario.goals, metrics, catalogue);
  if (!goals.empty()) {
    lines << Ui::tr("Goals met in this run: %1 of %2.")
                 .arg(std::ranges::count(goals, true, &GoalResult::met))
                 .arg(goals.size());
  }
  if (const QString harmed = harmedEffectsIn(*facts.record->legend, metrics); !harmed.isEmpty())
    lines << Ui::tr("Effects that went wrong: %1.").arg(harmed);
  if (facts.tuning != nullptr) {
    for (const Advice& advice : adviceOn(*facts.tuning, catalogue)) lines << shown(advice.headline);
  }
  if (facts.search != nullptr && facts.search->found.empty()) {
    lines << shown(facts.search->coverage());
  } else if (facts.search != nullptr) {
    lines << Ui::tr("The worst that search found: %1.")
                 .arg(shown(facts.search->found.front().title()));
  }
  return {lines};
}

}  // namespace

void ReviewSections::addHandlers() {
  report_.add(Report::Heading{Ui::tr("What the handlers do")});
  QStringList lines;
  for (const CodeLine& line : legend_.listing)
    lines << QString(qsizetype{2} * line.depth, ' ') + qString(line.text);
  report_.add(Report::Code{lines.join('\n')});
}

void ReviewSections::addSettings() {
  report_.add(Report::Heading{Ui::tr("Settings that differ from the defaults")});
  Report::Table table{{Ui::tr("Setting"), Ui::tr("Key"), Ui::tr("Value"), Ui::tr("Default")}};
  for (const SettingChange& change : changesBetween({}, facts_.scenario, catalogue_)) {
    table.rows.push_back(
        {shown(change.label), qString(change.key), shown(change.after), shown(change.before)});
  }
  if (table.rows.empty()) {
    report_.add(Report::Paragraph{Ui::tr("No setting differs.")});
  } else {
    report_.add(table);
  }
}

void ReviewSections::addLimits() {
  report_.add(Report::Heading{Ui::tr("What is not modelled")});
  report_.add(Report::Bullets{
      {Ui::tr("A chain of services: whatever comes next is an outside effect."),
       Ui::tr("Cancelling and deleting: an effect that is done stays done."),
       Ui::tr("Clock skew: a TTL means the same everywhere."),
       Ui::tr("Sagas: nothing compensates for a half-done intent."),
       Ui::tr("CPU cost: round trips are counted, but throughput is not."),
       Ui::tr("Correlated chance: losses and delays are independent, apart from scripted "
              "incidents.")}});
}

void ReviewSections::addReproduction() {
  report_.add(Report::Heading{Ui::tr("To reproduce this")});
  const auto addFile = [&](const QString& name, const Scenario& scenario) {
    report_.add(Report::Paragraph{Ui::tr("Save this as %1:").arg(name)});
    report_.add(Report::Code{qString(writeScenario(scenario, catalogue_))});
  };
  if (facts_.before) addFile("before.toml", *facts_.before);
  addFile("scenario.toml", facts_.scenario);
  QString commands =
      facts_.before ? "idemsim compare before.toml scenario.toml" : "idemsim run scenario.toml";
  commands += QString(" --out report.html\nidemsim explain scenario.toml --intent %1\n")
                  .arg(indexOf(facts_.worst->summary.id));
  if (facts_.tuning != nullptr) commands += "idemsim sweep scenario.toml\n";
  if (const auto& search = facts_.search) {
    commands += QString("idemsim search scenario.toml --faults %1").arg(search->faults);
    if (!search->exhausted()) commands += QString(" --max-runs %1").arg(search->runs);
  }
  report_.add(Report::Paragraph{Ui::tr("Then, with idemsim %1:").arg(qString(programVersion()))});
  report_.add(Report::Code{commands});
}

Report designReview(const ReviewFacts& facts, const Catalogue& catalogue) {
  const Scenario& scenario = facts.scenario;
  const QString title = shownTitle(scenario[settings::kTitle]).simplified();
  Report report{
      title.isEmpty() ? Ui::tr("Design review") : title,
      Ui::tr("idemsim %1, seed %2").arg(qString(programVersion())).arg(scenario[settings::kSeed])};
  for (const QString& notes :
       shownTitle(scenario[settings::kNotes]).split("\n\n", Qt::SkipEmptyParts)) {
    report.add(Report::Paragraph{notes});
  }
  report.add(inBrief(facts, catalogue.of(scenario)));
  ReviewSections sections(report, facts, catalogue);
  sections.addComparison();
  sections.addHandlers();
  sections.addSettings();
  sections.addOutcomes();
  sections.addLayers();
  sections.addSweep();
  sections.addSearch();
  sections.addWorstTimeline();
  sections.addLimits();
  sections.addReproduction();
  return report;
}

}  // namespace idemsim

#include "ui/report/design_review.h"

#include <fmt/format.h>

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/version.h"
#include "simulation/kernel/words.h"
#include "simulation/odds/randomness.h"
#include "simulation/scenario/changes.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"
#include "simulation/scenario/writer.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"
#include "ui/map/map_picture.h"
#include "ui/report/decision.h"
#include "ui/report/review_sections.h"

namespace idemsim {
namespace {

// Whether the results depend on it.
bool bearsOnResults(const SettingSpec& setting, const Scenario& scenario, const Legend& legend) {
  const auto isIn = [&](std::string_view table) {
    return setting.key.starts_with(std::string(table) + '.');
  };
  if (isIn(settings::sweep::kSection) || isIn(kNamesTable)) return false;
  if (&setting == &settings::kTitle || &setting == &settings::kNotes) return false;
  if (!scenario.values.isDefault(setting)) return true;
  if (isIn("cache")) return legend.keepsKeysIn(StoreId::cache);
  if (setting.isCode) return false;
  if (&setting == &settings::traffic::kNeedsWrite) return legend.codeLayer.has_value();
  if (isIn("outbox") || isIn("consumer")) return scenario.isOn(settings::broker::kPart);
  return !isIn("limits") && setting.type != ValueType::text && setting.type != ValueType::names;
}

QString sweepCommand(const SweepPlan& plan, const Scenario& scenario) {
  std::string command = "idemsim sweep scenario.toml";
  using namespace settings::sweep;
  if (plan.base[kVary] == scenario[kVary] && plan.base[kAgainst] == scenario[kAgainst])
    return qString(command);
  for (const std::string& axis : {plan.base[kVary], plan.base[kAgainst]}) {
    if (!axis.empty()) command += " --vary " + shellWord(axis);
  }
  return qString(fmt::format("{} --runs {}", command, plan.runs));
}

QString searchCommand(const SearchResult& search) {
  std::string command = fmt::format("idemsim search scenario.toml --faults {}", search.faults);
  if (!search.exhausted()) command += fmt::format(" --max-runs {}", search.runs);
  if (search.horizon != Duration::forever())
    command += " --horizon " + formatDuration(search.horizon);
  std::string kinds;
  for (const DisturbanceKind kind : kDisturbanceKinds) {
    if (search.kindsAsked.contains(kind))
      kinds += (kinds.empty() ? " --kinds " : ",") + std::string(describe(kind).name);
  }
  return qString(command + kinds);
}

}  // namespace

void ReviewSections::addHandlers() {
  report_.add(Report::Heading{Ui::tr("What the handlers do")});
  QStringList lines;
  for (const CodeLine& line : legend_.listing) lines << qString(line.shown());
  report_.add(Report::Paragraph{shown(partsOfDesign(facts_.scenario, catalogue_))});
  report_.add(Report::Code{lines.join('\n')});
}

void ReviewSections::addSettings() {
  const Scenario& scenario = facts_.scenario;
  report_.add(Report::Heading{Ui::tr("Every setting that matters")});
  report_.add(Report::Paragraph{
      Ui::tr("Those in bold differ from the default. The others are assumptions too.")});
  Report::Table table{{Ui::tr("Setting"), Ui::tr("Key"), Ui::tr("Value"), Ui::tr("Default")}};
  const auto addRow = [&](const std::string& key, const SettingSpec& setting, const Fields& of) {
    const bool isDefault = of.isDefault(setting);
    table.rows.push_back({shown(describeKey(catalogue_, key)), qString(key),
                          shown(describeValue(setting, of.valueOf(setting))),
                          isDefault ? "" : shown(describeValue(setting, of.defaultOf(setting)))});
    table.emphasis.push_back(isDefault ? QColor() : theme(Shade::light).ink);
  };
  for (const SettingSpec* setting : settingsInUse(scenario, catalogue_)) {
    if (bearsOnResults(*setting, scenario, legend_))
      addRow(std::string(setting->key), *setting, scenario.values);
  }
  for (const ListKind list : kListKinds) {
    const Section& section = catalogue_.section(list);
    std::size_t number = 0;
    for (const Fields& entry : scenario.lists[list]) {
      const std::string key = fmt::format("{}.{}", section.name, ++number);
      table.rows.push_back(
          {shown(section.label), qString(key), shown(describeEntry(list, entry, catalogue_)), ""});
      table.emphasis.push_back(theme(Shade::light).ink);
      if (list == ListKind::incident) addRow(key + ".every", settings::incident::kEvery, entry);
    }
  }
  report_.add(table);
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
  for (const auto& tuning : facts_.sweeps)
    commands += sweepCommand(tuning->sweep.plan, facts_.scenario) + '\n';
  if (facts_.search != nullptr) commands += searchCommand(*facts_.search);
  report_.add(Report::Paragraph{Ui::tr("Then, with idemsim %1:").arg(qString(programVersion()))});
  report_.add(Report::Code{commands});
}

Report designReview(const ReviewFacts& facts, const Catalogue& catalogue) {
  Report report = decisionOn(facts);
  report.front.insert(report.front.begin(),
                      Report::Figure{mapPicture(*facts.record, Caption::none),
                                     Ui::tr("The system, and what each layer did in one run")});
  ReviewSections sections(report, facts, catalogue);
  sections.addComparison();
  sections.addHandlers();
  sections.addOdds();
  sections.addSweeps();
  sections.addSearch();
  sections.addRepairs();
  sections.addOutcomes();
  sections.addLayers();
  sections.addWorstTimeline();
  sections.addSettings();
  sections.addLimits();
  sections.addReproduction();
  return report;
}

}  // namespace idemsim

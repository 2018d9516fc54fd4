#include "simulation/scenario/validation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

Text faultConflict(const Fields& fault, const Catalogue& catalogue) {
  const FaultKind kind = fault[settings::fault::kKind];
  const std::string name = fault[settings::fault::kPoint];
  const std::optional<PointId> point = catalogue.pointNamed(name);
  if (point && canStrike(kind, catalogue.point(*point).kind)) return {};

  std::vector<std::string> valid;
  for (const PointSpec& each : catalogue.points()) {
    if (canStrike(kind, each.kind)) valid.emplace_back(each.name);
  }
  if (!point) return unknownName(name, valid);
  return sentences({Text::tr(R"(A "%1" fault cannot strike at "%2".)")
                        .arg(settings::fault::kKind.choices[indexOf(kind)].name)
                        .arg(name),
                    Text::tr("Expected one of: %1.").arg(fmt::to_string(fmt::join(valid, ", ")))});
}

void addEntryOversights(const Scenario& scenario, const Section& section, ListKind list,
                        std::vector<Problem>& found) {
  const std::vector<Fields>& entries = scenario.lists[list];
  for (std::size_t i = 0; i < entries.size(); ++i) {
    for (const SettingSpec* setting : section.settings) {
      const bool isLength = setting->type == ValueType::duration && setting->name() != "at";
      if (!isLength) continue;
      const bool zero = entries[i].isDefault(*setting);
      const bool copyAtOnce =
          list == ListKind::fault && (entries[i][settings::fault::kKind] == FaultKind::duplicate);
      if (!appliesTo(*setting, entries[i])) {
        if (!zero) found.push_back({Text::tr("This kind ignores it."), entryKey(*setting, i)});
      } else if (zero && !copyAtOnce) {
        found.push_back({Text::tr("It is 0, so this takes no time."), entryKey(*setting, i)});
      }
    }
  }
}

}  // namespace

std::string entryKey(const SettingSpec& setting, std::size_t index) {
  return fmt::format("{}.{}.{}", setting.key.substr(0, setting.key.find('.')), index + 1,
                     setting.name());
}

bool appliesTo(const SettingSpec& setting, const Fields& entry) {
  if (&setting == &settings::fault::kFor) return takesTime(entry[settings::fault::kKind]);
  const IncidentKind kind = entry[settings::incident::kKind];
  if (&setting == &settings::incident::kLoseLast) return kind == IncidentKind::cache_failover;
  return &setting != &settings::incident::kFor || kind == IncidentKind::cache_down ||
         kind == IncidentKind::database_stall || kind == IncidentKind::network_down;
}

std::vector<Problem> conflictsIn(const Scenario& scenario, const Catalogue& catalogue) {
  std::vector<Problem> found;
  for (const LayerId layer : catalogue.layers()) {
    const DefenceSpec& spec = catalogue.defence(layer);
    if (!scenario.isOn(spec.name) || spec.unmetNeed == nullptr) continue;
    const Text need = spec.unmetNeed(scenario);
    if (!need.empty()) found.push_back({need, std::string(spec.name)});
  }
  for (std::size_t i = 0; i < scenario.faults().size(); ++i) {
    const Text conflict = faultConflict(scenario.faults()[i], catalogue);
    if (!conflict.empty()) found.push_back({conflict, entryKey(settings::fault::kPoint, i)});
  }
  return found;
}

std::vector<Problem> oversightsIn(const Scenario& scenario, const Catalogue& catalogue) {
  std::vector<Problem> found;
  if (!scenario.intents().empty() && !scenario.values.isDefault(settings::traffic::kIntents)) {
    found.push_back({Text::tr("Scripted intents take the place of generated ones."),
                     std::string(settings::traffic::kIntents.key)});
  }
  for (const LayerId layer : catalogue.layers()) {
    const DefenceSpec& spec = catalogue.defence(layer);
    if (spec.forPeopleOnly && scenario.isOn(spec.name) &&
        scenario.isOn(settings::scheduler::kPart)) {
      found.push_back(
          {Text::tr("It does not apply to a scheduler's jobs."), std::string(spec.name)});
    }
  }
  for (std::size_t i = 0;
       scenario.isOn(settings::scheduler::kPart) && i < scenario.intents().size(); ++i) {
    if (!scenario.intents()[i].isDefault(settings::intent::kToken))
      found.push_back({Text::tr("It does not apply to a scheduler's jobs."),
                       entryKey(settings::intent::kToken, i)});
  }
  for (const ListKind list : {ListKind::fault, ListKind::incident}) {
    addEntryOversights(scenario, catalogue.section(list), list, found);
  }
  return found;
}

}  // namespace idemsim

#include "simulation/scenario/validation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "simulation/kernel/words.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/luck_format.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/system_checks.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

Text faultConflict(const Fields& fault, const std::vector<PointSpec>& points) {
  const FaultKind kind = fault[settings::fault::kKind];
  const std::string name = fault[settings::fault::kPoint];
  const auto point = std::ranges::find(points, name, &PointSpec::name);
  if (point != points.end() && canStrike(kind, point->kind)) return {};

  std::vector<std::string> valid;
  for (const PointSpec& each : points) {
    if (canStrike(kind, each.kind)) valid.emplace_back(each.name);
  }
  if (point == points.end()) return unknownName(name, valid);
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
      const bool isLength = setting->name() == "for" || setting == &settings::incident::kLoseLast;
      const bool zero = entries[i].isDefault(*setting);
      const bool copyAtOnce =
          list == ListKind::fault && (entries[i][settings::fault::kKind] == FaultKind::duplicate);
      if (!appliesTo(*setting, entries[i])) {
        if (!zero) found.push_back({Text::tr("This kind ignores it."), entryKey(*setting, i)});
      } else if (isLength && zero && !copyAtOnce) {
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
  if (&setting == &settings::incident::kNode) return kind == IncidentKind::kill;
  if (&setting == &settings::incident::kLoseLast) return kind == IncidentKind::cache_failover;
  return &setting != &settings::incident::kFor || kind == IncidentKind::cache_down ||
         kind == IncidentKind::database_stall || kind == IncidentKind::network_down;
}

std::vector<Problem> conflictsIn(const Scenario& scenario, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(scenario);
  std::vector<Problem> found = conflictsInCode(scenario, whole);
  if (found.empty()) found = conflictsInSystem(scenario, whole);
  const std::int64_t nodes = scenario[settings::service::kNodes];
  for (std::size_t i = 0; i < scenario.incidents().size(); ++i) {
    const Fields& incident = scenario.incidents()[i];
    if (appliesTo(settings::incident::kNode, incident) &&
        incident[settings::incident::kNode] > nodes)
      found.push_back({Text::tr("There is no such node: service.nodes is %1.").arg(nodes),
                       entryKey(settings::incident::kNode, i)});
  }
  const std::vector<PointSpec> points = pointsOf(scenario, whole);
  for (std::size_t i = 0; i < scenario.faults().size(); ++i) {
    const Text conflict = faultConflict(scenario.faults()[i], points);
    if (!conflict.empty()) found.push_back({conflict, entryKey(settings::fault::kPoint, i)});
  }
  for (const TypedDraw& draw : parseLuck(scenario[settings::traffic::kLuck])) {
    if (!draw.point.empty() && !whole.pointNamed(draw.point))
      found.push_back({Text::tr(R"("%1" is no step of this system.)").arg(excerpt(draw.point)),
                       std::string(settings::traffic::kLuck.key)});
  }
  return found;
}

std::vector<Problem> oversightsIn(const Scenario& scenario, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(scenario);
  std::vector<Problem> found = oversightsInSystem(scenario, whole);
  if (!scenario.intents().empty() && !scenario.values.isDefault(settings::traffic::kIntents)) {
    found.push_back({Text::tr("Scripted intents take the place of generated ones."),
                     std::string(settings::traffic::kIntents.key)});
  }
  for (const LayerId layer : whole.layers()) {
    const DefenceSpec& spec = whole.defence(layer);
    if (spec.forPeopleOnly && scenario.isOn(spec.table()) &&
        scenario.isOn(settings::scheduler::kPart)) {
      found.push_back(
          {Text::tr("It does not apply to a scheduler's jobs."), std::string(spec.table())});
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

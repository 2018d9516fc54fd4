#include "simulation/scenario/changes.h"

#include <fmt/format.h>

#include <algorithm>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"
#include "simulation/trace/legend.h"

namespace idemsim {
namespace {

void addListChanges(const Section& section, ListKind list, const Scenario& before,
                    const Scenario& after, const Catalogue& catalogue,
                    std::vector<SettingChange>& changes) {
  const std::vector<Fields>& old = before.lists[list];
  const std::vector<Fields>& now = after.lists[list];
  const auto text = [&](const Scenario& of, std::size_t index) {
    const std::vector<Fields>& entries = of.lists[list];
    return index < entries.size() ? describeEntry(list, entries[index], catalogue.of(of))
                                  : Text::tr("none");
  };
  for (std::size_t i = 0; i < std::max(old.size(), now.size()); ++i) {
    const bool alike = i < old.size() && i < now.size() &&
                       std::ranges::all_of(section.settings, [&](const SettingSpec* setting) {
                         return old[i].valueOf(*setting) == now[i].valueOf(*setting);
                       });
    if (!alike)
      changes.push_back({fmt::format("{}.{}", section.name, i + 1), section.label, text(before, i),
                         text(after, i)});
  }
}

}  // namespace

Text SettingChange::describe() const {
  return Text::tr("%1 %2 → %3").arg(label).arg(before).arg(after);
}

std::vector<SettingChange> changesBetween(const Scenario& before, const Scenario& after,
                                          const Catalogue& catalogue) {
  std::vector<SettingChange> changes;
  const Catalogue& whole = catalogue.of(after);
  for (const OwnLayer& layer : before.ownLayers) {
    const std::string table = fmt::format("{}.{}", kLayerTables, layer.name);
    const Section* now = whole.section(table);
    if (!before.isOn(table) || (now != nullptr && now->kind == layer.kind)) continue;
    changes.push_back({table + ".kind", Text::verbatim(layer.name), Text::verbatim(layer.kind),
                       now == nullptr ? Text::tr("none") : Text::verbatim(now->kind)});
  }
  for (const Section& section : whole.sections()) {
    if (section.list) {
      addListChanges(section, *section.list, before, after, catalogue, changes);
      continue;
    }
    const bool wasOn = before.isOn(section.name);
    const bool isOn = after.isOn(section.name);
    if (wasOn != isOn)
      changes.push_back({fmt::format("{}.enabled", section.name), section.label,
                         describeValue(enabledSetting(), wasOn),
                         describeValue(enabledSetting(), isOn)});
    if (section.optional && !isOn) continue;
    for (const SettingSpec* setting : section.settings) {
      const Value& old = before.values.valueOf(*setting);
      const Value& now = after.values.valueOf(*setting);
      const bool follows = setting->initialFrom != nullptr && !before.values.isGiven(*setting) &&
                           !after.values.isGiven(*setting);
      const bool isWords =
          setting->type == ValueType::text && !setting->isCode && section.name != kParamTable;
      if (old == now || follows || isWords) continue;
      changes.push_back({std::string(setting->key), describeKey(whole, setting->key),
                         describeValue(*setting, old), describeValue(*setting, now)});
      if (setting->isCode && !before.values.isDefault(*setting) &&
          !after.values.isDefault(*setting))
        changes.back().after = Text::tr("%1, edited").arg(changes.back().after);
    }
  }
  return changes;
}

Text incidentName(const Fields& incident) {
  using namespace settings::incident;
  const std::optional<std::int64_t> node = incident[kNode];
  if (node && incident[kKind] == IncidentKind::kill) return Text::tr("Node %1 killed").arg(*node);
  return describeValue(kKind, incident.valueOf(kKind));
}

Text describeEntry(ListKind list, const Fields& entry, const Catalogue& catalogue) {
  std::vector<Text> parts;
  if (list == ListKind::fault) {
    const std::optional<PointId> point = catalogue.pointNamed(entry[settings::fault::kPoint]);
    parts.push_back(point ? faultName(entry[settings::fault::kKind], catalogue.point(*point),
                                      entry[settings::fault::kFor])
                          : Text::verbatim(entry[settings::fault::kPoint]));
    const std::optional<std::int64_t> nth = entry[settings::fault::kNth];
    if (nth != 1)
      parts.push_back(nth ? Text::tr("occurrence %1").arg(*nth) : Text::tr("every time"));
    if (entry[settings::fault::kIntent] != 1)
      parts.push_back(Text::tr("intent %1").arg(entry[settings::fault::kIntent]));
    return commaList(parts);
  }
  if (list == ListKind::incident) {
    const Duration length = entry[settings::incident::kFor] + entry[settings::incident::kLoseLast];
    const Text pattern = length.isZero() ? Text::tr("%1 at %2") : Text::tr("%1 at %2 (%3)");
    return pattern.arg(incidentName(entry))
        .arg(roundedDuration(entry[settings::incident::kAt], 4))
        .arg(roundedDuration(length));
  }
  parts.push_back(Text::tr("At %1").arg(roundedDuration(entry[settings::intent::kAt], 4)));
  for (const SettingSpec* setting : catalogue.section(list).settings) {
    if (setting == &settings::intent::kAt || entry.isDefault(*setting)) continue;
    parts.push_back(Text::tr("%1: %2")
                        .arg(setting->label)
                        .arg(describeValue(*setting, entry.valueOf(*setting))));
  }
  return commaList(parts);
}

}  // namespace idemsim

#include "simulation/scenario/overrides.h"

#include <algorithm>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/delay_format.h"
#include "simulation/scenario/goal_format.h"
#include "simulation/scenario/luck_format.h"
#include "simulation/scenario/metric_table.h"
#include "simulation/scenario/own_parts.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

std::vector<std::string> everyKey(const Catalogue& catalogue) {
  std::vector<std::string> keys;
  for (const Section& section : catalogue.sections()) {
    const std::string table(section.name);
    if (section.optional) keys.push_back(table + ".enabled");
    for (const SettingSpec* setting : section.settings) {
      keys.push_back(section.list ? table + ".1." + std::string(setting->name())
                                  : std::string(setting->key));
    }
  }
  return keys;
}

// A copy; of nothing, for the entry past a list's last.
Fields fieldsAt(const Scenario& scenario, const SettingAddress& address) {
  if (!address.section->list) return scenario.values;
  const std::vector<Fields>& entries = scenario.lists[*address.section->list];
  if (address.entry > entries.size()) {
    throw BadInput(Text::tr("Expected a number from 1 to %1 after \"%2\".")
                       .arg(entries.size() + 1)
                       .arg(address.section->name));
  }
  return address.entry == entries.size() ? Fields() : entries[address.entry];
}

void putFields(Scenario& scenario, const SettingAddress& address, Fields fields) {
  if (!address.section->list) {
    scenario.values = std::move(fields);
    return;
  }
  std::vector<Fields>& entries = scenario.lists[*address.section->list];
  if (address.entry == entries.size()) entries.emplace_back();
  entries[address.entry] = std::move(fields);
}

RawTable withDelayPart(const Delay& delay, const std::string& part, std::string_view typed) {
  if (delay.shape == Delay::Shape::fixed) {
    throw BadInput(
        Text::tr(R"(This delay is fixed, so it has no "%1". Give it whole, as in { dist )"
                 R"(= "lognormal", p50 = "80ms", p99 = "900ms" }.)")
            .arg(part));
  }
  RawTable table = delayTable(delay);
  std::erase_if(table, [&](const auto& entry) { return entry.first == part; });
  table.emplace_back(part, trimmed(typed));
  return table;
}

void overrideGoal(Scenario& scenario, const Catalogue& catalogue, const GoalTable& table,
                  const std::string& path, std::string_view typed) {
  const bool oneSide =
      !findMetric(catalogue, path) && (path.ends_with(".min") || path.ends_with(".max"));
  if (!oneSide) {
    putGoal(scenario, parseGoal(catalogue, path, rawFromTyped(typed), table), table);
    return;
  }
  const std::string metric = path.substr(0, path.rfind('.'));
  RawTable sides;
  for (const Goal& goal : scenario.*table.lines) {
    if (goal.metric == metric && goal.min) sides.emplace_back("min", formatNumber(*goal.min));
    if (goal.metric == metric && goal.max) sides.emplace_back("max", formatNumber(*goal.max));
  }
  sides.emplace_back(path.substr(metric.size() + 1), trimmed(typed));
  putGoal(scenario, parseGoal(catalogue, metric, sides, table), table);
}

void overrideSetting(Scenario& scenario, const SettingAddress& address, std::string_view typed) {
  if (address.setting == nullptr) {
    scenario.switchPart(address.section->name, std::get<bool>(parseValue(enabledSetting(), typed)));
    return;
  }
  const SettingSpec& setting = *address.setting;
  Fields fields = fieldsAt(scenario, address);
  if (!address.delayPart.empty()) {
    const Delay delay = std::get<Delay>(fields.valueOf(setting));
    store(fields, setting, withDelayPart(delay, address.delayPart, typed));
  } else if (setting.type == ValueType::text && &setting != &settings::fault::kPoint) {
    store(fields, setting, std::string(typed));
  } else {
    store(fields, setting, rawFromTyped(typed));
  }
  putFields(scenario, address, std::move(fields));
  if (address.section->optional) scenario.switchPart(address.section->name, true);
}

// "inbox" of "layer.inbox.kind"; empty for a key of another form.
std::string ownNameIn(std::string_view key, std::string_view tables, std::string_view setting) {
  const std::vector<std::string> parts = split(key, ".");
  return parts.size() == 3 && parts[0] == tables && parts[2] == setting ? parts[1] : "";
}

}  // namespace

const Setting<bool>& enabledSetting() {
  static const Setting<bool> kEnabled({.key = "enabled",
                                       .label = Text::tr("Enabled"),
                                       .help = Text::tr("Switched off, a part keeps its settings."),
                                       .initial = "true"});
  return kEnabled;
}

const SettingSpec& settingIn(const Section& section, std::string_view name) {
  std::vector<std::string> valid;
  const std::string wanted = canonicalName(name);
  for (const SettingSpec* setting : section.settings) {
    if (setting->isCalled(wanted)) return *setting;
    valid.emplace_back(setting->name());
  }
  if (section.optional) valid.emplace_back(enabledSetting().key);
  throw BadInput(unknownName(name, valid));
}

void store(Fields& fields, const SettingSpec& setting, const RawValue& raw) {
  Value value = parseRawValue(setting, raw);
  if (&setting == &settings::fault::kPoint) value = canonicalName(std::get<std::string>(value));
  if (&setting == &settings::traffic::kLuck) parseLuck(std::get<std::string>(value));
  fields.setValue(setting, std::move(value));
}

SettingAddress resolveKey(const Catalogue& catalogue, std::string_view key) {
  std::vector<std::string> parts = split(key, ".");
  std::ranges::transform(parts, parts.begin(), canonicalName);
  if (parts.size() == 1) parts.insert(parts.begin(), "");
  if (parts.size() > 2 && (parts[0] == kEffectTables || parts[0] == kLayerTables)) {
    parts[0] += "." + parts[1];
    if (catalogue.section(parts[0]) == nullptr) {
      throw BadInput(Text::tr("There is no [%1]. Set its \"%2\" first, which adds it.")
                         .arg(excerpt(parts[0]))
                         .arg(parts[0].starts_with(kLayerTables) ? "kind" : "at"));
    }
    parts.erase(parts.begin() + 1);
  }
  const auto unknown = [&] { return BadInput(unknownName(key, everyKey(catalogue))); };

  SettingAddress address{catalogue.section(parts[0])};
  if (address.section == nullptr) throw unknown();
  if (address.section->list) {
    if (parts.size() < 3 || parts[1].find_first_not_of("0123456789") != std::string::npos) {
      throw unknown();
    }
    address.entry = static_cast<std::size_t>(parseCount(parts[1])) - 1;
    parts.erase(parts.begin() + 1);
  }
  if (address.section->optional && parts.size() == 2 && parts[1] == enabledSetting().key) {
    return address;
  }
  const auto& settings = address.section->settings;
  const auto found = std::ranges::find_if(
      settings, [&](const SettingSpec* each) { return each->isCalled(parts[1]); });
  if (found == settings.end()) throw unknown();
  address.setting = *found;
  if (parts.size() > (address.setting->type == ValueType::delay ? 3 : 2)) throw unknown();
  if (parts.size() == 3) address.delayPart = parts[2];
  return address;
}

void applyOverride(Scenario& scenario, const Catalogue& catalogue, std::string_view key,
                   std::string_view typed) {
  try {
    const std::string name = canonicalName(key);
    const std::size_t dot = name.find('.');
    const GoalTable* goals =
        dot == std::string::npos ? nullptr : goalTableNamed(name.substr(0, dot));
    if (goals != nullptr) {
      overrideGoal(scenario, catalogue.of(scenario), *goals, name.substr(dot + 1), typed);
    } else if (const std::string layer = ownNameIn(name, kLayerTables, "kind"); !layer.empty()) {
      addOwnLayer(scenario, catalogue, layer, typed);
    } else if (const std::string effect = ownNameIn(name, kEffectTables, "at");
               !effect.empty() && std::ranges::count(scenario.ownEffects, effect) == 0) {
      parseValue(settings::effect::kAt, typed);  // A bad value must add nothing.
      addOwnEffect(scenario, catalogue, effect);
      overrideSetting(scenario, resolveKey(catalogue.of(scenario), key), typed);
    } else {
      overrideSetting(scenario, resolveKey(catalogue.of(scenario), key), typed);
    }
  } catch (const BadInput& bad) {
    throw BadInput(bad.problems().front().message, std::string(trimmed(key)));
  }
}

void applyAssignment(Scenario& scenario, const Catalogue& catalogue, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw BadInput(
        Text::tr("Expected KEY=VALUE, as in lock.ttl=5s, not \"%1\".").arg(excerpt(assignment)));
  }
  applyOverride(scenario, catalogue, assignment.substr(0, equals), assignment.substr(equals + 1));
}

std::string typedValue(const Scenario& scenario, const Catalogue& catalogue, std::string_view key) {
  const SettingAddress address = resolveKey(catalogue.of(scenario), key);
  if (address.setting == nullptr) return scenario.isOn(address.section->name) ? "true" : "false";
  const Value value = fieldsAt(scenario, address).valueOf(*address.setting);
  if (address.delayPart.empty()) return formatValue(*address.setting, value);
  const RawTable table = delayTable(std::get<Delay>(value));
  const auto part = std::ranges::find(table, address.delayPart, &RawTable::value_type::first);
  return part == table.end() ? std::string() : part->second;
}

Text describeKey(const Catalogue& catalogue, std::string_view key) {
  if (const std::string layer = ownNameIn(key, kLayerTables, "kind"); !layer.empty())
    return Text::tr("%1: %2").arg(layer).arg(Text::tr("Kind"));
  const SettingAddress address = resolveKey(catalogue, key);
  if (address.setting == nullptr) return address.section->label;
  Text table = address.section->label;
  if (address.section->list) table = Text::tr("%1 #%2").arg(table).arg(address.entry + 1);
  Text label = address.setting->label;
  if (!address.delayPart.empty()) label = Text::tr("%1 (%2)").arg(label).arg(address.delayPart);
  return address.section->name.empty() ? label : Text::tr("%1: %2").arg(table).arg(label);
}

}  // namespace idemsim

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/delay_format.h"
#include "simulation/scenario/outline.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "simulation/scenario/values.h"
#include "simulation/sweep/axis.h"
#include "simulation/sweep/axis_values.h"

namespace idemsim {
namespace {

std::string commaJoined(const std::vector<std::string>& values) {
  return fmt::to_string(fmt::join(values, ","));
}

bool isWorthSweeping(const Section& section, const SettingSpec& setting, const Fields& fields) {
  if (section.list) return appliesTo(setting, fields) && &setting != &settings::incident::kEvery;
  if (&setting == &settings::traffic::kLuck || setting.isCode) return false;
  const bool isEffect = !section.ownName.empty() && section.kind.empty();
  return !isEffect || setting.name() == settings::effect::kAt.name() ||
         TableValues{fields, section.settings}[settings::effect::kAt] == EffectPlace::outside;
}

void addKeysOf(const Section& section, const std::string& prefix, const Fields& fields,
               std::vector<std::string>& keys) {
  for (const SettingSpec* setting : section.settings) {
    if (!isWorthSweeping(section, *setting, fields)) continue;
    const std::string key = prefix + std::string(setting->name());
    keys.push_back(key);
    const auto* delay = std::get_if<Delay>(&fields.valueOf(*setting));
    if (delay == nullptr || delay->shape == Delay::Shape::fixed) continue;
    for (const auto& [part, text] : delayTable(*delay)) {
      if (part != "dist") keys.push_back(fmt::format("{}.{}", key, part));
    }
  }
}

// The present value, and the round ones from a tenth of it to ten times it.
std::string roundValuesAround(const SettingSpec& setting, double middle) {
  const auto bound = [&](std::string_view text, double otherwise) {
    return text.empty() ? otherwise : numberIn(parseValue(setting, text)).value_or(otherwise);
  };
  const double least = std::max(middle / 10, bound(setting.least, 0));
  const double most = std::min(middle * 10, bound(setting.most, HUGE_VAL));
  std::set<double> numbers{middle};
  if (isTimeType(setting.type)) {
    for (const Duration unit : {1_ms, 10_ms, 100_ms, 1_s, 1_min, 1_h, 24_h}) {
      for (const int times : {1, 2, 5, 10}) numbers.insert((unit * times).millis());
    }
    numbers.insert({(30_s).millis(), (30_min).millis()});
  } else {
    for (int power = setting.type == ValueType::count ? 0 : -3; power <= 9; ++power) {
      for (const int times : {1, 2, 5})
        numbers.insert(parseNumber(fmt::format("{}e{}", times, power)));
    }
  }
  std::vector<std::string> values;
  for (const double number : numbers) {
    if (number >= least && number <= most) values.push_back(spellNumber(setting.type, number));
  }
  return commaJoined(values);
}

// The first, which is the present one, and a few of the others with which the scenario can run.
std::string runnableAmong(const std::vector<std::string>& values, const Scenario& scenario,
                          const Catalogue& whole, std::string_view key) {
  constexpr std::size_t kMostSuggested = 6;
  std::vector<std::string> kept{values.front()};
  for (const std::string& value : values) {
    if (kept.size() == kMostSuggested || std::ranges::count(kept, value) > 0) continue;
    Scenario changed = scenario;
    applyOverride(changed, whole, key, value);
    if (conflictsIn(changed, whole).empty()) kept.push_back(value);
  }
  return commaJoined(kept);
}

// The present order, then each with two neighbours exchanged.
std::vector<std::string> nearbyOrders(const ListedSteps& steps) {
  std::vector<std::string> orders{"[" + commaJoined(namesOf(steps)) + "]"};
  for (std::size_t i = 1; i < steps.size(); ++i) {
    ListedSteps other = steps;
    std::swap(other[i - 1], other[i]);
    if (!other.back().wraps()) orders.push_back("[" + commaJoined(namesOf(other)) + "]");
  }
  return orders;
}

// For a setting whose default says nothing of the values that real systems have. Empty for others.
std::string usualValues(const Scenario& scenario, const SettingSpec& setting) {
  using namespace settings;
  if (&setting == &incident::kNode) return scenario[service::kNodes] > 1 ? "1,2,all" : "1,all";
  if (&setting == &client::kSchedule) return "[1s,1s,1s],[5s,30s,5min],[5min,30min,2h,10h]";
  if (!scenario.values.isDefault(setting)) return {};
  if (setting.name() == "ttl" && !setting.word.name.empty() &&
      std::holds_alternative<Word>(scenario.values.valueOf(setting)))
    return fmt::format("1s,1min,1h,24h,{}", setting.word.name);
  const std::map<const SettingSpec*, std::string> usual{
      {&broker::kDedupWindow, "0,1s,10s,1min,5min,1h"},
      {&broker::kPartitions, "1,2,4,8,16,32"},
      {&broker::kBatch, "1,10,50,100,500"}};
  return usual.contains(&setting) ? usual.at(&setting) : "";
}

}  // namespace

std::vector<std::string> sweepableKeys(const Scenario& scenario, const Catalogue& catalogue) {
  std::vector<std::string> keys;
  for (const Section& section : catalogue.of(scenario).sections()) {
    if (section.name.empty() || section.name == settings::sweep::kSection ||
        section.name == kNamesTable)
      continue;
    if (section.optional) keys.push_back(fmt::format("{}.{}", section.name, enabledSetting().key));
    if (!section.list) {
      addKeysOf(section, fmt::format("{}.", section.name), scenario.values, keys);
      continue;
    }
    std::size_t number = 0;
    for (const Fields& entry : scenario.lists[*section.list]) {
      addKeysOf(section, fmt::format("{}.{}.", section.name, ++number), entry, keys);
    }
  }
  return keys;
}

std::string suggestedValues(const Scenario& scenario, const Catalogue& catalogue,
                            std::string_view key) {
  const Catalogue& whole = catalogue.of(scenario);
  const SettingSpec& setting = axisSetting(resolveKey(whole, key));
  std::vector<std::string> choices;
  for (const Choice& choice : setting.choices) choices.emplace_back(choice.name);
  if (!choices.empty()) return commaJoined(choices);
  if (std::string usual = usualValues(scenario, setting); !usual.empty()) return usual;
  if (setting.type == ValueType::flag) return "false,true";
  if (setting.type == ValueType::chance) return "0%,0.1%,1%,5%,10%";
  if (setting.type == ValueType::durations) return "[],[50ms],[2s]";
  if (setting.type == ValueType::names) {
    const Outline outline = outlineOf(scenario, whole);
    const bool ofService = &setting == &settings::service::kSteps;
    return runnableAmong(nearbyOrders(ofService ? outline.service : outline.consumer), scenario,
                         whole, key);
  }

  std::string present = typedValue(scenario, whole, key);
  if (setting.type == ValueType::text) return present;
  if (setting.type == ValueType::name) {
    std::vector<std::string> effects{present};
    for (const EffectSpec& effect : whole.effects()) effects.emplace_back(effect.name);
    return runnableAmong(effects, scenario, whole, key);
  }
  const double middle = present.empty() ? 0 : numberIn(parseValue(setting, present)).value_or(0);
  if (middle == 0) return isTimeType(setting.type) ? "10ms..10s:7:log" : "1..1000:7:log";
  return roundValuesAround(setting, middle);
}

}  // namespace idemsim

#include "simulation/sweep/axis.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/delay_format.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

// What a key's values are read as; one entry of a delay's table has no setting of its own.
const SettingSpec& axisSetting(const SettingAddress& address) {
  static const Setting<Duration> kFigure({.key = "figure", .initial = "0"});
  static const Setting<Delay::Tail> kTail(
      {.key = "tail", .initial = "exponential", .choices = delayTails()});
  static const Setting<Delay::Shape> kShape(
      {.key = "dist", .initial = "fixed", .choices = delayShapes()});
  if (address.setting == nullptr) return enabledSetting();
  if (address.delayPart.empty()) return *address.setting;
  if (address.delayPart == kTail.key) return kTail;
  if (address.delayPart == kShape.key) return kShape;
  return kFigure;
}

std::optional<double> numberIn(const Value& value) {
  if (const auto* count = std::get_if<std::int64_t>(&value)) return static_cast<double>(*count);
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto* chance = std::get_if<Chance>(&value)) return chance->share;
  if (const auto* duration = std::get_if<Duration>(&value)) return duration->millis();
  const auto* delay = std::get_if<Delay>(&value);
  if (delay == nullptr || delay->shape != Delay::Shape::fixed) return std::nullopt;
  return delay->figure(Delay::Figure::value).millis();
}

bool isTimeType(ValueType type) { return type == ValueType::duration || type == ValueType::delay; }

std::string spellNumber(ValueType type, double number) {
  if (isTimeType(type)) return formatDuration(Duration::nearest(number * 1e3));
  if (type == ValueType::chance) return formatChance({number});
  return type == ValueType::count ? fmt::format("{:.0f}", number) : formatNumber(number);
}

// Rounds in the unit that a person would say it in, so that a range gives "20min", not "1219s".
std::string spellRounded(ValueType type, double number, int digits) {
  double unit = 1;
  for (const Duration larger : {1_min, 1_h}) {
    if (isTimeType(type) && number >= 10 * larger.millis()) unit = larger.millis();
  }
  return spellNumber(type, parseNumber(fmt::format("{:.{}g}", number / unit, digits)) * unit);
}

// Commas inside brackets belong to one value: a list, or a delay's table.
std::vector<std::string> listedValues(std::string_view text) {
  std::vector<std::string> items(1);
  int depth = 0;
  for (const char letter : text) {
    if (letter == '[' || letter == '{') ++depth;
    if (letter == ']' || letter == '}') --depth;
    if (letter == ',' && depth == 0) {
      items.emplace_back();
    } else {
      items.back() += letter;
    }
  }
  for (std::string& item : items) item = std::string(trimmed(item));
  std::erase(items, "");
  return items;
}

void requireFewValues(std::size_t count) {
  if (count <= kMostSweepCells) return;
  throw BadInput(Text::tr("A sweep has at most %1 cells, and this one would have %2.")
                     .arg(groupedDigits(kMostSweepCells))
                     .arg(groupedDigits(static_cast<std::int64_t>(count))));
}

std::vector<std::string> rangeValues(const SettingSpec& setting, std::string_view text) {
  const std::size_t dots = text.find("..");
  const std::vector<std::string> rest = split(text.substr(dots + 2), ":");
  const bool logarithmic = rest.size() == 3 && canonicalName(rest[2]) == "log";
  if (rest.size() != 2 && !logarithmic) {
    throw BadInput(Text::tr("Expected a range such as 1s..10s:5 or 1s..1h:9:log, not \"%1\".")
                       .arg(excerpt(text)));
  }
  const std::string first(trimmed(text.substr(0, dots)));
  const std::optional<double> from = numberIn(parseValue(setting, first));
  const std::optional<double> to = numberIn(parseValue(setting, rest[0]));
  if (!from || !to) throw BadInput(Text::tr("A range needs numbers. List the values as A,B,C."));
  const std::int64_t count = parseCount(rest[1]);
  if (count < 2) throw BadInput(Text::tr("Expected a range of at least 2 values."));
  requireFewValues(static_cast<std::size_t>(count));
  if (*from == *to) throw BadInput(Text::tr("Expected a range with two different ends."));
  if (logarithmic && std::min(*from, *to) <= 0) {
    throw BadInput(Text::tr("A logarithmic range cannot reach 0."));
  }

  const auto steps = static_cast<double>(count - 1);
  const double relativeStep =
      std::abs(logarithmic ? std::log(*to / *from) : (*to - *from) / std::max(*from, *to)) / steps;
  const int digits = std::clamp(static_cast<int>(std::ceil(-std::log10(relativeStep))) + 1,
                                logarithmic ? 3 : 6, 15);
  std::vector<std::string> values{spellNumber(setting.type, *from)};
  for (std::int64_t i = 1; i < count - 1; ++i) {
    const double along = static_cast<double>(i) / steps;
    const double exact =
        logarithmic ? *from * std::pow(*to / *from, along) : std::lerp(*from, *to, along);
    values.push_back(spellRounded(setting.type, exact, digits));
  }
  values.push_back(spellNumber(setting.type, *to));
  // A narrow range of whole numbers has fewer values than were asked for.
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

std::vector<AxisValue> axisValues(const SettingSpec& setting, std::string_view text) {
  const bool range = setting.type != ValueType::text && text.find("..") != std::string_view::npos;
  const std::vector<std::string> items = range ? rangeValues(setting, text) : listedValues(text);
  if (items.empty()) throw BadInput(Text::tr("Expected one or more values after the \"=\"."));
  requireFewValues(items.size());
  std::vector<AxisValue> values;
  std::vector<Value> seen;
  for (const std::string& item : items) {
    const Value value = parseValue(setting, item);
    if (std::ranges::find(seen, value) != seen.end()) {
      throw BadInput(Text::tr("The value %1 is given twice.").arg(excerpt(item)));
    }
    seen.push_back(value);
    const std::optional<double> number = numberIn(value);
    values.push_back({item, number ? Text::verbatim(item) : describeValue(setting, value), number});
  }
  return values;
}

bool isSweepable(const Section& section) { return section.name != settings::sweep::kSection; }

void addKeysOf(const Section& section, const std::string& prefix, const Fields& fields,
               std::vector<std::string>& keys) {
  for (const SettingSpec* setting : section.settings) {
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
  return fmt::to_string(fmt::join(values, ","));
}

}  // namespace

bool Axis::isOrdered() const {
  const auto numbers =
      std::ranges::count_if(values, [](const AxisValue& each) { return each.number.has_value(); });
  // Only a delay can have several values that are not numbers, and its tables have no order.
  return numbers == std::ssize(values) || (numbers > 0 && type != ValueType::delay);
}

std::vector<std::size_t> Axis::ascending() const {
  std::vector<std::size_t> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  if (isOrdered()) {
    std::ranges::stable_sort(order, {},
                             [&](std::size_t i) { return values[i].number.value_or(HUGE_VAL); });
  }
  return order;
}

Axis parseAxis(std::string_view spec, const Catalogue& catalogue) {
  const std::size_t equals = spec.find('=');
  if (equals == std::string_view::npos) {
    throw BadInput(
        Text::tr("Expected KEY=A,B,C or KEY=FROM..TO:COUNT[:log], not \"%1\".").arg(excerpt(spec)));
  }
  const std::string key = canonicalName(spec.substr(0, equals));
  try {
    const SettingAddress address = resolveKey(catalogue, key);
    if (!isSweepable(*address.section)) throw BadInput(Text::tr("A sweep cannot vary itself."));
    const SettingSpec& setting = axisSetting(address);
    return {key, setting.type, axisValues(setting, trimmed(spec.substr(equals + 1)))};
  } catch (const BadInput& bad) {
    throw BadInput(bad.problems().front().message, excerpt(key));
  }
}

std::vector<std::string> sweepableKeys(const Scenario& scenario, const Catalogue& catalogue) {
  std::vector<std::string> keys;
  for (const Section& section : catalogue.sections()) {
    if (section.name.empty() || !isSweepable(section)) continue;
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
  const SettingSpec& setting = axisSetting(resolveKey(catalogue, key));
  std::vector<std::string> choices;
  for (const Choice& choice : setting.choices) choices.emplace_back(choice.name);
  if (!choices.empty()) return fmt::to_string(fmt::join(choices, ","));
  if (setting.type == ValueType::flag) return "false,true";
  if (setting.type == ValueType::chance) return "0%,0.1%,1%,5%,10%";
  if (setting.type == ValueType::durations) return "[],[50ms],[2s]";

  std::string present = typedValue(scenario, catalogue, key);
  if (setting.type == ValueType::text) return present;
  const double middle = present.empty() ? 0 : numberIn(parseValue(setting, present)).value_or(0);
  if (middle == 0) return isTimeType(setting.type) ? "10ms..10s:7:log" : "1..1000:7:log";
  return roundValuesAround(setting, middle);
}

}  // namespace idemsim

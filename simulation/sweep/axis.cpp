#include "simulation/sweep/axis.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"
#include "simulation/sweep/axis_values.h"

namespace idemsim {
namespace {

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
    if (setting.type == ValueType::names && !item.starts_with('[')) {
      throw BadInput(Text::tr(
          "Put each list of steps in brackets, as in [lock,work,write],[work,lock,write]."));
    }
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

const SettingSpec& variedSetting(const Catalogue& catalogue, const std::string& key) {
  static const Setting<std::string> kKind({.key = "kind", .isName = true});
  if (layerOfKindKey(catalogue, key) != nullptr) return kKind;
  const SettingAddress address = resolveKey(catalogue, key);
  if (address.section->name == settings::sweep::kSection)
    throw BadInput(Text::tr("A sweep cannot vary itself."));
  return axisSetting(address);
}

}  // namespace

const Section* layerOfKindKey(const Catalogue& catalogue, std::string_view key) {
  constexpr std::string_view kEnding = ".kind";
  if (!key.starts_with(kLayerTables) || !key.ends_with(kEnding)) return nullptr;
  return catalogue.section(key.substr(0, key.size() - kEnding.size()));
}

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
    const SettingSpec& setting = variedSetting(catalogue, key);
    return {key, setting.type, axisValues(setting, trimmed(spec.substr(equals + 1)))};
  } catch (const BadInput& bad) {
    throw BadInput(bad.problems().front().message, excerpt(key));
  }
}

}  // namespace idemsim

#include "simulation/sweep/axis_values.h"

#include <fmt/format.h>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/delay_format.h"

namespace idemsim {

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

}  // namespace idemsim

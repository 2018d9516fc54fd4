#include "simulation/kernel/quantities.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

struct Unit {
  std::string_view symbol;
  Duration length;
  std::array<std::string_view, 6> spellings;
};

constexpr std::array<Unit, 6> kUnits{{
    {"d", 24_h, {"day", "days", "天"}},
    {"h", 1_h, {"hr", "hrs", "hour", "hours", "小时"}},
    {"min", 1_min, {"mins", "minute", "minutes", "分钟"}},
    {"s", 1_s, {"sec", "secs", "second", "seconds", "秒"}},
    {"ms", 1_ms, {"msec", "millis", "millisecond", "milliseconds", "毫秒"}},
    {"us", 1_us, {"\u00b5s", "\u03bcs", "usec", "microsecond", "microseconds", "微秒"}},
}};

struct LeadingNumber {
  bool found = false;
  double value = 0;
  std::string_view rest;
};

LeadingNumber leadingNumber(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  LeadingNumber number;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number.value);
  number.found = error == std::errc{} && std::isfinite(number.value);
  number.rest = trimmed(text.substr(static_cast<std::size_t>(end - text.data())));
  if (number.found && number.rest.starts_with(',')) {
    throw BadInput(Text::tr("The comma in \"%1\" could mark decimals or thousands. Use a point "
                            "for decimals, and nothing for thousands.")
                       .arg(excerpt(text)));
  }
  return number;
}

constexpr std::array<std::pair<std::string_view, double>, 4> kLargeNumbers{
    {{"trillion", 1e12}, {"billion", 1e9}, {"million", 1e6}, {"thousand", 1e3}}};

// "10 million", "a million" or "270,000"; 0 for anything else.
double largeNumber(std::string text) {
  double factor = 1;
  for (const auto& [word, size] : kLargeNumbers) {
    if (!text.ends_with(word)) continue;
    factor = size;
    text = trimmed(text.substr(0, text.size() - word.size()));
    if (text.empty() || text == "a" || text == "one") return size;
    break;
  }
  const std::vector<std::string> groups = split(text, ",");
  const auto isThousands = [](const std::string& group) { return group.size() == 3; };
  if (factor == 1 && groups.size() > 1 &&
      std::all_of(groups.begin() + 1, groups.end(), isThousands))
    std::erase(text, ',');
  const LeadingNumber number = leadingNumber(text);
  return number.found && number.rest.empty() ? number.value * factor : 0;
}

// None if it is spelt neither "0.1ppm" nor "1 in 10 million", or is no chance.
std::optional<Chance> smallChance(std::string_view text) {
  const LeadingNumber number = leadingNumber(text);
  if (!number.found || number.value < 0) return std::nullopt;
  std::string rest = canonicalName(number.rest);
  std::ranges::replace(rest, '_', ' ');
  double whole = rest == "ppm" ? 1e6 : 0;
  if (rest.starts_with("in ")) whole = largeNumber(std::string(trimmed(rest.substr(3))));
  if (whole <= 0 || number.value > whole) return std::nullopt;
  return Chance{leadingNumber(fmt::format("{:.14g}", number.value / whole)).value};
}

Duration unitLength(std::string_view typed) {
  const std::string name = canonicalName(typed);
  if (const std::optional<Duration> length = unitNamed(name)) return *length;
  std::vector<std::string> symbols;
  for (const Unit& unit : kUnits) symbols.emplace_back(unit.symbol);
  if (name == "m") throw BadInput(Text::tr(R"(The unit "m" could be "min" or "ms". Say which.)"));
  throw BadInput(Text::tr("Expected a unit of time. %1").arg(unknownName(typed, symbols)));
}

// Exact, where a double would not be: "1.000001" for 1,000,001 parts in a million.
std::string decimal(Duration duration, Duration unit) {
  const std::int64_t millionths = duration.micros() % unit.micros() * 1'000'000 / unit.micros();
  std::string text = fmt::format("{}.{:06}", duration.micros() / unit.micros(), millionths);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace

std::optional<Duration> unitNamed(std::string_view name) {
  if (name.empty()) return std::nullopt;
  for (const Unit& unit : kUnits) {
    if (name == unit.symbol || std::ranges::count(unit.spellings, name) > 0) return unit.length;
  }
  return std::nullopt;
}

double parseNumber(std::string_view text) {
  const LeadingNumber number = leadingNumber(text);
  if (!number.found || !number.rest.empty()) {
    throw BadInput(Text::tr("Expected a number, not \"%1\".").arg(excerpt(text)));
  }
  return number.value;
}

std::int64_t parseCount(std::string_view text) {
  std::string digits(trimmed(text));
  std::erase(digits, '_');
  std::int64_t count = 0;
  const char* last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(digits.data(), last, count);
  if (error == std::errc{} && end == last) return count;

  const LeadingNumber number = leadingNumber(digits);  // "1e6" and "3.0"
  if (!number.found || !number.rest.empty() || number.value != std::floor(number.value)) {
    throw BadInput(Text::tr("Expected a whole number, not \"%1\".").arg(excerpt(text)));
  }
  if (std::abs(number.value) > 0x1p53) {
    throw BadInput(Text::tr("The number %1 is too large.").arg(excerpt(text)));
  }
  return static_cast<std::int64_t>(number.value);
}

Duration parseDuration(std::string_view text) {
  const LeadingNumber number = leadingNumber(text);
  if (!number.found || number.value < 0) {
    throw BadInput(
        Text::tr(R"(Expected a duration such as "5s" or "200ms", not "%1".)").arg(excerpt(text)));
  }
  if (number.rest.empty()) {
    if (number.value == 0) return {};
    throw BadInput(Text::tr("%1 needs a unit, as in \"%1s\" or \"%1ms\". The units are us, ms, s, "
                            "min, h and d.")
                       .arg(excerpt(trimmed(text))));
  }
  const Duration duration = unitLength(number.rest).scaled(number.value);
  if (duration > kLongestDuration) {
    throw BadInput(Text::tr("Expected at most %1, not %2.")
                       .arg(formatDuration(kLongestDuration))
                       .arg(excerpt(text)));
  }
  if (duration.isZero() && number.value > 0) {
    throw BadInput(
        Text::tr("%1 is shorter than 1us, the smallest step of time.").arg(excerpt(text)));
  }
  return duration;
}

Chance parseChance(std::string_view text) {
  if (const std::optional<Chance> small = smallChance(text)) return *small;
  const LeadingNumber number = leadingNumber(text);
  const bool percent = number.rest == "%" || number.rest == "％";
  const bool wellFormed = number.found && (percent || number.rest.empty()) && number.value >= 0;
  if (wellFormed && number.value <= (percent ? 100 : 1)) {
    // Moving the point in text makes "0.7%" the very same number as 0.007; dividing would not.
    return {percent ? parseNumber(fmt::format("{:.14g}", number.value / 100)) : number.value};
  }
  const Text expected =
      Text::tr(R"(Expected a chance from 0 to 1, or a percentage such as "5%", not "%1".)")
          .arg(excerpt(text));
  if (!wellFormed || number.value > 100) throw BadInput(expected);
  throw BadInput(sentences(
      {expected, Text::tr("Did you mean \"%1\"?").arg(formatNumber(number.value) + "%")}));
}

std::string formatNumber(double number) { return fmt::format("{}", number); }

std::string formatDuration(Duration duration) {
  if (duration.isZero()) return "0s";
  if (duration == 24_h) return "24h";
  for (const Unit& unit : kUnits) {
    const bool whole = duration.micros() % unit.length.micros() == 0;
    if (duration >= unit.length && (whole || unit.length <= 1_s)) {
      return decimal(duration, unit.length) + std::string(unit.symbol);
    }
  }
  return {};
}

std::string formatChance(Chance chance) {
  std::string percent = fmt::format("{:.12g}%", chance.share * 100);
  return parseChance(percent) == chance ? percent : formatNumber(chance.share);
}

std::string formatShare(Chance share) {
  if (share.share <= 0 || share.share >= kSmallShare) return formatChance(share);
  for (const std::string& text :
       {oneInSoMany(share).english(), fmt::format("{:.12g}ppm", share.share * 1e6)}) {
    if (smallChance(text) == share) return text;
  }
  return formatChance(share);
}

// `%2` is for languages that count in ten thousands and hundred millions.
Text oneInSoMany(Chance share) {
  if (share.share < 1e-15) return Text::tr("1 in %1").arg(fmt::format("{:.2g}", 1 / share.share));
  const double many = leadingNumber(fmt::format("{:.3g}", 1 / share.share)).value;
  const auto in = [&](double unit) {
    return many >= 100 * unit ? groupedDigits(std::llround(many / unit))
                              : fmt::format("{:.3g}", many / unit);
  };
  if (many >= 1e9) return Text::tr("1 in %1 billion").arg(in(1e9)).arg(in(1e8));
  if (many >= 1e6) return Text::tr("1 in %1 million").arg(in(1e6)).arg(in(1e4));
  return Text::tr("1 in %1").arg(in(1));
}

std::string groupedDigits(std::int64_t count) { return fmt::to_string(fmt::group_digits(count)); }

std::string roundedDuration(Duration duration, int digits) {
  for (const Unit& unit : kUnits) {
    // Two of a large unit, since "90 s" and "24 h" read better than "1.5 min" and "1 d".
    if (duration < (unit.length > 1_s ? unit.length * 2 : unit.length)) continue;
    const double amount = duration.seconds() / unit.length.seconds();
    const int wholeDigits = static_cast<int>(std::log10(amount + 0.5)) + 1;
    return fmt::format("{:.{}g} {}", amount, std::max(digits, wholeDigits),
                       unit.length == 1_us ? "\u00b5s" : unit.symbol);
  }
  return "0 s";
}

std::string clockTime(Instant at) {
  Duration rest = at.sinceStart();
  if (rest < 1_s) return decimal(rest, 1_ms) + " ms";
  std::vector<std::string> parts;
  const bool inSecondsAlone = rest < 100_s;
  for (const Unit& unit : kUnits) {
    if (inSecondsAlone || unit.length <= 1_s || rest < unit.length) continue;
    const std::int64_t count = rest.micros() / unit.length.micros();
    parts.push_back(fmt::format("{} {}", count, unit.symbol));
    rest = rest - unit.length * count;
  }
  if (!rest.isZero()) parts.push_back(decimal(rest, 1_s) + " s");
  return fmt::to_string(fmt::join(parts, " "));
}

}  // namespace idemsim

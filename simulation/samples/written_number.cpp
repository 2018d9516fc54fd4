#include "simulation/samples/written_number.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

// "1,234,567": up to three digits that are not a leading zero, then threes.
bool isGroupedInThrees(std::string_view whole, char mark) {
  if (whole.starts_with('-')) whole.remove_prefix(1);
  const std::vector<std::string> groups = split(whole, {&mark, 1});
  return !groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' &&
         std::all_of(groups.begin() + 1, groups.end(), [](const std::string& group) {
           return group.size() == 3 && group.find_first_not_of("0123456789") == std::string::npos;
         });
}

}  // namespace

std::optional<double> microsInUnit(std::string_view word) {
  const std::string name = canonicalName(word);
  if (name == "ns" || name == "nanos" || name == "nanoseconds") return 1e-3;
  const std::optional<Duration> unit = unitNamed(name == "micros" ? "us" : name);
  return unit ? std::optional(static_cast<double>(unit->micros())) : std::nullopt;
}

std::optional<WrittenNumber> WrittenNumber::in(std::string_view cell) {
  WrittenNumber number;
  // Spaces and apostrophes group thousands in some countries, and mean nothing else here.
  for (cell = trimmed(cell); !cell.empty(); cell = trimmed(cell.substr(1))) {
    if (cell[0] == '\'' || cell[0] == '+') continue;
    if (std::string_view("0123456789.,-eE").find(cell[0]) == std::string_view::npos) break;
    number.digits += cell[0];
  }
  if (!number.read(DecimalMark::point) && !number.read(DecimalMark::comma)) return std::nullopt;
  if (cell.empty()) return number;
  number.microsInItsUnit = microsInUnit(cell);
  return number.microsInItsUnit ? std::optional(number) : std::nullopt;
}

std::optional<DecimalMark> WrittenNumber::provenMark() const {
  const bool point = read(DecimalMark::point).has_value();
  if (point == read(DecimalMark::comma).has_value()) return std::nullopt;
  return point ? DecimalMark::point : DecimalMark::comma;
}

std::optional<double> WrittenNumber::read(DecimalMark mark) const {
  const char decimal = mark == DecimalMark::point ? '.' : ',';
  const char group = mark == DecimalMark::point ? ',' : '.';
  std::string plain = digits;
  if (const std::size_t lastGroup = plain.rfind(group); lastGroup != std::string::npos) {
    const std::size_t point = plain.find(decimal);
    if (point < lastGroup || !isGroupedInThrees(plain.substr(0, point), group)) return std::nullopt;
    std::erase(plain, group);
  }
  std::ranges::replace(plain, decimal, '.');
  double value = 0;
  const char* last = plain.data() + plain.size();
  const auto [end, error] = std::from_chars(plain.data(), last, value);
  return error == std::errc{} && end == last ? std::optional(value) : std::nullopt;
}

}  // namespace idemsim

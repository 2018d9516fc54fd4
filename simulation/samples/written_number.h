#pragma once

// A number as a spreadsheet writes it: "1,234.5", "12,5 ms", "1.2E+03".

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "simulation/kernel/time.h"

namespace idemsim {

enum class DecimalMark : std::uint8_t { point, comma };

// The unit that a word such as "ms" or "Seconds" names, in microseconds.
std::optional<double> microsInUnit(std::string_view word);

struct WrittenNumber {
  // None unless the cell is a number, with or without a unit of time.
  static std::optional<WrittenNumber> in(std::string_view cell);

  // The mark that this number must be using, if it could not be read with the other.
  std::optional<DecimalMark> provenMark() const;
  // None if it is not well formed with that mark.
  std::optional<double> read(DecimalMark mark) const;

  std::string digits;  // With its sign, marks and exponent.
  std::optional<double> microsInItsUnit;
};

}  // namespace idemsim

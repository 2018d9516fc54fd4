#pragma once

// Numbers, durations and chances as people type them. Parsing throws BadInput. No locale changes
// what is read or written.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "simulation/kernel/random.h"
#include "simulation/kernel/text.h"
#include "simulation/kernel/time.h"

namespace idemsim {

inline constexpr Duration kLongestDuration = 24_h * 36500;

// The length of a unit such as "ms" or "seconds", spelt in lower case.
std::optional<Duration> unitNamed(std::string_view name);

double parseNumber(std::string_view text);
std::int64_t parseCount(std::string_view text);
Duration parseDuration(std::string_view text);
// "0.05", "5%", "0.1ppm" or "1 in 10 million".
Chance parseChance(std::string_view text);

// Each of these reads back as exactly the same value.
std::string formatNumber(double number);
std::string formatDuration(Duration duration);
std::string formatChance(Chance chance);
// The same, but a small one as "1 in 10 million" or "0.3ppm" if it can be.
std::string formatShare(Chance share);

// For reading only: "1,204,000", and "1.51 s" to about `digits` significant digits.
std::string groupedDigits(std::int64_t count);
std::string roundedDuration(Duration duration, int digits = 3);

// Below this a percentage is mostly zeros.
inline constexpr double kSmallShare = 1e-4;
// "1 in 270,000" or "1 in 3.7 million", to three digits.
Text oneInSoMany(Chance share);

// A moment of a run, to the microsecond: "12 ms", "1.511 s", "2 min 5.004 s".
std::string clockTime(Instant at);

}  // namespace idemsim

#pragma once

// What a column's name says about what it holds.

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace idemsim {

// Whether one of its words is among these, which are in lower case.
bool hasWord(std::string_view name, std::initializer_list<std::string_view> words);

// The unit that it ends in, as in "latency_ms" or "Duration (s)", but not "KB/sec"; else empty.
std::string unitInName(std::string_view name);
bool soundsLikeLatency(std::string_view name);

// The share of requests below the percentile that it names: "p99", "99.9%", "Median", "Max".
std::optional<double> rankInName(std::string_view name);
// Whether it names a figure of many requests: a percentile, an average, a maximum.
bool namesSummary(std::string_view name);

}  // namespace idemsim

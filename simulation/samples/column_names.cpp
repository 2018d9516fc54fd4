#include "simulation/samples/column_names.h"

#include <algorithm>
#include <charconv>

#include "simulation/kernel/words.h"
#include "simulation/samples/written_number.h"

namespace idemsim {
namespace {

constexpr std::string_view kDigits = "0123456789";

// In lower case, with camel case taken apart.
std::vector<std::string> wordsOf(std::string_view name) {
  std::string spaced;
  for (const char letter : name) {
    const bool wordStart =
        letter >= 'A' && letter <= 'Z' && !spaced.empty() && spaced.back() >= 'a';
    spaced += wordStart ? std::string{' ', letter} : std::string{letter};
  }
  for (const std::string_view bracket : {"（", "）"}) {
    const std::size_t at = spaced.find(bracket);
    if (at != std::string::npos) spaced.replace(at, bracket.size(), 1, ' ');
  }
  std::vector<std::string> words = split(canonicalName(spaced), "_.,/()[]{}=\":#");
  std::erase(words, "");
  return words;
}

bool holdsAny(std::string_view name, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [lower = canonicalName(name)](std::string_view part) {
    return lower.find(part) != std::string::npos;
  });
}

bool namesRate(std::string_view name) {
  const bool isDivided = holdsAny(name, {"/s", "/_s", "/秒"}) && !soundsLikeLatency(name) &&
                         !hasWord(name, {"time", "t"});
  return isDivided || holdsAny(name, {"per_s", "persec"});
}

// The percentile that the number at this place stands for, by what is around it.
std::optional<double> rankAround(std::string_view before, std::string_view number,
                                 std::string_view after) {
  if (before.ends_with('(')) before.remove_suffix(1);
  if (after.starts_with('_')) after.remove_prefix(1);
  const std::string_view word = before.substr(before.find_last_of("_.(/") + 1);
  const bool followsP = word == "p" || word == "tp" || word == "pct";
  const bool isMarked = after.starts_with('%') || after.starts_with("percentile") ||
                        after.starts_with("th_p") || after == "th" || after.starts_with("分位");
  if (!isMarked && (!followsP || number.size() < 2)) return std::nullopt;
  std::string digits(number);
  std::ranges::replace(digits, ',', '.');
  // "p999" is 99.9.
  if (digits.size() > 2 && digits != "100" && digits.find('.') == std::string::npos)
    digits.insert(2, ".");
  double percent = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), percent);
  return percent <= 100 ? std::optional(percent / 100) : std::nullopt;
}

}  // namespace

bool hasWord(std::string_view name, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      wordsOf(name), [&](const std::string& word) { return std::ranges::count(words, word) > 0; });
}

std::string unitInName(std::string_view name) {
  const std::vector<std::string> words = wordsOf(name);
  if (words.empty() || namesRate(name)) return "";
  // "latency_min" is a minimum and "hour" a time of day, so only the small units count.
  const std::optional<double> micros = microsInUnit(words.back());
  return micros && *micros <= 1e6 ? words.back() : "";
}

bool soundsLikeLatency(std::string_view name) {
  return holdsAny(name, {"latency", "duration", "elapsed", "response_time", "延迟", "耗时"});
}

std::optional<double> rankInName(std::string_view name) {
  const std::string lower = canonicalName(name);
  const std::string_view all = lower;
  if (const std::size_t start = all.find_first_of(kDigits); start != std::string_view::npos) {
    const std::size_t end = std::min(all.find_first_not_of("0123456789.,", start), all.size());
    if (const auto rank =
            rankAround(all.substr(0, start), all.substr(start, end - start), all.substr(end)))
      return rank;
  }
  if (hasWord(name, {"median", "med"}) || holdsAny(name, {"中位"})) return 0.5;
  if (hasWord(name, {"max", "maximum"}) || holdsAny(name, {"最大"})) return 1;
  return std::nullopt;
}

bool namesSummary(std::string_view name) {
  // At the end of a longer name, "min" may be minutes.
  const std::vector<std::string> words = wordsOf(name);
  const bool isMinimum = hasWord(name, {"min"}) && (words.size() == 1 || words.back() != "min");
  return rankInName(name) || isMinimum || holdsAny(name, {"平均", "最小", "分位"}) ||
         hasWord(name, {"avg", "average", "mean", "minimum", "sum", "std", "stddev", "stdev",
                        "percentile", "quantile"});
}

}  // namespace idemsim

#include "simulation/kernel/problem.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

// Edits between two names, where swapping neighbours is one edit.
std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= from.size(); ++i) {
    const std::vector<std::size_t> twoAbove = std::exchange(above, row);
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t replace = above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, replace});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        row[j] = std::min(row[j], twoAbove[j - 2] + 1);
      }
    }
  }
  return row.back();
}

// "owner" for "owner_atomic", or "seconds" for "second".
bool isCutShortOrRunOn(std::string_view name, std::string_view candidate) {
  return std::min(name.size(), candidate.size()) > 2 &&
         (candidate.find(name) != std::string_view::npos || name.starts_with(candidate));
}

// Up to one slip in three letters. The number of an entry, as in "fault.2.for", matches any other.
bool isNearWord(std::string_view word, std::string_view candidate) {
  const auto isNumber = [](std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
  };
  return isCutShortOrRunOn(word, candidate) || (isNumber(word) && isNumber(candidate)) ||
         editDistance(word, candidate) <= (std::max(word.size(), candidate.size()) + 1) / 3;
}

// Part by part, or a long shared part would make "inbox.enabled" near to "rpc.enabled".
bool isNearName(std::string_view name, std::string_view candidate) {
  const std::vector<std::string> words = split(name, ".");
  const std::vector<std::string> others = split(candidate, ".");
  if (words.size() == others.size()) return std::ranges::equal(words, others, isNearWord);
  return isCutShortOrRunOn(name, candidate) || editDistance(name, candidate) <= 2;
}

}  // namespace

Text Problem::located() const {
  std::string place = line > 0 ? fmt::format("{}:{}", file, line) : file;
  if (!key.empty()) place += (place.empty() ? "" : ": ") + excerpt(key);
  return place.empty() ? message : Text::tr("%1: %2").arg(place).arg(message);
}

BadInput::BadInput(std::vector<Problem> problems) : problems_(std::move(problems)) {
  for (const Problem& problem : problems_) {
    english_ += (english_.empty() ? "" : "\n") + problem.located().english();
  }
}

BadInput::BadInput(Text message, std::string key)
    : BadInput(std::vector{Problem{.message = std::move(message), .key = std::move(key)}}) {}

std::string nearestName(std::string_view typed, const std::vector<std::string>& valid) {
  const std::string name = canonicalName(excerpt(typed));
  std::vector<std::string> near;
  std::ranges::copy_if(valid, std::back_inserter(near), [&](const std::string& candidate) {
    return isNearName(name, canonicalName(candidate));
  });
  const auto distance = [&](const std::string& spelt) {
    const std::string candidate = canonicalName(spelt);
    const std::size_t edits = editDistance(name, candidate);
    return std::pair(isCutShortOrRunOn(name, candidate) ? std::min<std::size_t>(edits, 1) : edits,
                     edits);
  };
  const auto nearest = std::ranges::min_element(near, {}, distance);
  if (nearest != near.end()) return *nearest;
  // "service.write", by analogy with "service.publish".
  const std::string last = name.substr(name.rfind('.') + 1);
  return std::ranges::count(valid, last) > 0 ? last : std::string();
}

Text unknownName(std::string_view typed, const std::vector<std::string>& valid) {
  constexpr std::size_t kMostListed = 16;
  const std::string nearest = nearestName(typed, valid);
  Text unknown = nearest.empty() ? Text::tr("\"%1\" is not known here.").arg(excerpt(typed))
                                 : Text::tr("\"%1\" is not known here. Did you mean \"%2\"?")
                                       .arg(excerpt(typed))
                                       .arg(nearest);
  if (valid.size() > kMostListed) return unknown;
  return sentences(
      {unknown, Text::tr("Expected one of: %1.").arg(fmt::to_string(fmt::join(valid, ", ")))});
}

}  // namespace idemsim

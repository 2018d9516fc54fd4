#include "simulation/scenario/problem.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "simulation/scenario/words.h"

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
  const auto distance = [&](const std::string& candidate) {
    // A name cut short or run on ("owner" for "owner_atomic") is as near as one slip.
    const bool partOf = name.size() > 2 &&
                        (candidate.find(name) != std::string::npos || name.starts_with(candidate));
    const std::size_t edits = editDistance(name, candidate);
    return std::pair(partOf ? std::min<std::size_t>(edits, 2) : edits, edits);
  };
  const auto nearest = std::ranges::min_element(valid, {}, distance);
  return nearest == valid.end() ? std::string() : *nearest;
}

Text unknownName(std::string_view typed, const std::vector<std::string>& valid) {
  constexpr std::size_t kMostListed = 16;
  Text unknown = Text::tr("\"%1\" is not known here. Did you mean \"%2\"?")
                     .arg(excerpt(typed))
                     .arg(nearestName(typed, valid));
  if (valid.size() > kMostListed) return unknown;
  return sentences(
      {unknown, Text::tr("Expected one of: %1.").arg(fmt::to_string(fmt::join(valid, ", ")))});
}

}  // namespace idemsim

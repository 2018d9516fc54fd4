#include "simulation/story/differences.h"

#include <algorithm>

#include "simulation/story/narration.h"

namespace idemsim {
namespace {

bool happensAlike(const Episode& one, const Event& left, const Episode& other, const Event& right) {
  if (left.at != right.at || left.actor != right.actor ||
      left.detail.index() != right.detail.index())
    return false;
  if (const auto* changed = left.as<event::KeyChanged>())
    return changed->change == right.as<event::KeyChanged>()->change;
  return narrate(one, left).english() == narrate(other, right).english();
}

}  // namespace

std::optional<EventIndex> firstDifference(const Episode& one, const Episode& other) {
  const auto [left, right] = std::ranges::mismatch(
      one.events, other.events,
      [&](const Event& a, const Event& b) { return happensAlike(one, a, other, b); });
  if (left == one.events.end() && right == other.events.end()) return std::nullopt;
  return static_cast<EventIndex>(left - one.events.begin());
}

}  // namespace idemsim

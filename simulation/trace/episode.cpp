#include "simulation/trace/episode.h"

#include <algorithm>

#include "simulation/kernel/require.h"

namespace idemsim {

Text Episode::nameOf(Author author) const {
  if (author.intent == summary.id || author.intent == IntentId::none) return nameOf(author.actor);
  return Text::tr("%1 of intent %2").arg(nameOf(author.actor)).arg(indexOf(author.intent));
}

void Episode::requireOrdered() const {
  for (std::size_t i = 0; i < events.size(); ++i) {
    require(events[i].cause == EventIndex::none || indexOf(events[i].cause) < i,
            "An event of the trace comes before its cause.");
    require(i == 0 || events[i - 1].at <= events[i].at, "Time runs backwards in the trace.");
  }
}

EventIndex Episode::lastBy(Duration sinceFirstClick) const {
  const auto later =
      std::ranges::upper_bound(events, summary.firstClick + sinceFirstClick, {}, &Event::at);
  return static_cast<EventIndex>(std::max<std::ptrdiff_t>(0, later - events.begin() - 1));
}

}  // namespace idemsim

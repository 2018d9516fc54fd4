#include "simulation/world/limits.h"

#include <algorithm>

#include "simulation/kernel/quantities.h"
#include "simulation/world/run.h"

namespace idemsim {
namespace {

[[noreturn]] void stopAt(const SettingSpec& limit, std::int64_t most, const Text& likelyCause) {
  throw LimitPassed(sentences(
      {Text::tr("The run passed %1 (%2) and was stopped.").arg(limit.key).arg(groupedDigits(most)),
       likelyCause}));
}

}  // namespace

Text Limits::likelyLoop(const Intent& intent) const {
  const auto most = std::ranges::max_element(intent.timesReached);
  const auto point = static_cast<PointId>(most - intent.timesReached.begin());
  return Text::tr(
             "Intent %1 reached \"%2\" %3 times. The likely cause is a retry, a wait or a renewal "
             "that is allowed to go on almost without end.")
      .arg(indexOf(intent.id))
      .arg(plan_->legend->points[point].name)
      .arg(groupedDigits(*most));
}

void Limits::tooManyInFlight() const {
  const bool burst = plan_->rules.traffic.arrivals == Arrivals::burst;
  stopAt(settings::limits::kInFlight, most_.inFlight,
         burst ? Text::tr("The likely cause is the burst, which starts every intent at once.")
               : Text::tr("Intents arrive faster than they finish. The likely cause is too few "
                          "workers, or long waits at a high rate."));
}

void Limits::tooMuchPending(const Intent& intent) const {
  stopAt(settings::limits::kPending, most_.pending, likelyLoop(intent));
}

void Limits::tooManyEvents(const Intent& intent) const {
  stopAt(settings::limits::kEventsPerIntent, most_.eventsPerIntent, likelyLoop(intent));
}

void Limits::tooManyUnfinishedEvents(const Intent& intent) const {
  stopAt(settings::limits::kUnfinishedEvents, most_.unfinishedEvents, likelyLoop(intent));
}

}  // namespace idemsim

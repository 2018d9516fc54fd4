#pragma once

#include "simulation/world/intent.h"

namespace idemsim {

// Stops a run that would never end or would fill the memory, by throwing LimitPassed.
class Limits {
 public:
  Limits(const Scenario& scenario, const Catalogue& catalogue);

  void intentOpened() {
    if (++inFlight_ > mostInFlight_) tooManyInFlight();
  }
  void intentClosed(const Intent& intent) {
    --inFlight_;
    unfinishedEvents_ -= intent.eventCount;
  }
  void activityStarted(const Intent& intent) {
    if (++pending_ > mostPending_) tooMuchPending(intent);
  }
  void activityEnded() { --pending_; }
  void eventOf(Intent& intent) {
    if (++intent.eventCount > mostEventsPerIntent_) tooManyEvents(intent);
    if (++unfinishedEvents_ > mostUnfinishedEvents_) tooManyUnfinishedEvents(intent);
  }

 private:
  [[noreturn]] void tooManyInFlight() const;
  [[noreturn]] void tooMuchPending(const Intent& intent) const;
  [[noreturn]] void tooManyEvents(const Intent& intent) const;
  [[noreturn]] void tooManyUnfinishedEvents(const Intent& intent) const;
  Text likelyLoop(const Intent& intent) const;

  const Scenario& scenario_;
  const Catalogue& catalogue_;
  std::int64_t mostInFlight_;
  std::int64_t mostPending_;
  std::int64_t mostEventsPerIntent_;
  std::int64_t mostUnfinishedEvents_;
  std::int64_t inFlight_ = 0;
  std::int64_t pending_ = 0;
  std::int64_t unfinishedEvents_ = 0;
};

}  // namespace idemsim

#pragma once

#include "simulation/world/intent.h"

namespace idemsim {

// Stops a run that would never end or would fill the memory, by throwing LimitPassed.
class Limits {
 public:
  void start(const Plan& plan) {
    plan_ = &plan;
    most_ = plan.rules.limits;
  }

  void intentOpened() {
    if (++inFlight_ > most_.inFlight) tooManyInFlight();
  }
  void intentClosed(const Intent& intent) {
    --inFlight_;
    unfinishedEvents_ -= intent.eventCount;
  }
  void activityStarted(const Intent& intent) {
    if (++pending_ > most_.pending) tooMuchPending(intent);
  }
  void activityEnded() { --pending_; }
  void eventOf(Intent& intent) {
    if (++intent.eventCount > most_.eventsPerIntent) tooManyEvents(intent);
    if (++unfinishedEvents_ > most_.unfinishedEvents) tooManyUnfinishedEvents(intent);
  }

 private:
  [[noreturn]] void tooManyInFlight() const;
  [[noreturn]] void tooMuchPending(const Intent& intent) const;
  [[noreturn]] void tooManyEvents(const Intent& intent) const;
  [[noreturn]] void tooManyUnfinishedEvents(const Intent& intent) const;
  Text likelyLoop(const Intent& intent) const;

  const Plan* plan_ = nullptr;
  Rules::Limits most_{};
  std::int64_t inFlight_ = 0;
  std::int64_t pending_ = 0;
  std::int64_t unfinishedEvents_ = 0;
};

}  // namespace idemsim

#include "simulation/classroom/rate_limit.h"

#include <algorithm>

namespace idemsim {
namespace {

constexpr std::size_t kMostCallers = 1000;

}  // namespace

// Past so many, new callers share one allowance: changing address must not buy guesses for ever.
RateLimit::Clock::time_point& RateLimit::fullAgainAt(const std::string& caller) {
  return fullAgain_[fullAgain_.size() < kMostCallers || fullAgain_.contains(caller) ? caller : ""];
}

bool RateLimit::take(const std::string& caller, Clock::time_point now) {
  const std::scoped_lock alone(mutex_);
  if (fullAgain_.size() >= kMostCallers)
    std::erase_if(fullAgain_, [&](const auto& each) { return each.second <= now; });
  const std::chrono::microseconds refill(rate_.refill.micros());
  Clock::time_point& full = fullAgainAt(caller);
  const Clock::time_point later = std::max(full, now) + refill;
  if (later > now + refill * rate_.burst) return false;
  full = later;
  return true;
}

void RateLimit::giveBack(const std::string& caller) {
  const std::scoped_lock alone(mutex_);
  fullAgainAt(caller) -= std::chrono::microseconds(rate_.refill.micros());
}

}  // namespace idemsim

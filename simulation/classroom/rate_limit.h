#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>

#include "simulation/classroom/class_limits.h"

namespace idemsim {

// An allowance for each caller. Any thread may ask.
class RateLimit {
 public:
  using Clock = std::chrono::steady_clock;

  explicit RateLimit(Rate rate) : rate_(rate) {}

  // Uses one of the caller's, if it has one left.
  bool take(const std::string& caller, Clock::time_point now = Clock::now());
  void giveBack(const std::string& caller);

 private:
  Clock::time_point& fullAgainAt(const std::string& caller);

  Rate rate_;
  std::mutex mutex_;
  std::map<std::string, Clock::time_point> fullAgain_;
};

}  // namespace idemsim

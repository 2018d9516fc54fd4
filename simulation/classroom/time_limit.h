#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "simulation/kernel/control.h"
#include "simulation/kernel/time.h"

namespace idemsim {

// Cancels the work that has its control after a time, or as soon as `outer` asks.
class TimeLimit {
 public:
  TimeLimit(Duration limit, const std::stop_token& outer)
      : watcher_([this, limit](const std::stop_token& stop) { watch(limit, stop); }),
        link_(outer, [this] { watcher_.request_stop(); }) {}

  Control control() const { return {expired_.get_token()}; }

 private:
  void watch(Duration limit, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, std::chrono::microseconds(limit.micros()),
                                           [] { return false; });
    expired_.request_stop();
  }

  std::stop_source expired_;
  std::jthread watcher_;
  std::stop_callback<std::function<void()>> link_;
};

}  // namespace idemsim

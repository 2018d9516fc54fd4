#include "simulation/experiments/parallel.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace idemsim {

void forEachIndex(std::size_t count, Jobs jobs, const Control& control,
                  const std::function<void(std::size_t)>& work) {
  constexpr std::size_t kReports = 500;
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  std::size_t failedIndex = count;

  const auto drain = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        control.throwIfStopped();
        work(index);
        if (++done % (count / kReports + 1) != 0) continue;
        const std::scoped_lock lock(mutex);
        control.report(static_cast<double>(done) / static_cast<double>(count));
      } catch (...) {
        next = count;
        const std::scoped_lock lock(mutex);
        if (index < failedIndex) failure = std::current_exception();
        failedIndex = std::min(failedIndex, index);
      }
    }
  };
  {
    const std::size_t wanted =
        jobs == Jobs::all ? std::thread::hardware_concurrency() : indexOf(jobs);
    std::vector<std::jthread> others;
    for (std::size_t i = 1; i < std::min(wanted, count); ++i) others.emplace_back(drain);
    drain();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace idemsim

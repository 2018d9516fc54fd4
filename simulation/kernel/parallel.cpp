#include "simulation/kernel/parallel.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

#include "simulation/kernel/enums.h"

namespace idemsim {

std::size_t workerCount(Jobs jobs) {
  return jobs == Jobs::all ? std::max(std::thread::hardware_concurrency(), 1U) : indexOf(jobs);
}

void forEachIndex(std::size_t count, Jobs jobs, const Control& control,
                  const std::function<void(std::size_t)>& work) {
  forEachIndex(count, jobs, control, [&](std::size_t index, Worker /*worker*/) { work(index); });
}

void forEachIndex(std::size_t count, Jobs jobs, const Control& control,
                  const std::function<void(std::size_t, Worker)>& work) {
  constexpr std::size_t kReports = 500;
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  std::size_t failedIndex = count;

  const auto drain = [&](Worker worker) {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        control.throwIfStopped();
        work(index, worker);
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
    std::vector<std::jthread> others;
    for (std::size_t i = 1; i < std::min(workerCount(jobs), count); ++i)
      others.emplace_back(drain, static_cast<Worker>(i));
    drain(Worker{});
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace idemsim

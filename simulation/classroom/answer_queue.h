#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <thread>
#include <vector>

#include "simulation/storage/class_file.h"

namespace idemsim {

// Answers that wait to be judged. Several are judged at once, so that a slow one holds up no other.
class AnswerQueue {
 public:
  // It must not throw, and should return soon once it is asked to stop.
  using Judge = std::function<void(AnswerId, const std::stop_token&)>;

  AnswerQueue(int atOnce, Judge judge);
  AnswerQueue(const AnswerQueue&) = delete;
  AnswerQueue& operator=(const AnswerQueue&) = delete;
  ~AnswerQueue();

  void add(AnswerId answer);
  // How many wait before it, or nothing if it neither waits nor is being judged.
  std::optional<std::size_t> placeOf(AnswerId answer) const;

 private:
  void work(const std::stop_token& stop);

  Judge judge_;
  mutable std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<AnswerId> waiting_;
  std::set<AnswerId> judging_;
  std::vector<std::jthread> workers_;
};

}  // namespace idemsim

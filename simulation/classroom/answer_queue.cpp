#include "simulation/classroom/answer_queue.h"

#include <algorithm>

#include "simulation/kernel/platform.h"

namespace idemsim {

AnswerQueue::AnswerQueue(int atOnce, Judge judge) : judge_(std::move(judge)) {
  for (int i = 0; i < atOnce; ++i)
    workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

AnswerQueue::~AnswerQueue() {
  for (std::jthread& worker : workers_) worker.request_stop();
}

void AnswerQueue::add(AnswerId answer) {
  const std::scoped_lock alone(mutex_);
  waiting_.push_back(answer);
  added_.notify_one();
}

std::optional<std::size_t> AnswerQueue::placeOf(AnswerId answer) const {
  const std::scoped_lock alone(mutex_);
  if (judging_.contains(answer)) return 0;
  const auto found = std::ranges::find(waiting_, answer);
  if (found == waiting_.end()) return std::nullopt;
  return static_cast<std::size_t>(found - waiting_.begin());
}

void AnswerQueue::work(const std::stop_token& stop) {
  lowerThreadPriority();  // Votes and the projector come first.
  std::unique_lock lock(mutex_);
  while (added_.wait(lock, stop, [this] { return !waiting_.empty(); }) && !stop.stop_requested()) {
    const AnswerId answer = waiting_.front();
    waiting_.pop_front();
    judging_.insert(answer);
    lock.unlock();
    judge_(answer, stop);
    lock.lock();
    judging_.erase(answer);
  }
}

}  // namespace idemsim

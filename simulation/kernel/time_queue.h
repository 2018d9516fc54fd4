#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "simulation/kernel/time.h"

namespace idemsim {

// Membership of one TimeQueue<T>; T derives from it.
class Queued {
 public:
  bool isQueued() const { return position_ != kNowhere; }

 private:
  template <class>
  friend class TimeQueue;
  static constexpr std::uint32_t kNowhere = std::numeric_limits<std::uint32_t>::max();
  static constexpr std::uint32_t kInFront = kNowhere - 1;

  std::uint32_t position_ = kNowhere;  // In the heap.
};

// Items by time, and at equal times in the order put in. Most are due among the first few, and go
// in a short sorted row, which costs a third of what a heap does. The rest go in a binary heap
// whose items know their place. One that is withdrawn leaves nothing stale, so memory follows what
// is pending.
template <class T>
class TimeQueue {
 public:
  bool empty() const { return size() == 0; }
  std::size_t size() const { return inFront_ + heap_.size(); }
  T& first() const { return *top().item; }
  Instant firstTime() const { return top().at; }

  // In no order.
  std::vector<T*> items() const {
    std::vector<T*> all;
    for (std::size_t i = 0; i < inFront_; ++i) all.push_back(front_[i].item);
    for (const Entry& entry : heap_) all.push_back(entry.item);
    return all;
  }

  // Its items must not be used again.
  void clear() {
    heap_.clear();
    inFront_ = 0;
  }

  // Adds the item, or moves it if it is already there.
  void put(T& item, Instant at) {
    withdraw(item);
    const Entry entry{at, ++added_, &item};
    if (inFront_ == front_.size() ||
        (inFront_ >= kShortRow && front_[inFront_ - std::min(inFront_, kLongestScan)].at <= at)) {
      heap_.push_back(entry);
      return rise(heap_.size() - 1, entry);
    }
    Entry* hole = front_.data() + inFront_++;
    for (; hole != front_.data() && hole[-1].at <= at; --hole) *hole = hole[-1];
    *hole = entry;
    item.position_ = Queued::kInFront;
  }

  std::pair<Instant, T&> takeFirst() {
    const Entry& soonest = top();
    const Entry entry = soonest;
    // Asking the item where it is would wait for memory.
    if (&soonest != heap_.data()) {
      --inFront_;
    } else {
      fillFromEnd(0);
    }
    entry.item->position_ = Queued::kNowhere;
    return {entry.at, *entry.item};
  }

  void withdraw(T& item) {
    if (!item.isQueued()) return;
    const std::uint32_t position = std::exchange(item.position_, Queued::kNowhere);
    if (position != Queued::kInFront) return fillFromEnd(position);
    Entry* const end = front_.data() + inFront_--;
    Entry* const gone = std::ranges::find(front_.data(), end, &item, &Entry::item);
    std::copy(gone + 1, end, gone);
  }

 private:
  static constexpr std::size_t kLongestScan = 16;
  // Behind a longer row than this, the last place costs more than the heap.
  static constexpr std::size_t kShortRow = 4;

  struct Entry {
    Instant at;
    std::uint64_t order;
    T* item;

    bool before(const Entry& other) const {
      // One comparison and no branch: a tie in time is broken by adding the order's verdict.
      return static_cast<std::uint64_t>(at.micros()) <
             static_cast<std::uint64_t>(other.at.micros()) +
                 static_cast<std::uint64_t>(order < other.order);
    }
  };

  const Entry& top() const {
    if (inFront_ == 0) return heap_.front();
    const Entry& soonest = front_[inFront_ - 1];
    return heap_.empty() || soonest.before(heap_.front()) ? soonest : heap_.front();
  }

  void fillFromEnd(std::size_t hole) {
    const Entry last = heap_.back();
    heap_.pop_back();
    if (hole < heap_.size()) settle(hole, last);
  }

  void place(std::size_t position, const Entry& entry) {
    heap_[position] = entry;
    entry.item->position_ = static_cast<std::uint32_t>(position);
  }

  void rise(std::size_t hole, const Entry& entry) {
    while (hole > 0 && entry.before(heap_[(hole - 1) / 2])) {
      place(hole, heap_[(hole - 1) / 2]);
      hole = (hole - 1) / 2;
    }
    place(hole, entry);
  }

  void settle(std::size_t hole, const Entry& entry) {
    const std::size_t size = heap_.size();
    for (std::size_t child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size)
        child += static_cast<std::size_t>(heap_[child + 1].before(heap_[child]));
      if (!heap_[child].before(entry)) break;
      place(hole, heap_[child]);
      hole = child;
    }
    rise(hole, entry);
  }

  std::array<Entry, 2 * kLongestScan> front_{};  // The latest first.
  std::size_t inFront_ = 0;
  std::vector<Entry> heap_;
  std::uint64_t added_ = 0;
};

}  // namespace idemsim

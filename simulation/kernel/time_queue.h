#pragma once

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

  std::uint32_t position_ = kNowhere;
};

// Items by time, and at equal times in the order put in. A binary heap whose items know their
// place, so one that is withdrawn leaves nothing stale behind and memory follows what is pending.
template <class T>
class TimeQueue {
 public:
  bool empty() const { return size() == 0; }
  std::size_t size() const { return heap_.size() - static_cast<std::size_t>(topIsVacant_); }
  T& first() { return *top().item; }
  Instant firstTime() { return top().at; }
  Instant timeOf(const T& item) const { return heap_[item.position_].at; }

  // Its items must not be used again.
  void clear() {
    heap_.clear();
    topIsVacant_ = false;
  }

  // Adds the item, or moves it if it is already there.
  void put(T& item, Instant at) {
    const Entry entry{at, ++added_, &item};
    if (item.isQueued()) {
      settle(item.position_, entry);
    } else if (std::exchange(topIsVacant_, false)) {
      settle(0, entry);
    } else {
      heap_.push_back(entry);
      rise(heap_.size() - 1, entry);
    }
  }

  // The top is left vacant. What is put in next is usually due soon, so it sinks a level or two
  // from there, where refilling the top and then adding it would cross the whole heap twice.
  T& takeFirst() {
    T& item = first();
    item.position_ = Queued::kNowhere;
    heap_.front() = {};  // Before every entry, so that none rises into it.
    topIsVacant_ = true;
    return item;
  }

  void withdraw(T& item) {
    if (!item.isQueued()) return;
    fillFromEnd(std::exchange(item.position_, Queued::kNowhere));
  }

 private:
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

  const Entry& top() {
    if (std::exchange(topIsVacant_, false)) fillFromEnd(0);
    return heap_.front();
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

  std::vector<Entry> heap_;
  std::uint64_t added_ = 0;
  bool topIsVacant_ = false;
};

}  // namespace idemsim

#pragma once

#include "simulation/kernel/time_queue.h"

namespace idemsim {

struct Intent;

// Something that is due at one time at most.
class Alarm : public Queued {
 public:
  explicit Alarm(Intent* owner = nullptr) : owner_(owner) {}
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;
  virtual ~Alarm() = default;

  virtual void ring() = 0;
  // Null for what belongs to the whole run.
  Intent* owner() const { return owner_; }

 private:
  Intent* owner_;
};

// The run's clock, and what is due.
class Agenda {
 public:
  Instant now() const { return now_; }
  bool empty() const { return queue_.empty(); }

  void set(Alarm& alarm, Instant at) { queue_.put(alarm, at); }
  void cancel(Alarm& alarm) { queue_.withdraw(alarm); }

  // It must be empty.
  void rewind() { now_ = {}; }

  Alarm& advance() {
    const auto [at, alarm] = queue_.takeFirst();
    now_ = at;
    return alarm;
  }

 private:
  TimeQueue<Alarm> queue_;
  Instant now_;
};

}  // namespace idemsim

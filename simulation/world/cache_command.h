#pragma once

#include "simulation/trace/events.h"
#include "simulation/world/occasion.h"

namespace idemsim {

// One atomic command. Those "if owned" are the check-and-act scripts that people run in Redis.
struct CacheCommand {
  enum class Op : std::uint8_t {
    get,
    set,
    set_if_absent,
    erase,
    erase_if_owned,
    renew_if_owned,
    renew,
    increment
  };

  static CacheCommand get(const Key& key) { return {Op::get, key}; }
  static CacheCommand set(const Key& key, CacheValue value, Duration ttl) {
    return {Op::set, key, value, ttl};
  }
  static CacheCommand setIfAbsent(const Key& key, CacheValue value, Duration ttl) {
    return {Op::set_if_absent, key, value, ttl};
  }
  static CacheCommand erase(const Key& key) { return {Op::erase, key}; }
  static CacheCommand eraseIfOwned(const Key& key, CacheValue value) {
    return {Op::erase_if_owned, key, value};
  }
  static CacheCommand renewIfOwned(const Key& key, CacheValue value, Duration ttl) {
    return {Op::renew_if_owned, key, value, ttl};
  }

  bool writes() const { return op == Op::set || op == Op::set_if_absent || op == Op::increment; }
  bool erases() const { return op == Op::erase || op == Op::erase_if_owned; }

  Op op = Op::get;
  Key key{};
  CacheValue value{};
  Duration ttl{};
};

// One command, through all the times that it is sent.
struct CacheCall {
  CacheCommand command{};
  std::int64_t sends = 0;
  Occasion occasion{};
  Instant sentAt{};
  EventIndex last = EventIndex::none;
  bool inTransaction = false;
  bool throwsIfDown = false;
  bool inScript = false;  // It is one of several that make one step.
};

struct CacheReply {
  // The command changed the key.
  bool done() const { return result == StepResult::done; }
  // A `get` or a `setIfAbsent` found `value` there.
  bool found() const { return result == StepResult::found; }
  bool down() const { return result == StepResult::down; }

  StepResult result = StepResult::down;
  CacheValue value{};
};

}  // namespace idemsim

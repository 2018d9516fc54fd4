#pragma once

// The cache as executions meet it: over a network, sometimes down. It also witnesses, for the
// scorer, what becomes of each key.

#include "simulation/world/cache.h"
#include "simulation/world/intent.h"

namespace idemsim {

// One command, through all the times that it is sent.
struct CacheCall {
  CacheCommand command{};
  std::int64_t sends = 0;
  Occasion occasion{};
  Instant sentAt{};
  EventIndex last = EventIndex::none;
};

struct CacheLanding {
  enum class Next : std::uint8_t { reply, resend, give_up };

  Next next = Next::reply;
  Instant at{};  // When the sender does that.
  CacheReply reply{};
  Evidence evidence{};
};

class CacheServer {
 public:
  CacheServer(World& world, const Scenario& scenario);

  Cache& store() { return cache_; }
  bool failsOpen() const { return whenDown_ == WhenDown::fail_open; }

  // Returns when the command arrives.
  Instant send(Intent& intent, CacheCall& call, const Occasion& occasion, EventIndex started);
  // `held` is where a live execution keeps the lock that it holds; null for any other sender.
  CacheLanding land(Intent& intent, Actor actor, CacheCall& call, CacheSlot** held);
  // A page's key: stored in no time, unless the cache is full.
  void issue(Intent& intent, Actor page, const CacheCommand& command);

  // What an execution's keys will say of it from now on.
  static void executionEnded(Intent& intent, Actor actor, bool crashed, CacheSlot*& held);
  // A layer could not leave or remove its mark.
  static void markFailed(Intent& intent, Actor actor, const Key& key);

 private:
  CacheSlot& slotOf(Intent& intent, const Key& key);
  void witness(Intent& intent, Actor actor, const CacheCall& call, const CacheEntry& before,
               bool replyLost);
  void grant(const Intent& intent, CacheSlot& slot, CacheSlot*& held);
  void changedByItself(CacheSlot& slot, const CacheEntry& before, KeyChange change, Instant at);

  World& world_;
  Cache cache_;
  Distribution latency_;
  Chance replyLoss_;
  Duration timeout_;
  std::int64_t tries_;
  WhenDown whenDown_;
};

}  // namespace idemsim

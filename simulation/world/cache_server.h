#pragma once

// The cache as executions meet it: over a network, sometimes down. It also witnesses, for the
// scorer, what becomes of each key.

#include <boost/container/small_vector.hpp>

#include "simulation/world/cache.h"
#include "simulation/world/intent.h"

namespace idemsim {

struct CacheLanding {
  enum class Next : std::uint8_t { reply, resend, give_up };

  Next next = Next::reply;
  Instant at{};  // When the sender does that.
  CacheReply reply{};
  Evidence evidence{};
};

// The locks that a live execution was granted and has yet to release.
using HeldLocks = boost::container::small_vector<CacheSlot*, 2>;

class CacheServer {
 public:
  explicit CacheServer(World& world);
  void start();

  Cache& store() { return cache_; }
  bool failsOpen() const;

  // Returns when the command arrives.
  Instant send(Intent& intent, CacheCall& call, const Occasion& occasion, EventIndex started);
  // `held` is null for any sender but a live execution.
  CacheLanding land(Intent& intent, Actor actor, CacheCall& call, HeldLocks* held);
  // A page's key: stored in no time, unless the cache is full.
  void issue(Intent& intent, Actor page, const CacheCommand& command);

  // What an execution's keys will say of it from now on.
  static void executionEnded(Intent& intent, Actor actor, bool crashed, HeldLocks& held);
  // A layer could not leave or remove its mark.
  static void markFailed(Intent& intent, Actor actor, const Key& key);

 private:
  KeyUse& pinned(Intent& intent, const Key& key);
  void witness(Intent& intent, Actor actor, const CacheCall& call, KeyUse& use,
               const CacheEntry& before, bool replyLost);
  void grant(const Intent& intent, CacheSlot& slot, HeldLocks& held);
  void changedByItself(CacheSlot& slot, const CacheEntry& before, KeyChange change, Instant at);

  World& world_;
  Cache cache_;
};

}  // namespace idemsim

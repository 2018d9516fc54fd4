#pragma once

// The layers' keys as executions meet them: in the cache, which is over a network and sometimes
// down, in a table of the database, or in a node's memory. It also witnesses, for the scorer, what
// becomes of each key.

#include <boost/container/small_vector.hpp>

#include "simulation/world/cache.h"
#include "simulation/world/intent.h"

namespace idemsim {

struct OlderRow;

struct CacheLanding {
  enum class Next : std::uint8_t { reply, resend, give_up, fail };

  Next next = Next::reply;
  Instant at{};  // When the sender does that.
  CacheReply reply{};
  Evidence evidence{};
  CacheEntry before{};
};

// The locks that a live execution was granted and has yet to release.
using HeldLocks = boost::container::small_vector<CacheSlot*, 2>;

class CacheServer {
 public:
  explicit CacheServer(World& world);
  void start();

  Cache& store() { return cache_; }
  // Brings every store up to the present.
  void expire(Instant now) {
    if (hasOtherStores_) [[unlikely]]
      return expireInTurn(now);
    cache_.expire(now);
  }
  void unpin(CacheSlot& slot) { storeFor(slot.key).unpin(slot); }
  void keepTextKeys() {
    for (Cache* each : {&cache_, &table_, &memory_}) each->keepTextKeys();
  }
  std::size_t namedKeys() const {
    return cache_.namedKeys() + table_.namedKeys() + memory_.namedKeys();
  }
  // None stands for every node.
  void forgetMemoryOf(Pod pod);
  bool failsOpen() const;

  // Returns when the command arrives.
  Instant send(Intent& intent, CacheCall& call, const Occasion& occasion, EventIndex started);
  // `held` is null for any sender but a live execution. A `get` that cannot see the key as it is
  // now is given the `older` state that it does see.
  CacheLanding land(Intent& intent, Actor actor, CacheCall& call, HeldLocks* held,
                    const OlderRow* older = nullptr);
  // The transaction that changed this key has ended.
  void committed(Intent& intent, Actor actor, EventIndex cause, const Key& key);
  void rolledBack(Intent& intent, Actor actor, EventIndex cause, const Key& key,
                  const CacheEntry& before, HeldLocks* held);
  // A page's key: stored in no time, unless the cache is full.
  void issue(Intent& intent, Actor page, const CacheCommand& command);

  // What an execution's keys will say of it from now on.
  static void executionEnded(Intent& intent, Actor actor, bool crashed, HeldLocks& held);
  // A layer could not leave or remove its mark.
  static void markFailed(Intent& intent, Actor actor, const Key& key);

 private:
  void expireInTurn(Instant now);
  StoreId storeOf(const Key& key) const;
  Cache& storeFor(const Key& key);
  Cache::Observer observer();
  KeyUse& pinned(Intent& intent, const Key& key);
  void witness(Intent& intent, Actor actor, const CacheCall& call, KeyUse& use,
               const CacheEntry& before, bool replyLost);
  void grant(const Intent& intent, CacheSlot& slot, HeldLocks& held);
  void changedByItself(CacheSlot& slot, const CacheEntry& before, KeyChange change, Instant at);

  World& world_;
  Cache cache_;
  Cache table_;
  Cache memory_;  // Of all nodes, since a key there names its node.
  bool hasOtherStores_ = false;
};

}  // namespace idemsim

#pragma once

// The store behind the cache: keys with deadlines, a capacity and a replica that lags. It knows
// nothing of latency or faults, so it can be tested beside a real Redis.

#include <functional>
#include <optional>
#include <queue>
#include <vector>

#include "simulation/kernel/intrusive_list.h"
#include "simulation/kernel/time_queue.h"
#include "simulation/scenario/settings.h"
#include "simulation/world/cache_command.h"
#include "simulation/world/keyed_pool.h"

namespace idemsim {

struct Intent;

// Who set a key. Intents are recycled, so `intent` counts only while its id is still the author's.
struct Writer {
  Author author{};
  Intent* intent = nullptr;
};

struct CacheEntry {
  bool present = false;
  CacheValue value{};
  Instant deadline{};
  Writer writer{};
};

// A key's place in the cache, whether or not it holds anything.
struct CacheSlot : Queued, ListLink<CacheSlot> {
  Key key{};
  CacheEntry entry{};
  std::uint32_t pins = 0;
  bool restored = false;  // A failover brought the entry back.
  // Of a lock: the live executions that were granted it and have yet to release it.
  std::uint32_t holders = 0;
  bool writerHolds = false;
};

class Cache {
 public:
  // Told of each change that no command asked for.
  using Observer = std::function<void(CacheSlot&, const CacheEntry& before, KeyChange, Instant)>;

  explicit Cache(Observer observer) : observer_(std::move(observer)) {}
  // Empties it. No slot may be pinned but by the journal.
  void start(std::optional<std::int64_t> capacity, WhenFull whenFull);

  // A slot lives while it is pinned or holds something.
  CacheSlot& pin(const Key& key);
  void unpin(CacheSlot& slot);

  // No key expires before it.
  Instant nextDeadline() const { return nextDeadline_; }
  // Time must be brought up to date with `expire` before anything else is asked.
  void expire(Instant now) {
    if (nextDeadline_ < now) expireDue(now);
  }
  CacheReply apply(CacheSlot& slot, const CacheCommand& command, const Writer& writer, Instant now);

  // Puts back what a rolled-back command had replaced.
  void restore(CacheSlot& slot, const CacheEntry& entry, Instant now) { replace(slot, entry, now); }
  // From now on, those of code outlive their intents.
  void keepTextKeys() { slots_.shareTextKeys(); }
  std::size_t namedKeys() const { return slots_.size(); }

  void wipe(Instant now);
  void wipeKeysOf(Pod pod, Instant now);
  // Changes are journalled from this time on, so that a failover can undo them.
  void journalFrom(Instant start);
  void undoSince(Instant since, Instant now);

  std::int64_t size() const { return std::ssize(deadlines_) + std::ssize(retired_); }
  std::int64_t peak() const { return peak_; }

  // How long keys live, for working out the steady state.
  struct Residence {
    double keySeconds = 0;
    std::int64_t keys = 0;
    Key sample{};
  };
  const Residence& ownResidence() const { return own_; }
  // By LayerId.
  const std::vector<Residence>& sharedResidence() const { return shared_; }

 private:
  struct Change {
    Instant at;
    CacheSlot* slot;
    CacheEntry before;
  };

  bool isFull() const { return capacity_ && size() >= *capacity_; }
  CacheReply store(CacheSlot& slot, const CacheEntry& entry, Instant now);
  void put(CacheSlot& slot, const CacheEntry& entry, Instant now);
  void replace(CacheSlot& slot, const CacheEntry& entry, Instant now);
  void drop(CacheSlot& slot, KeyChange why, Instant now);
  void expireDue(Instant now);
  void forgetIfUnused(CacheSlot& slot);
  void dropJournal();
  Residence& residenceOf(const Key& key);

  std::optional<std::int64_t> capacity_;
  bool evicts_ = false;
  Observer observer_;
  KeyedPool<CacheSlot> slots_;
  TimeQueue<CacheSlot> deadlines_;
  IntrusiveList<CacheSlot> byLastUse_;
  // Nothing can name a finished intent's own keys, so only their deadlines are kept.
  std::priority_queue<Instant, std::vector<Instant>, std::greater<>> retired_;
  Instant nextDeadline_ = Instant::never();  // Or earlier.
  Instant journalStart_ = Instant::never();
  std::vector<Change> journal_;
  std::int64_t peak_ = 0;
  Residence own_;
  std::vector<Residence> shared_;
};

}  // namespace idemsim

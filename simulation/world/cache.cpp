#include "simulation/world/cache.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "simulation/world/stored_value.h"

namespace idemsim {

void Cache::start(std::optional<std::int64_t> capacity, WhenFull whenFull) {
  capacity_ = capacity;
  evicts_ = capacity && whenFull == WhenFull::evict;
  slots_.clear();
  deadlines_.clear();
  byLastUse_.clear();
  while (!retired_.empty()) retired_.pop();
  nextDeadline_ = journalStart_ = Instant::never();
  journal_.clear();
  peak_ = 0;
  own_ = {};
  shared_.clear();
}

CacheSlot& Cache::pin(const Key& key) {
  CacheSlot& slot = slots_.find(key);
  ++slot.pins;
  return slot;
}

void Cache::unpin(CacheSlot& slot) {
  --slot.pins;
  if (slot.pins == 0 && slot.entry.present && !slots_.isShared(slot.key) && !evicts_) {
    retired_.push(slot.entry.deadline);
    deadlines_.withdraw(slot);
    slot.entry = {};
  }
  forgetIfUnused(slot);
}

void Cache::forgetIfUnused(CacheSlot& slot) {
  if (slot.pins == 0 && !slot.entry.present) slots_.forget(slot);
}

CacheReply Cache::apply(CacheSlot& slot, const CacheCommand& command, const Writer& writer,
                        Instant now) {
  using Op = CacheCommand::Op;
  const CacheEntry& entry = slot.entry;
  // Redis refuses on the command's name alone, before it looks at the key.
  if (command.writes() && !evicts_ && isFull()) return {StepResult::down};
  if (command.op == Op::set || (command.writes() && !entry.present)) {
    return store(slot, {true, command.value, now + command.ttl, writer}, now);
  }
  if (!entry.present) return {StepResult::absent};
  if (evicts_) {
    removeFrom(byLastUse_, slot);
    byLastUse_.push_back(slot);
  }
  if (command.op == Op::get || command.op == Op::set_if_absent)
    return {StepResult::found, entry.value};
  if (command.op == Op::increment) {
    const StoredValue count(entry.value.owner);
    if (count.tag() != StoredValue::Tag::integer) return {StepResult::refused};
    const CacheValue next{StoredValue(count.tag(), count.payload() + 1).bits()};
    put(slot, {true, next, entry.deadline, writer}, now);
    return {StepResult::done, next};
  }
  if (command.op != Op::erase && command.op != Op::renew &&
      entry.value.owner != command.value.owner)
    return {StepResult::refused};
  put(slot,
      command.erases() ? CacheEntry{}
                       : CacheEntry{true, entry.value, now + command.ttl, entry.writer},
      now);
  return {StepResult::done};
}

CacheReply Cache::store(CacheSlot& slot, const CacheEntry& entry, Instant now) {
  while (!slot.entry.present && isFull()) drop(byLastUse_.front(), KeyChange::evicted, now);
  put(slot, entry, now);
  return {StepResult::done, entry.value};
}

void Cache::put(CacheSlot& slot, const CacheEntry& entry, Instant now) {
  if (now >= journalStart_) {
    ++slot.pins;
    journal_.push_back({now, &slot, slot.entry});
  }
  replace(slot, entry, now);
}

void Cache::replace(CacheSlot& slot, const CacheEntry& entry, Instant now) {
  Residence& residence = residenceOf(slot.key);
  residence.keySeconds += (entry.deadline - now).seconds() - (slot.entry.deadline - now).seconds();
  if (entry.present && !slot.entry.present) ++residence.keys;
  if (evicts_ && slot.entry.present) removeFrom(byLastUse_, slot);
  if (evicts_ && entry.present) byLastUse_.push_back(slot);
  slot.entry = entry;
  slot.restored = false;
  if (!entry.present) {
    deadlines_.withdraw(slot);
    return;
  }
  deadlines_.put(slot, entry.deadline);
  nextDeadline_ = std::min(nextDeadline_, entry.deadline);
  peak_ = std::max(peak_, size());
}

Cache::Residence& Cache::residenceOf(const Key& key) {
  if (key.isOwn()) return own_;
  shared_.resize(std::max(shared_.size(), indexOf(key.space) + 1));
  shared_[indexOf(key.space)].sample = key;
  return shared_[indexOf(key.space)];
}

void Cache::drop(CacheSlot& slot, KeyChange why, Instant now) {
  const CacheEntry before = slot.entry;
  // A replica is told of an eviction, but keeps its own time.
  if (why == KeyChange::evicted) {
    put(slot, {}, now);
  } else {
    replace(slot, {}, now);
  }
  observer_(slot, before, why, now);
  forgetIfUnused(slot);
}

void Cache::expireDue(Instant now) {
  while (!deadlines_.empty() && deadlines_.firstTime() < now) {
    drop(deadlines_.first(), KeyChange::expired, deadlines_.firstTime());
  }
  while (!retired_.empty() && retired_.top() < now) retired_.pop();
  nextDeadline_ = std::min(deadlines_.empty() ? Instant::never() : deadlines_.firstTime(),
                           retired_.empty() ? Instant::never() : retired_.top());
}

void Cache::wipe(Instant now) {
  dropJournal();
  while (!deadlines_.empty()) drop(deadlines_.first(), KeyChange::lost, now);
  for (; !retired_.empty(); retired_.pop()) own_.keySeconds -= (retired_.top() - now).seconds();
}

void Cache::wipeKeysOf(Pod pod, Instant now) {
  for (CacheSlot* slot : deadlines_.items()) {
    if (slot->key.pod == pod) drop(*slot, KeyChange::lost, now);
  }
}

void Cache::journalFrom(Instant start) {
  journalStart_ = start;
  if (!journal_.empty() && journal_.back().at < start) dropJournal();
}

void Cache::dropJournal() {
  for (const Change& change : std::exchange(journal_, {})) unpin(*change.slot);
}

void Cache::undoSince(Instant since, Instant now) {
  const auto first = std::ranges::lower_bound(journal_, since, {}, &Change::at);
  const std::vector<Change> undone(first, journal_.end());
  journal_.erase(first, journal_.end());

  // Each key goes back to what it was before its first lost change. Those that vanish go first, so
  // that the peak never counts both states at once.
  for (const bool revives : {false, true}) {
    std::unordered_set<const CacheSlot*> seen;
    for (const Change& change : undone) {
      CacheSlot& slot = *change.slot;
      const bool alive = change.before.present && change.before.deadline >= now;
      if (!seen.insert(&slot).second || alive != revives || (!alive && !slot.entry.present))
        continue;
      const CacheEntry before = slot.entry;
      replace(slot, alive ? change.before : CacheEntry{}, now);
      slot.restored = alive;
      observer_(slot, before, alive ? KeyChange::restored : KeyChange::lost, now);
    }
  }
  for (const Change& change : undone) unpin(*change.slot);
}

}  // namespace idemsim

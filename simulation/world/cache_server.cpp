#include "simulation/world/cache_server.h"

#include <algorithm>
#include <array>

#include "simulation/world/world.h"

namespace idemsim {
namespace {

Intent* unfinished(const Writer& writer) {
  return writer.intent != nullptr && writer.intent->id == writer.author.intent ? writer.intent
                                                                               : nullptr;
}

void letGo(CacheSlot& lock, Author holder) {
  --lock.holders;
  if (lock.entry.writer.author == holder) lock.writerHolds = false;
}

void letGoIfHeld(CacheSlot& slot, Author holder, HeldLocks* held) {
  if (held == nullptr) return;
  if (const auto lock = std::ranges::find(*held, &slot); lock != held->end()) {
    letGo(slot, holder);
    held->erase(lock);
  }
}

bool passedOnOtherNode(const Intent& intent, Key key) {
  const Pod here = key.pod;
  return here != Pod::none && std::ranges::any_of(intent.keys, [&](const KeyUse& use) {
           key.pod = use.history.key.pod;
           return key.pod != here && use.history.key == key && use.history.passedBefore;
         });
}

}  // namespace

CacheServer::CacheServer(World& world)
    : world_(world), cache_(observer()), table_(observer()), memory_(observer()) {}

Cache::Observer CacheServer::observer() {
  return [this](CacheSlot& slot, const CacheEntry& before, KeyChange change, Instant at) {
    changedByItself(slot, before, change, at);
  };
}

void CacheServer::start() {
  cache_.start(world_.rules().cache.capacity, world_.rules().cache.whenFull);
  hasOtherStores_ = world_.plan().hasOtherKeyStores;
  if (!hasOtherStores_) return;
  table_.start({}, {});
  memory_.start({}, {});
}

// One instant at a time, so that a trace has the stores' expiries in the order that they happened.
void CacheServer::expireInTurn(Instant now) {
  const std::array stores{&cache_, &table_, &memory_};
  for (;;) {
    Cache* next = std::ranges::min(stores, {}, &Cache::nextDeadline);
    if (next->nextDeadline() >= now) return;
    next->expire(next->nextDeadline() + 1_us);
  }
}

StoreId CacheServer::storeOf(const Key& key) const {
  return hasOtherStores_ ? world_.plan().storeOf(key) : StoreId::cache;
}

Cache& CacheServer::storeFor(const Key& key) {
  const StoreId store = storeOf(key);
  if (store == StoreId::cache) return cache_;
  return store == StoreId::database ? table_ : memory_;
}

void CacheServer::forgetMemoryOf(Pod pod) {
  if (!hasOtherStores_) return;
  if (pod == Pod::none) return memory_.wipe(world_.now());
  memory_.wipeKeysOf(pod, world_.now());
}

bool CacheServer::failsOpen() const { return world_.rules().cache.whenDown == WhenDown::fail_open; }

KeyUse& CacheServer::pinned(Intent& intent, const Key& key) {
  KeyUse& use = intent.use(key);
  if (use.slot == nullptr) use.slot = &storeFor(key).pin(key);
  return use;
}

Instant CacheServer::send(Intent& intent, CacheCall& call, const Occasion& occasion,
                          EventIndex started) {
  const StoreId store = storeOf(call.command.key);
  if (store != StoreId::memory)
    world_.count(store == StoreId::cache ? Counter::cache_calls : Counter::database_calls,
                 intent.id);
  ++call.sends;
  call.occasion = occasion;
  call.sentAt = world_.now();
  call.last = started;
  return call.sentAt + intent.draw(world_.latencyOf(store), occasion, Purpose::latency);
}

CacheLanding CacheServer::land(Intent& intent, Actor actor, CacheCall& call, HeldLocks* held,
                               const OlderRow* older) {
  const Rules::Cache& rules = world_.rules().cache;
  const CacheCommand& command = call.command;
  const StoreId store = storeOf(command.key);
  const Instant now = world_.now();
  const Author author{intent.id, actor};
  KeyUse& use = pinned(intent, command.key);
  CacheSlot& slot = *use.slot;

  CacheLanding landing{
      .at = now + intent.draw(world_.latencyOf(store), call.occasion, Purpose::reply_latency),
      .evidence = {.fate = use.history.fate,
                   .holder = slot.entry.writer.author,
                   .restored = slot.restored,
                   .readRows = store == StoreId::database,
                   .otherNode = passedOnOtherNode(intent, command.key)},
      .before = slot.entry};
  StepResult shown = StepResult::down;
  if (older != nullptr) {
    landing.reply = {
        older->keyDeadline >= now && older->value ? StepResult::found : StepResult::absent,
        older->keyValue};
    landing.evidence.holder = older->writer;
    landing.evidence.staleRead =
        older->isCommitted() && landing.reply.found() != slot.entry.present;
    shown = landing.evidence.staleRead ? StepResult::lagging : landing.reply.result;
  } else if (store != StoreId::cache || !world_.incidents.isOn(IncidentKind::cache_down, now)) {
    if (command.erases()) letGoIfHeld(slot, author, held);
    landing.reply = storeFor(command.key).apply(slot, command, {author, &intent}, now);
    shown = landing.reply.result;
  }
  landing.evidence.cacheDown = landing.reply.down();

  const bool replyLost =
      !landing.reply.down() && store != StoreId::memory && !call.inScript &&
      (world_.strike(intent, actor, call.occasion, FaultKind::drop) ||
       (store == StoreId::cache && intent.happens(rules.replyLoss, call.occasion, Purpose::loss)));
  // A database's driver does not send a statement again.
  const bool throws = replyLost && store == StoreId::database;
  const bool onReplica = store == StoreId::database && command.op == CacheCommand::Op::get &&
                         world_.rules().database.replicaLag && !call.inTransaction;
  if (!call.inScript)
    call.last = world_.record(
        intent, actor, call.last,
        event::StepLanded{call.occasion.point, shown, replyLost, landing.at, command.key,
                          throws || (call.throwsIfDown && landing.reply.down()), onReplica});
  if (landing.reply.done()) witness(intent, actor, call, use, landing.before, replyLost);
  if (throws) {
    landing.next = CacheLanding::Next::fail;
  } else if (replyLost) {
    landing.next =
        call.sends < rules.tries ? CacheLanding::Next::resend : CacheLanding::Next::give_up;
    landing.at = std::max(now, call.sentAt + rules.timeout);
  } else if (held != nullptr && landing.reply.done() && command.writes() &&
             world_.plan().isLock(command.key, command.value)) {
    grant(intent, slot, *held);
  }
  return landing;
}

void CacheServer::committed(Intent& intent, Actor actor, EventIndex cause, const Key& key) {
  const CacheEntry& entry = pinned(intent, key).slot->entry;
  world_.record(intent, actor, cause,
                event::KeyChanged{key, KeyChange::committed, false, entry.value, entry.deadline,
                                  entry.writer.author});
}

void CacheServer::rolledBack(Intent& intent, Actor actor, EventIndex cause, const Key& key,
                             const CacheEntry& before, HeldLocks* held) {
  KeyUse& use = pinned(intent, key);
  letGoIfHeld(*use.slot, {intent.id, actor}, held);
  const CacheEntry entry =
      before.present && before.deadline >= world_.now() ? before : CacheEntry{};
  table_.restore(*use.slot, entry, world_.now());
  use.history.fate = {&cause::kNotRecorded, {intent.id, actor}};
  world_.record(intent, actor, cause,
                event::KeyChanged{key, KeyChange::rolled_back, false, entry.value, entry.deadline,
                                  entry.writer.author});
}

void CacheServer::grant(const Intent& intent, CacheSlot& slot, HeldLocks& held) {
  slot.writerHolds = true;
  if (slot.key.isText() && std::ranges::count(held, &slot) > 0) return;
  if (slot.holders++ > 0) world_.count(Counter::overlaps, intent.id);
  held.push_back(&slot);
}

void CacheServer::witness(Intent& intent, Actor actor, const CacheCall& call, KeyUse& use,
                          const CacheEntry& before, bool replyLost) {
  const CacheCommand& command = call.command;
  const Author author{intent.id, actor};
  CacheSlot& slot = *use.slot;
  const bool wasAnothers =
      before.present && before.writer.author != author && before.writer.author.actor.isExecution();
  Intent* displaced = wasAnothers ? unfinished(before.writer) : nullptr;
  const bool underHolder = slot.writerHolds;

  KeyChange change = KeyChange::renewed;
  if (command.writes() || command.erases()) {
    change = command.writes() ? KeyChange::written : KeyChange::deleted;
    slot.writerHolds = false;
    if (displaced != nullptr)
      displaced->use(command.key).history.fate = {
          command.writes() ? &cause::kRace : &cause::kForeignUnlock, author};
    if (command.erases() && wasAnothers) {
      if (world_.plan().isLock(command.key, before.value))
        world_.count(Counter::foreign_unlocks, intent.id);
    } else if (command.erases() && before.writer.author == author) {
      use.history.fate = {&cause::kReleased, author};
    } else {
      // Deleting what a page issued is an execution's mark, as much as writing a key is.
      use.history.fate = {replyLost ? &cause::kOwnKey : nullptr, author};
    }
  }

  const bool showsDisplaced = displaced != nullptr && displaced != &intent && displaced->traced;
  if (!intent.traced && !showsDisplaced) return;
  const CacheEntry& shown = command.erases() ? before : slot.entry;
  Event event{world_.now(),
              world_.nextOrder(),
              intent.id,
              actor,
              call.last,
              event::KeyChanged{command.key, change, underHolder, shown.value, shown.deadline,
                                shown.writer.author, call.inTransaction}};
  if (intent.traced) world_.append(intent, event);
  event.cause = EventIndex::none;
  if (showsDisplaced) world_.append(*displaced, event);
}

void CacheServer::issue(Intent& intent, Actor page, const CacheCommand& command) {
  const Author author{intent.id, page};
  const bool stored =
      storeFor(command.key)
          .apply(*pinned(intent, command.key).slot, command, {author, &intent}, world_.now())
          .done();
  if (!stored) markFailed(intent, page, command.key);
  world_.record(intent, page, EventIndex::none,
                event::KeyChanged{command.key, stored ? KeyChange::written : KeyChange::refused,
                                  false, command.value, world_.now() + command.ttl, author});
}

void CacheServer::changedByItself(CacheSlot& slot, const CacheEntry& before, KeyChange change,
                                  Instant at) {
  const bool underHolder = std::exchange(slot.writerHolds, false);
  if (underHolder && change == KeyChange::expired)
    world_.count(Counter::expired_locks, before.writer.author.intent);
  const CacheEntry& shown = change == KeyChange::restored ? slot.entry : before;
  if (Intent* owner = unfinished(before.writer)) {
    Cause cause = &cause::kCacheLost;
    if (change == KeyChange::expired) cause = &cause::kExpired;
    if (change == KeyChange::evicted) cause = &cause::kEvicted;
    owner->use(slot.key).history.fate = {cause, before.writer.author};
  }
  if (Intent* owner = unfinished(shown.writer); owner != nullptr && owner->traced) {
    world_.append(*owner, {at,
                           world_.nextOrder(),
                           owner->id,
                           {},
                           EventIndex::none,
                           event::KeyChanged{slot.key, change, underHolder, shown.value,
                                             shown.deadline, shown.writer.author}});
  }
}

void CacheServer::executionEnded(Intent& intent, Actor actor, bool crashed, HeldLocks& held) {
  const Author author{intent.id, actor};
  for (CacheSlot* lock : held) letGo(*lock, author);
  held.clear();
  for (KeyUse& use : intent.keys) {
    Fate& fate = use.history.fate;
    if (fate.by == author && fate.cause == nullptr)
      fate.cause = crashed ? &cause::kOrphaned : &cause::kBurnt;
  }
}

void CacheServer::markFailed(Intent& intent, Actor actor, const Key& key) {
  intent.use(key).history.fate = {&cause::kCacheDown, {intent.id, actor}};
}

}  // namespace idemsim

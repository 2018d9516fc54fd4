// What the comparison with Redis cannot reach: exact deadlines, capacity and failover.

#include "simulation/world/cache.h"

#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

class SmallCache {
 public:
  explicit SmallCache(std::optional<std::int64_t> capacity = {},
                      WhenFull whenFull = WhenFull::refuse)
      : store([](auto&&... /*change*/) {}) {
    store.start(capacity, whenFull);
  }

  static Key key(int number) { return {KeySpace{}, Id::shared(IdKind::item, number)}; }

  CacheReply apply(Duration at, const CacheCommand& command) {
    store.expire(Instant(at));
    CacheSlot& slot = store.pin(command.key);
    const CacheReply reply = store.apply(slot, command, {}, Instant(at));
    store.unpin(slot);
    return reply;
  }
  CacheReply set(Duration at, int number, Duration ttl = 1_h) {
    return apply(at, CacheCommand::set(key(number), {}, ttl));
  }
  bool has(Duration at, int number) { return apply(at, CacheCommand::get(key(number))).found(); }

  Cache store;
};

}  // namespace

class CacheTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aKeyIsAliveAtItsDeadline() {
    SmallCache cache;
    cache.set(0_s, 1, 5_s);
    QVERIFY(cache.has(5_s, 1));
    QVERIFY(!cache.has(5_s + 1_us, 1));
  }

  void aFullCacheRefusesEverySetUntilAKeyGoes() {
    SmallCache cache(1);
    cache.set(0_s, 1, 2_s);
    QVERIFY(cache.set(1_s, 2).down());
    QVERIFY(cache.set(1_s, 1).down());
    QVERIFY(cache.apply(1_s, CacheCommand::setIfAbsent(SmallCache::key(1), {}, 1_h)).down());
    QVERIFY(cache.has(1_s, 1));
    QVERIFY(cache.set(3_s, 2).done());
  }

  void theLeastRecentlyUsedIsEvicted() {
    SmallCache cache(2, WhenFull::evict);
    cache.set(0_s, 1);
    cache.set(1_s, 2);
    QVERIFY(cache.has(2_s, 1));
    cache.set(3_s, 3);
    QVERIFY(cache.has(4_s, 1) && !cache.has(4_s, 2) && cache.has(4_s, 3));
    QCOMPARE(cache.store.peak(), 2);
  }

  void aFailoverUndoesWritesAndDeletesButNotExpiry() {
    SmallCache cache;
    cache.store.journalFrom(Instant(2_s));
    cache.set(1_s, 1);
    cache.set(1_s, 2, 2_s);
    cache.apply(2_s, CacheCommand::erase(SmallCache::key(1)));
    cache.set(2_s, 2);
    cache.set(3_s, 3);
    cache.store.undoSince(Instant(2_s), Instant(4_s));
    QVERIFY(cache.has(4_s, 1) && !cache.has(4_s, 2) && !cache.has(4_s, 3));
    QCOMPARE(cache.store.size(), 1);
  }

  void aFinishedIntentsKeyTakesRoomUntilItExpires() {
    SmallCache cache(1);
    cache.apply(0_s, CacheCommand::set({KeySpace{}, Id::own(IdKind::token, IntentId{1})}, {}, 5_s));
    QVERIFY(cache.set(5_s, 1).down());
    QVERIFY(cache.set(6_s, 1).done());
  }
};

IDEMSIM_SUITE(CacheTest)

}  // namespace idemsim::test

#include "cache_test.moc"

// The simulated cache beside a real Redis. Time counts in days, so that the real time a test takes
// changes nothing; a day passes in Redis by bringing every deadline that much nearer.

#include <fmt/format.h>

#include <QThread>
#include <set>
#include <sstream>

#include "simulation/world/cache.h"
#include "tests/servers/redis_server.h"
#include "tests/servers/sides.h"
#include "tests/support/picker.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

using CacheOp = CacheCommand::Op;
constexpr int kKeyCount = 4;
constexpr Duration kDay = 24_h;
constexpr int kRoomInKeys = 100;
// So many that Redis, which evicts by sampling, is sure to come upon any one key.
constexpr int kOffered = 30 * kRoomInKeys;

// Replies are spelt as Redis spells them.
class KeyStore {
 public:
  virtual ~KeyStore() = default;
  virtual std::string apply(CacheOp op, int key, int owner = 0, int days = 0) = 0;
  virtual void pass(int days) = 0;
  virtual void wipe() = 0;
  virtual std::int64_t daysLeft(int key) = 0;
  virtual std::int64_t size() = 0;
  // Empties the store, and gives it a policy for when it is full.
  virtual void reset(WhenFull whenFull) = 0;
  // Offers the store many more keys than it has room for, with a TTL of one day.
  virtual void fill() = 0;
};

class SimulatedKeys final : public KeyStore {
 public:
  SimulatedKeys() { reset(WhenFull::refuse); }

  std::string apply(CacheOp op, int key, int owner, int days) override {
    CacheSlot& slot = pin(key);
    const CacheReply reply = cache_->apply(
        slot, {op, slot.key, {static_cast<std::uint64_t>(owner)}, kDay * days}, {}, now_);
    cache_->unpin(slot);
    if (reply.down()) return "OOM";
    if (op == CacheOp::get) return reply.found() ? std::to_string(reply.value.owner) : "nil";
    if (op == CacheOp::set || op == CacheOp::set_if_absent) return reply.done() ? "OK" : "nil";
    return reply.done() ? "1" : "0";
  }
  void pass(int days) override {
    now_ = now_ + kDay * days;
    cache_->expire(now_);
  }
  void wipe() override { cache_->wipe(now_); }
  std::int64_t daysLeft(int key) override {
    CacheSlot& slot = pin(key);
    const Duration left = slot.entry.deadline - now_;
    cache_->unpin(slot);
    return left.micros() / kDay.micros();
  }
  std::int64_t size() override { return cache_->size(); }
  void reset(WhenFull whenFull) override {
    cache_.emplace([](auto&&... /*change*/) {}).start(kRoomInKeys, whenFull);
  }
  void fill() override {
    for (int key = kKeyCount; key < kOffered; ++key) apply(CacheOp::set, key, 0, 1);
  }

 private:
  CacheSlot& pin(int key) { return cache_->pin({KeySpace{}, Id::shared(IdKind::item, key)}); }

  std::optional<Cache> cache_;
  Instant now_;
};

class RedisKeys final : public KeyStore {
 public:
  explicit RedisKeys(RedisServer& redis) : redis_(redis) { reset(WhenFull::refuse); }

  std::string apply(CacheOp op, int key, int owner, int days) override {
    const std::string name = std::to_string(key);
    const std::string value = std::to_string(owner);
    const std::string ttl = std::to_string(days * kDayMillis);
    const auto ifOwned = [&](std::string_view call) {
      const std::string script = fmt::format(
          "if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end return redis.call({})", call);
      return redis_.ask({"EVAL", script, "1", name, value, ttl});
    };
    switch (op) {
      case CacheOp::get: return redis_.ask({"GET", name});
      case CacheOp::set: return redis_.ask({"SET", name, value, "PX", ttl});
      case CacheOp::set_if_absent: return redis_.ask({"SET", name, value, "NX", "PX", ttl});
      case CacheOp::erase: return redis_.ask({"DEL", name});
      case CacheOp::erase_if_owned: return ifOwned("'DEL', KEYS[1]");
      case CacheOp::renew: return redis_.ask({"PEXPIRE", name, ttl});
      case CacheOp::increment: return redis_.ask({"INCR", name});
      case CacheOp::renew_if_owned: break;
    }
    return ifOwned("'PEXPIRE', KEYS[1], ARGV[2]");
  }

  // A key that is due gets one last millisecond, so that Redis itself expires it.
  void pass(int days) override {
    for (int key = 0; key < kKeyCount; ++key) {
      const std::int64_t left = std::max<std::int64_t>(1, millisLeft(key) - days * kDayMillis);
      redis_.ask({"PEXPIRE", std::to_string(key), std::to_string(left)});
    }
    for (const std::int64_t due = clockMillis() + 1; clockMillis() <= due;) QThread::msleep(1);
  }
  void wipe() override { redis_.ask({"FLUSHALL"}); }
  std::int64_t daysLeft(int key) override {
    return (millisLeft(key) + kDayMillis / 2) / kDayMillis;
  }
  std::int64_t size() override {
    return std::stoll(redis_.ask({"EVAL", "return #redis.call('KEYS', '*')", "0"}));
  }
  void reset(WhenFull whenFull) override {
    wipe();
    leaveRoomFor(kRoomInKeys);
    redis_.ask({"CONFIG", "SET", "maxmemory-policy",
                whenFull == WhenFull::refuse ? "noeviction" : "volatile-lru"});
  }
  void fill() override {
    for (int key = kKeyCount; key < kOffered; ++key) {
      redis_.ask({"SET", std::to_string(key), std::string(kBytesPerKey, 'x'), "PX",
                  std::to_string(kDayMillis)});
    }
    // Redis counts its buffers too, so at the very limit it is full for one command and not the
    // next.
    leaveRoomFor(-kRoomInKeys / 5);
  }

 private:
  static constexpr std::int64_t kDayMillis = kDay.micros() / 1000;
  static constexpr std::int64_t kBytesPerKey = 10'000;

  void leaveRoomFor(int keys) {
    const std::int64_t limit = std::stoll(redis_.fact("used_memory")) + keys * kBytesPerKey;
    redis_.ask({"CONFIG", "SET", "maxmemory", std::to_string(limit)});
  }
  std::int64_t millisLeft(int key) { return std::stoll(redis_.ask({"PTTL", std::to_string(key)})); }
  std::int64_t clockMillis() {
    std::int64_t seconds = 0;
    std::int64_t micros = 0;
    std::istringstream(redis_.ask({"TIME"})) >> seconds >> micros;
    return seconds * 1000 + micros / 1000;
  }

  RedisServer& redis_;
};

// TTLs are odd and steps even, since no real clock can be stopped exactly on a deadline.
std::vector<std::string> playCommands(KeyStore& store, int seed) {
  Picker pick(seed);
  std::vector<std::string> transcript;
  store.wipe();
  for (int turn = 0; turn < 250; ++turn) {
    if (pick.oneIn(6)) store.pass(pick.from({2, 4}));
    if (pick.oneIn(100)) store.wipe();
    const CacheOp op = pick.from(enumeratorsThrough<CacheOp::renew>());
    const auto key = static_cast<int>(pick.between(0, kKeyCount - 1));
    const int owner = pick.from({1, 2});
    const std::string reply = store.apply(op, key, owner, pick.from({1, 3, 9}));
    transcript.push_back(fmt::format("op {} gave {}; key {} has {} days, among {} keys",
                                     indexOf(op), reply, key, store.daysLeft(key), store.size()));
  }
  return transcript;
}

}  // namespace

class RedisTest : public QObject {
  Q_OBJECT

  std::unique_ptr<KeyStore> storeOfThisRow() {
    QFETCH(Side, side);
    if (side == Side::model) return std::make_unique<SimulatedKeys>();
    return std::make_unique<RedisKeys>(*redis_);
  }

  std::optional<RedisServer> redis_;

 private Q_SLOTS:
  void initTestCase() {
    QVERIFY_THROWS_NO_EXCEPTION(redis_.emplace());
    qInfo("Redis %s", redis_->fact("redis_version").c_str());
  }

  void aLockIsTakenRenewedAndLost_data() { addBothSides(); }
  void aLockIsTakenRenewedAndLost() {
    const std::unique_ptr<KeyStore> store = storeOfThisRow();
    COMPARE_TEXT(store->apply(CacheOp::set_if_absent, 0, 1, 3), "OK");
    COMPARE_TEXT(store->apply(CacheOp::set_if_absent, 0, 2, 9), "nil");
    QCOMPARE(store->daysLeft(0), 3);
    store->pass(2);
    COMPARE_TEXT(store->apply(CacheOp::renew_if_owned, 0, 2, 9), "0");
    COMPARE_TEXT(store->apply(CacheOp::renew_if_owned, 0, 1, 3), "1");
    store->pass(2);
    COMPARE_TEXT(store->apply(CacheOp::get, 0), "1");
    store->pass(2);
    COMPARE_TEXT(store->apply(CacheOp::renew_if_owned, 0, 1, 3), "0");
    COMPARE_TEXT(store->apply(CacheOp::set_if_absent, 0, 2, 3), "OK");
    COMPARE_TEXT(store->apply(CacheOp::erase_if_owned, 0, 1), "0");
    COMPARE_TEXT(store->apply(CacheOp::erase, 0), "1");
    COMPARE_TEXT(store->apply(CacheOp::erase, 0), "0");
  }

  void aFullStoreRefusesEverySetAndNothingElse_data() { addBothSides(); }
  void aFullStoreRefusesEverySetAndNothingElse() {
    const std::unique_ptr<KeyStore> store = storeOfThisRow();
    COMPARE_TEXT(store->apply(CacheOp::set, 0, 1, 3), "OK");
    COMPARE_TEXT(store->apply(CacheOp::set, 1, 1, 3), "OK");
    store->fill();

    for (const CacheOp set : {CacheOp::set, CacheOp::set_if_absent}) {
      COMPARE_TEXT(store->apply(set, 2, 2, 3), "OOM");
      COMPARE_TEXT(store->apply(set, 0, 2, 3), "OOM");
    }
    COMPARE_TEXT(store->apply(CacheOp::get, 0), "1");
    COMPARE_TEXT(store->apply(CacheOp::renew_if_owned, 0, 1, 9), "1");
    QCOMPARE(store->daysLeft(0), 9);
    COMPARE_TEXT(store->apply(CacheOp::erase_if_owned, 0, 1), "1");
    store->fill();
    COMPARE_TEXT(store->apply(CacheOp::erase, 1), "1");
  }

  void evictionDoesNotSpareALongTtl_data() { addBothSides(); }
  void evictionDoesNotSpareALongTtl() {
    const std::unique_ptr<KeyStore> store = storeOfThisRow();
    store->reset(WhenFull::evict);
    COMPARE_TEXT(store->apply(CacheOp::set, 0, 1, 365), "OK");
    store->fill();
    COMPARE_TEXT(store->apply(CacheOp::get, 0), "nil");
  }

  void randomCommandsGetTheSameReplies() {
    RedisKeys redis(*redis_);
    std::set<std::string> kindsOfReply;
    for (int seed = 0; seed < 20; ++seed) {
      SimulatedKeys simulated;
      const std::vector<std::string> expected = playCommands(redis, seed);
      const std::vector<std::string> actual = playCommands(simulated, seed);
      for (std::size_t turn = 0; turn < expected.size(); ++turn) {
        const std::string where = fmt::format("seed {}, turn {}: ", seed, turn);
        COMPARE_TEXT(where + actual[turn], where + expected[turn]);
        kindsOfReply.insert(expected[turn].substr(0, expected[turn].find(';')));
      }
    }
    // GET has three replies, SET one, and the other five commands two each.
    QCOMPARE(std::ssize(kindsOfReply), 14);
  }
};

IDEMSIM_SUITE(RedisTest)

}  // namespace idemsim::test

#include "redis_test.moc"

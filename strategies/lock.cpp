// A cache key with an expiry that only one execution should hold at a time.

#include <fmt/format.h>

#include "simulation/kernel/quantities.h"
#include "simulation/world/context.h"

namespace idemsim {
namespace {

enum class LockKey : std::uint8_t { user_item, request_id, item };
enum class LockAcquire : std::uint8_t { atomic, check_then_set };
enum class LockRelease : std::uint8_t {
  finally,
  on_success,
  owner_get_then_delete,
  owner_atomic,
  never
};
enum class LockPlace : std::uint8_t { service, consumer };

const Setting<Duration> kLockTtl(
    {.key = "lock.ttl",
     .label = Text::tr("TTL"),
     .help = Text::tr("The lock expires after this long, even under its holder."),
     .initial = "5s",
     .least = "1ms",
     .timer = true});
const Setting<LockKey> kLockKey({.key = "lock.key",
                                 .label = Text::tr("Key"),
                                 .help = Text::tr("What the lock is named after."),
                                 .initial = "user_item",
                                 .choices = {{"user_item", Text::tr("User and item")},
                                             {"request_id", Text::tr("Request id")},
                                             {"item", Text::tr("Item")}}});
const Setting<LockAcquire> kLockAcquire(
    {.key = "lock.acquire",
     .label = Text::tr("Acquire"),
     .help = Text::tr("Whether looking for the lock and taking it are one step or two."),
     .initial = "atomic",
     .choices = {{"atomic", Text::tr("Atomic")}, {"check_then_set", Text::tr("Check, then set")}}});
const Setting<LockRelease> kLockRelease(
    {.key = "lock.release",
     .label = Text::tr("Release"),
     .help = Text::tr("When the lock is deleted, and whether its owner is checked first."),
     .initial = "finally",
     .choices = {{"finally", Text::tr("Always, anyone's")},
                 {"on_success", Text::tr("Unless it threw")},
                 {"owner_get_then_delete", Text::tr("Own, in two steps")},
                 {"owner_atomic", Text::tr("Own, atomically")},
                 {"never", Text::tr("Never")}}});
const Setting<Duration> kLockWait(
    {.key = "lock.wait",
     .label = Text::tr("Wait"),
     .help = Text::tr("How long to keep asking, every 50 ms, before answering busy."),
     .initial = "0",
     .rare = true});
const Setting<bool> kLockWatchdog(
    {.key = "lock.watchdog",
     .label = Text::tr("Watchdog"),
     .help = Text::tr(
         "Renew the lock every third of its TTL while the execution is alive and not paused."),
     .initial = "false",
     .rare = true});
const Setting<LockPlace> kLockPlace(
    {.key = "lock.place",
     .label = Text::tr("Place"),
     .help = Text::tr("Which handler takes the lock, unless a list of steps has it."),
     .initial = "service",
     .choices = {{"service", Text::tr("Service")}, {"consumer", Text::tr("Consumer")}},
     .rare = true});

const Setting<KeyStore> kLockStore = settings::keyStore("lock.store");

const PointSpec kCheckLock{"lock.check", PointKind::cache, Text::tr("check lock")};
const PointSpec kAcquireLock{"lock.acquire", PointKind::cache, Text::tr("take lock")};
const PointSpec kRenewLock{"lock.renew", PointKind::renewal, Text::tr("renew lock")};
const PointSpec kGetLockOwner{"lock.owner", PointKind::cache, Text::tr("get owner")};
const PointSpec kReleaseLock{"lock.release", PointKind::cache, Text::tr("release lock")};

constexpr Duration kLockPollInterval = 50_ms;

class Lock final : public Defence {
 public:
  explicit Lock(const DefenceSetup& setup)
      : Defence(setup),
        ttl_(setup[kLockTtl]),
        wait_(setup[kLockWait]),
        keyedBy_(setup[kLockKey]),
        releases_(setup[kLockRelease]),
        atomic_(setup[kLockAcquire] == LockAcquire::atomic),
        watchdog_(setup[kLockWatchdog]),
        check_(setup.step(kCheckLock)),
        acquire_(setup.step(kAcquireLock)),
        renew_(setup.step(kRenewLock)),
        owner_(setup.step(kGetLockOwner)),
        release_(setup.step(kReleaseLock)) {}

  Task handle(const Context& run) const override {
    const Key key = keyFor(run.request());
    if (key.isNone()) co_return co_await run.bypass(*this);
    const CacheValue me{static_cast<std::uint64_t>(run.freshNumber())};
    const CacheCommand ask =
        atomic_ ? CacheCommand::setIfAbsent(key, me, ttl_) : CacheCommand::get(key);
    const Instant giveUpAt = run.now() + wait_;
    while (true) {
      const CacheReply reply = co_await run.cache(atomic_ ? acquire_ : check_, ask);
      if (reply.down()) co_return co_await run.cacheIsDown(*this, key);
      if (!reply.found()) break;
      if (run.now() >= giveUpAt) {
        run.stop(*this, key, Action::busy);
        co_return Answer::busy;
      }
      run.sleep(kLockPollInterval);
    }
    run.pass(*this, key);
    if (!atomic_) {
      const CacheReply reply = co_await run.cache(acquire_, CacheCommand::set(key, me, ttl_));
      if (reply.down()) co_return co_await run.cacheFailedAfterPass(*this, key);
    }
    run.holdGrant({key, run.freshNumber()});
    if (watchdog_) run.keepRenewing(renew_, CacheCommand::renewIfOwned(key, me, ttl_), ttl_ / 3);

    const Answer answer = co_await run.next();

    if (releases_ == LockRelease::never ||
        (releases_ == LockRelease::on_success && answer == Answer::error))
      co_return answer;
    run.stopRenewing(key);
    if (releases_ == LockRelease::owner_get_then_delete) {
      const CacheReply holder = co_await run.cache(owner_, CacheCommand::get(key));
      if (!holder.found() || holder.value != me) co_return answer;
    }
    const CacheCommand release = releases_ == LockRelease::owner_atomic
                                     ? CacheCommand::eraseIfOwned(key, me)
                                     : CacheCommand::erase(key);
    co_await run.cache(release_, release);
    co_return answer;
  }

  int usualSteps(const Request& request) const override {
    if (keyFor(request).isNone()) return 0;
    const int toTake = atomic_ ? 1 : 2;
    if (releases_ == LockRelease::never) return toTake;
    return toTake + (releases_ == LockRelease::owner_get_then_delete ? 2 : 1);
  }

  void list(const Listing& code) const override {
    using Parts = std::vector<std::string_view>;
    const ListedKey lock = code.key("lock", keyedBy_ == LockKey::user_item
                                                ? Parts{"user", "item"}
                                                : Parts{keyedBy_ == LockKey::item ? "item" : "id"});
    const std::string claim = fmt::format("{}, me, {}", lock.name, luaDuration(ttl_));
    listWait(code, lock, claim);
    if (!atomic_) code.insist(lock, fmt::format("cache.set({})", claim), acquire_);
    const Listing holder = code.holding(lock);
    if (watchdog_)
      code.line(
          lock.onlyThen(fmt::format("cache.keep_renewing({}, {})", claim, luaDuration(ttl_ / 3))),
          renew_);
    if (releases_ == LockRelease::never) return holder.rest();
    holder.restThenFinally();
    listRelease(code, lock);
    code.line("return answer");
  }

 private:
  void listWait(const Listing& code, const ListedKey& lock, const std::string& claim) const {
    const Listing asking = wait_.isZero() ? code : code.nested();
    if (!wait_.isZero()) {
      code.line("local give_up = now() + " + luaDuration(wait_));
      code.line("while true do");
    }
    asking.ask(lock, atomic_ ? "got" : "held",
               atomic_ ? fmt::format("cache.set_if_absent({})", claim)
                       : fmt::format("cache.get({})", lock.name),
               atomic_ ? acquire_ : check_);
    const std::string isTaken = lock.test(atomic_ ? "not got" : "held");
    if (wait_.isZero()) return code.line(fmt::format("if {} then return BUSY end", isTaken));
    const char* isFree = atomic_ ? "got" : "not held";
    asking.line(fmt::format("if {}{} then break end",
                            lock.mayBeNil ? "not " + lock.name + " or " : "", isFree));
    asking.line("if now() >= give_up then return BUSY end");
    asking.line(fmt::format("sleep({})", luaDuration(kLockPollInterval)));
    code.line("end");
  }

  void listRelease(const Listing& code, const ListedKey& lock) const {
    if (releases_ == LockRelease::on_success)
      code.line("if answer == ERROR then return answer end");
    if (watchdog_)
      code.line(lock.onlyThen(fmt::format("{}.stop_renewing({})", code.store(), lock.name)));
    if (releases_ == LockRelease::owner_atomic)
      return code.line(lock.onlyThen(fmt::format("cache.delete_if({}, me)", lock.name)), release_);
    const std::string erase = fmt::format("cache.delete({})", lock.name);
    if (releases_ != LockRelease::owner_get_then_delete)
      return code.line(lock.onlyThen(erase), release_);
    code.line(fmt::format("if {} == me then", lock.test(fmt::format("cache.get({})", lock.name))),
              owner_);
    code.line("  " + erase, release_);
    code.line("end");
  }

  Key keyFor(const Request& request) const {
    if (keyedBy_ == LockKey::user_item) return keyOf(request.user, request.item);
    return keyOf(keyedBy_ == LockKey::item ? request.item : request.id);
  }

  Duration ttl_;
  Duration wait_;
  LockKey keyedBy_;
  LockRelease releases_;
  bool atomic_;
  bool watchdog_;
  PointId check_;
  PointId acquire_;
  PointId renew_;
  PointId owner_;
  PointId release_;
};

Text lockNeeds(const LayerSettings& layer) {
  if (layer[kLockPlace] == LockPlace::service || layer.scenario.isOn(settings::broker::kPart))
    return {};
  return Text::tr("A lock in the consumer needs a broker. Switch [broker] on.");
}

Placement placeLock(const LayerSettings& layer) {
  return {.wraps = layer[kLockPlace] == LockPlace::service ? Site::service : Site::consumer,
          .store = storeOf(layer[kLockStore])};
}

}  // namespace

extern const DefenceSpec kLock{
    .name = "lock",
    .label = Text::tr("Lock"),
    .help =
        Text::tr("Keeps two executions from running at once. Once released, it remembers nothing."),
    .noun = Text::tr("the lock"),
    .verb = Text::tr("taken"),
    .settings = {&kLockTtl, &kLockKey, &kLockAcquire, &kLockRelease, &kLockWait, &kLockWatchdog,
                 &kLockPlace, &kLockStore},
    .steps = {kCheckLock, kAcquireLock, kRenewLock, kGetLockOwner, kReleaseLock},
    .exclusive = true,
    .place = placeLock,
    .unmetNeed = lockNeeds,
    .make = makeDefence<Lock>};

}  // namespace idemsim

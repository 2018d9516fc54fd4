// The Idempotency-Key header: a record that is first "in progress" and then holds the answer.

#include <fmt/format.h>

#include "simulation/kernel/quantities.h"
#include "simulation/world/context.h"

namespace idemsim {
namespace {

enum class RecordClaim : std::uint8_t { atomic, check_then_set };
enum class RecordOnError : std::uint8_t { erase, store };

const Setting<Duration> kRecordTtl({.key = "record.ttl",
                                    .label = Text::tr("TTL"),
                                    .help = Text::tr("How long a finished record is kept."),
                                    .initial = "24h",
                                    .least = "1ms",
                                    .timer = true});
const Setting<std::optional<Duration>> kRecordLease(
    {.key = "record.lease",
     .label = Text::tr("Lease"),
     .help = Text::tr("How long \"in progress\" lasts. With none it lasts the whole TTL."),
     .initial = "30s",
     .least = "1ms",
     .word = {"none", Text::tr("none")},
     .timer = true});
const Setting<RecordOnError> kRecordOnError(
    {.key = "record.on_error",
     .label = Text::tr("After a failure"),
     .help = Text::tr(
         "Delete the record so that a retry runs again, or store the failure and replay it."),
     .initial = "delete",
     .choices = {{"delete", Text::tr("Delete")}, {"store", Text::tr("Store")}}});
const Setting<bool> kRecordFingerprint(
    {.key = "record.fingerprint",
     .label = Text::tr("Fingerprint"),
     .help = Text::tr("Reject a key that comes back for another item."),
     .initial = "true"});

const Setting<RecordClaim> kRecordClaim(
    {.key = "record.claim",
     .label = Text::tr("Claim"),
     .help = Text::tr("Whether looking for the record and claiming it are one step or two."),
     .initial = "atomic",
     .choices = {{"atomic", Text::tr("Atomic")}, {"check_then_set", Text::tr("Check, then set")}},
     .rare = true});
const Setting<KeyStore> kRecordStore = settings::keyStore("record.store");

const PointSpec kCheckRecord{"record.check", PointKind::cache, Text::tr("check record")};
const PointSpec kClaimRecord{"record.claim", PointKind::cache, Text::tr("claim record")};
const PointSpec kFinishRecord{"record.finish", PointKind::cache, Text::tr("finish record")};

class Record final : public Defence {
 public:
  explicit Record(const DefenceSetup& setup)
      : Defence(setup),
        ttl_(setup[kRecordTtl]),
        lease_(setup[kRecordLease].value_or(ttl_)),
        storesErrors_(setup[kRecordOnError] == RecordOnError::store),
        fingerprints_(setup[kRecordFingerprint]),
        atomic_(setup[kRecordClaim] == RecordClaim::atomic),
        check_(setup.step(kCheckRecord)),
        claim_(setup.step(kClaimRecord)),
        finish_(setup.step(kFinishRecord)) {}

  Task handle(const Context& run) const override {
    const Key key = keyOf(run.request().id, run.request().user);
    if (key.isNone()) co_return co_await run.bypass(*this);
    const CacheValue claim{run.request().item.bits(), CacheValue::State::in_progress};
    const CacheCommand ask =
        atomic_ ? CacheCommand::setIfAbsent(key, claim, lease_) : CacheCommand::get(key);
    const CacheReply reply = co_await run.cache(atomic_ ? claim_ : check_, ask);
    if (reply.down()) co_return co_await run.cacheIsDown(*this, key);
    if (reply.found()) co_return turnAway(run, key, claim, reply.value);
    run.pass(*this, key);
    if (!atomic_) {
      const CacheReply set = co_await run.cache(claim_, CacheCommand::set(key, claim, lease_));
      if (set.down()) co_return co_await run.cacheFailedAfterPass(*this, key);
    }

    const Answer answer = co_await run.next();
    const bool keeps = answer == Answer::success || (storesErrors_ && answer != Answer::busy);
    const CacheValue result{claim.owner, CacheValue::State::finished, answer};
    const CacheCommand finish =
        keeps ? CacheCommand::set(key, result, ttl_) : CacheCommand::erase(key);
    co_await run.cache(finish_, finish);
    co_return answer;
  }

  int usualSteps(const Request& request) const override {
    if (request.id.isNone()) return 0;
    return atomic_ ? 2 : 3;
  }

  void list(const Listing& code) const override {
    const ListedKey record = code.key("record", {"user", "id"});
    const std::string claim =
        fmt::format("{}, {{ item = req.item }}, {}", record.name, luaDuration(lease_));
    code.ask(record, atomic_ ? "got, old" : "old",
             atomic_ ? fmt::format("cache.set_if_absent({})", claim)
                     : fmt::format("cache.get({})", record.name),
             atomic_ ? claim_ : check_);
    const std::string isFound = atomic_ ? "old" : record.test("old");
    if (fingerprints_)
      code.line(fmt::format("if {} and old.item ~= req.item then return REJECTED end", isFound));
    code.line(fmt::format("if {} then return old.answer or BUSY end", isFound));
    if (!atomic_) code.insist(record, fmt::format("cache.set({})", claim), claim_);
    code.restThenFinally();
    code.line(fmt::format("if {} then",
                          record.test(storesErrors_ ? "answer ~= BUSY" : "answer == SUCCESS")));
    code.line(fmt::format("  cache.set({}, {{ item = req.item, answer = answer }}, {})",
                          record.name, luaDuration(ttl_)),
              finish_);
    code.line(record.mayBeNil ? fmt::format("elseif {} then", record.name) : "else");
    code.line(fmt::format("  cache.delete({})", record.name), finish_);
    code.line("end");
    code.line("return answer");
  }

 private:
  Answer turnAway(const Context& run, const Key& key, const CacheValue& claim,
                  const CacheValue& found) const {
    if (fingerprints_ && found.owner != claim.owner) {
      run.stop(*this, key, Action::reject);
      return Answer::rejected;
    }
    const bool inProgress = found.state == CacheValue::State::in_progress;
    run.stop(*this, key, inProgress ? Action::busy : Action::replay);
    return inProgress ? Answer::busy : found.answer;
  }

  Duration ttl_;
  Duration lease_;
  bool storesErrors_;
  bool fingerprints_;
  bool atomic_;
  PointId check_;
  PointId claim_;
  PointId finish_;
};

Placement placeRecord(const LayerSettings& layer) {
  return {.wraps = Site::service, .store = storeOf(layer[kRecordStore])};
}

}  // namespace

extern const DefenceSpec kRecord{
    .name = "record",
    .label = Text::tr("Idempotency record"),
    .help = Text::tr(
        "The Idempotency-Key header: busy while the first run lasts, then its answer again."),
    .noun = Text::tr("the record"),
    .verb = Text::tr("claimed"),
    .settings = {&kRecordTtl, &kRecordLease, &kRecordOnError, &kRecordFingerprint, &kRecordClaim,
                 &kRecordStore},
    .steps = {kCheckRecord, kClaimRecord, kFinishRecord},
    .place = placeRecord,
    .make = makeDefence<Record>};

}  // namespace idemsim

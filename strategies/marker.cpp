// A consumer marks a message, and skips one that is marked.

#include <fmt/format.h>

#include "simulation/kernel/quantities.h"
#include "simulation/world/context.h"

namespace idemsim {
namespace {

enum class MarkerKey : std::uint8_t { request_id, message_id };
enum class MarkerMode : std::uint8_t { one_state, two_state, after_work };
enum class MarkerOnError : std::uint8_t { erase, keep };

const Setting<Duration> kMarkerTtl({.key = "marker.ttl",
                                    .label = Text::tr("TTL"),
                                    .help = Text::tr("How long a marker is kept."),
                                    .initial = "24h",
                                    .least = "1ms",
                                    .timer = true});
const Setting<MarkerKey> kMarkerKey(
    {.key = "marker.key",
     .label = Text::tr("Key"),
     .help = Text::tr("A message that is published twice may have two message ids."),
     .initial = "request_id",
     .choices = {{"request_id", Text::tr("Request id")}, {"message_id", Text::tr("Message id")}}});
const Setting<MarkerMode> kMarkerMode(
    {.key = "marker.mode",
     .label = Text::tr("Mode"),
     .help = Text::tr("Two states tell \"in progress\" from \"done\". Set after the work, it holds "
                      "nothing while the work lasts."),
     .initial = "one_state",
     .choices = {{"one_state", Text::tr("One state")},
                 {"two_state", Text::tr("Two states")},
                 {"after_work", Text::tr("Set after the work")}}});
const Setting<Duration> kMarkerLease(
    {.key = "marker.lease",
     .label = Text::tr("Lease"),
     .help = Text::tr("With two states, how long \"in progress\" lasts."),
     .initial = "45s",
     .least = "1ms",
     .timer = true});
const Setting<MarkerOnError> kMarkerOnError(
    {.key = "marker.on_error",
     .label = Text::tr("After a failure"),
     .help = Text::tr("Whether the marker goes when the message is not acknowledged."),
     .initial = "delete",
     .choices = {{"delete", Text::tr("Delete")}, {"keep", Text::tr("Keep")}}});

const Setting<KeyStore> kMarkerStore = settings::keyStore("marker.store");

const PointSpec kCheckMarker{"marker.check", PointKind::cache, Text::tr("check marker")};
const PointSpec kClaimMarker{"marker.claim", PointKind::cache, Text::tr("set marker")};
const PointSpec kFinishMarker{"marker.finish", PointKind::cache, Text::tr("finish marker")};

class Marker final : public Defence {
 public:
  explicit Marker(const DefenceSetup& setup)
      : Defence(setup),
        twoStates_(setup[kMarkerMode] == MarkerMode::two_state),
        afterWork_(setup[kMarkerMode] == MarkerMode::after_work),
        byMessage_(setup[kMarkerKey] == MarkerKey::message_id),
        keeps_(setup[kMarkerOnError] == MarkerOnError::keep),
        ttl_(setup[kMarkerTtl]),
        claimTtl_(twoStates_ ? setup[kMarkerLease] : ttl_),
        claim_(setup.step(afterWork_ ? kCheckMarker : kClaimMarker)),
        finish_(setup.step(kFinishMarker)) {}

  Task handle(const Context& run) const override {
    const Key key = keyFor(run.request());
    if (key.isNone()) co_return co_await run.bypass(*this);
    const CacheValue claim{.state = twoStates_ ? CacheValue::State::in_progress
                                               : CacheValue::State::plain};
    const CacheCommand ask =
        afterWork_ ? CacheCommand::get(key) : CacheCommand::setIfAbsent(key, claim, claimTtl_);
    const CacheReply reply = co_await run.cache(claim_, ask);
    if (reply.down()) co_return co_await run.cacheIsDown(*this, key);
    if (reply.found()) {
      const bool inProgress = reply.value.state == CacheValue::State::in_progress;
      run.stop(*this, key, inProgress ? Action::busy : Action::skip);
      co_return inProgress ? Answer::busy : Answer::success;
    }
    run.pass(*this, key);

    const Answer answer = co_await run.next();
    const CacheValue done{.state = CacheValue::State::finished, .answer = answer};
    if (isAcknowledged(answer) && (twoStates_ || afterWork_))
      co_await run.cache(finish_, CacheCommand::set(key, done, ttl_));
    if (!isAcknowledged(answer) && !keeps_ && !afterWork_)
      co_await run.cache(finish_, CacheCommand::erase(key));
    co_return answer;
  }

  int usualSteps(const Request& request) const override {
    if (keyFor(request).isNone()) return 0;
    return twoStates_ || afterWork_ ? 2 : 1;
  }

  void list(const Listing& code) const override {
    const ListedKey marker = code.key("marker", {byMessage_ ? "message_id" : "id"});
    if (afterWork_) {
      code.ask(marker, "old", fmt::format("cache.get({})", marker.name), claim_);
    } else {
      code.ask(marker, "got, old",
               fmt::format("cache.set_if_absent({}, \"{}\", {})", marker.name,
                           twoStates_ ? "working" : "seen", luaDuration(claimTtl_)),
               claim_);
    }
    if (twoStates_) code.line(R"(if old == "working" then return BUSY end)");
    code.line(
        fmt::format("if {} then return SUCCESS end", afterWork_ ? marker.test("old") : "old"));
    if (!twoStates_ && !afterWork_ && keeps_) return code.rest();
    code.restThenFinally();
    code.line("local acks = answer == SUCCESS or answer == REJECTED");
    if (twoStates_ || afterWork_)
      code.line(fmt::format("if {} then cache.set({}, \"done\", {}) end", marker.test("acks"),
                            marker.name, luaDuration(ttl_)),
                finish_);
    if (!keeps_ && !afterWork_)
      code.line(
          fmt::format("if {} then cache.delete({}) end", marker.test("not acks"), marker.name),
          finish_);
    code.line("return answer");
  }

 private:
  Key keyFor(const Request& request) const {
    return keyOf(byMessage_ ? request.message : request.id);
  }

  bool twoStates_;
  bool afterWork_;
  bool byMessage_;
  bool keeps_;
  Duration ttl_;
  Duration claimTtl_;
  PointId claim_;
  PointId finish_;
};

Text markerNeeds(const LayerSettings& layer) {
  return layer.scenario.isOn(settings::broker::kPart)
             ? Text()
             : Text::tr("A marker needs a broker. Switch [broker] on.");
}

Placement placeMarker(const LayerSettings& layer) {
  Placement place{
      .wraps = Site::consumer, .onlyThere = true, .store = storeOf(layer[kMarkerStore])};
  if (layer[kMarkerMode] != MarkerMode::two_state) place.unread.push_back(&kMarkerLease);
  if (layer[kMarkerMode] == MarkerMode::after_work) place.unread.push_back(&kMarkerOnError);
  return place;
}

}  // namespace

extern const DefenceSpec kMarker{
    .name = "marker",
    .label = Text::tr("Marker"),
    .help = Text::tr("The consumer marks each message, and skips one that is already marked."),
    .noun = Text::tr("the marker"),
    .verb = Text::tr("set"),
    .settings = {&kMarkerTtl, &kMarkerKey, &kMarkerMode, &kMarkerLease, &kMarkerOnError,
                 &kMarkerStore},
    .steps = {kCheckMarker, kClaimMarker, kFinishMarker},
    .place = placeMarker,
    .unmetNeed = markerNeeds,
    .make = makeDefence<Marker>};

}  // namespace idemsim

// A success is stored, and given again to whoever brings the same key.

#include <fmt/format.h>

#include "simulation/kernel/quantities.h"
#include "simulation/world/context.h"

namespace idemsim {
namespace {

enum class ResultPosition : std::uint8_t { after_token, before_token };

const Setting<Duration> kResultTtl({.key = "result_cache.ttl",
                                    .label = Text::tr("TTL"),
                                    .help = Text::tr("How long a result is kept."),
                                    .initial = "24h",
                                    .least = "1ms",
                                    .timer = true});
const Setting<ResultPosition> kResultPosition(
    {.key = "result_cache.position",
     .label = Text::tr("Position"),
     .help = Text::tr("Behind the token, a retry is rejected before it can reach its result."),
     .initial = "after_token",
     .choices = {{"after_token", Text::tr("After the token")},
                 {"before_token", Text::tr("Before the token")}}});

const Setting<KeyStore> kResultStore = settings::keyStore("result_cache.store");

const PointSpec kGetResult{"result_cache.get", PointKind::cache, Text::tr("get result")};
const PointSpec kPutResult{"result_cache.put", PointKind::cache, Text::tr("store result")};

class ResultCache final : public Defence {
 public:
  explicit ResultCache(const DefenceSetup& setup)
      : Defence(setup),
        ttl_(setup[kResultTtl]),
        byToken_(setup.hasLayer("token")),
        get_(setup.step(kGetResult)),
        put_(setup.step(kPutResult)) {}

  Task handle(const Context& run) const override {
    const Key key = keyFor(run.request());
    if (key.isNone()) co_return co_await run.bypass(*this);
    const CacheReply reply = co_await run.cache(get_, CacheCommand::get(key));
    if (reply.down()) co_return co_await run.cacheIsDown(*this, key);
    if (reply.found()) {
      run.stop(*this, key, Action::replay);
      co_return reply.value.answer;
    }
    run.pass(*this, key);

    const Answer answer = co_await run.next();
    const CacheValue result{.state = CacheValue::State::finished, .answer = answer};
    if (answer == Answer::success) co_await run.cache(put_, CacheCommand::set(key, result, ttl_));
    co_return answer;
  }

  int usualSteps(const Request& request) const override { return keyFor(request).isNone() ? 0 : 2; }

  void list(const Listing& code) const override {
    const ListedKey result = code.key("result", {byToken_ ? "token" : "id"});
    code.ask(result, "old", fmt::format("cache.get({})", result.name), get_);
    code.line(fmt::format("if {} then return old end", result.test("old")));
    code.restThenFinally();
    code.line(fmt::format("if {} then", result.test("answer == SUCCESS")));
    code.line(fmt::format("  cache.set({}, answer, {})", result.name, luaDuration(ttl_)), put_);
    code.line("end");
    code.line("return answer");
  }

 private:
  Key keyFor(const Request& request) const { return keyOf(byToken_ ? request.token : request.id); }

  Duration ttl_;
  bool byToken_;
  PointId get_;
  PointId put_;
};

Placement placeResultCache(const LayerSettings& layer) {
  return {.wraps = Site::service,
          .outermost = layer[kResultPosition] == ResultPosition::before_token,
          .store = storeOf(layer[kResultStore])};
}

}  // namespace

extern const DefenceSpec kResultCache{
    .name = "result_cache",
    .label = Text::tr("Result cache"),
    .help = Text::tr("Replays a stored success. Keyed by the token, or by the request id if there "
                     "is no token layer."),
    .noun = Text::tr("the result cache"),
    .verb = Text::tr("filled"),
    .settings = {&kResultTtl, &kResultPosition, &kResultStore},
    .steps = {kGetResult, kPutResult},
    .place = placeResultCache,
    .make = makeDefence<ResultCache>};

}  // namespace idemsim

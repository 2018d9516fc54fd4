// The request id is passed on to the payment provider, which charges each id once.

#include "simulation/kernel/quantities.h"
#include "simulation/world/context.h"

namespace idemsim {
namespace {

const settings::DurationOrWord kProviderKeyTtl(
    {.key = "provider_key.ttl",
     .label = Text::tr("TTL"),
     .help = Text::tr("How long the provider remembers a key."),
     .initial = "never",
     .least = "1ms",
     .word = {"never", Text::tr("never")},
     .timer = true});

const Setting<std::string> kProviderKeyOn =
    settings::guardedEffect("provider_key.on", kChargeEffect);

class ProviderKey final : public Defence {
 public:
  explicit ProviderKey(const DefenceSetup& setup)
      : Defence(setup), ttl_(setup[kProviderKeyTtl].value_or(Duration::forever())) {}

  std::optional<Ruling> guard(const Request& request, std::span<const Grant> /*grants*/,
                              Transaction& charges) const override {
    const Key key = keyOf(request.id);
    if (key.isNone()) return Ruling::bypass();
    const bool wasUsed = charges.readForUpdate(key).has_value();
    if (wasUsed && charges.ageOf(key) <= ttl_) return Ruling::stop(key, Action::replay);
    charges.put(key, 1);
    return Ruling::pass(key, wasUsed ? &cause::kExpired : nullptr);
  }

  std::vector<std::string> listGuard(const Listing& /*code*/) const override {
    return {ttl_ == Duration::forever() ? "key = req.id"
                                        : "key = req.id, ttl = " + luaDuration(ttl_)};
  }

 private:
  Duration ttl_;
};

Text providerKeyNeeds(const LayerSettings& layer) {
  return layer.scenario.isOn(settings::payment::kPart) || layer[kProviderKeyOn] != kChargeEffect
             ? Text()
             : Text::tr("A provider key needs a payment. Switch [payment] on.");
}

Placement placeProviderKey(const LayerSettings& layer) {
  return {.guards = layer[kProviderKeyOn], .guardsOutside = true};
}

}  // namespace

extern const DefenceSpec kProviderKey{
    .name = "provider_key",
    .label = Text::tr("Provider key"),
    .help = Text::tr("The payment provider charges each request id once."),
    .noun = Text::tr("the provider's key"),
    .verb = Text::tr("used"),
    .settings = {&kProviderKeyTtl, &kProviderKeyOn},
    .place = placeProviderKey,
    .unmetNeed = providerKeyNeeds,
    .make = makeDefence<ProviderKey>};

}  // namespace idemsim

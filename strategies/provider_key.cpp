// The request id is passed on to the payment provider, which charges each id once.

#include "simulation/world/context.h"

namespace idemsim {
namespace {

class ProviderKey final : public Defence {
 public:
  explicit ProviderKey(const DefenceSetup& setup) : Defence(setup, {.guards = EffectId::charge}) {}

  std::optional<Ruling> guard(const Request& request, std::span<const Grant> /*grants*/,
                              Transaction& charges) const override {
    const Key key = keyOf(request.id);
    if (key.isNone()) return Ruling::bypass();
    if (charges.readForUpdate(key)) return Ruling::stop(key, Action::replay);
    charges.put(key, 1);
    return Ruling::pass(key);
  }

  void listGuard(const Listing& code) const override { code.line("once for each request_id"); }
};

Text providerKeyNeeds(const Scenario& scenario) {
  return scenario.isOn(settings::payment::kPart)
             ? Text()
             : Text::tr("A provider key needs a payment. Switch [payment] on.");
}

}  // namespace

extern const DefenceSpec kProviderKey{
    .name = "provider_key",
    .label = Text::tr("Provider key"),
    .help = Text::tr("The payment provider charges each request id once."),
    .noun = Text::tr("the provider's key"),
    .verb = Text::tr("used"),
    .unmetNeed = providerKeyNeeds,
    .make = makeDefence<ProviderKey>};

}  // namespace idemsim

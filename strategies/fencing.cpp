// Storage refuses a write from a holder whose lock has since been granted to another.

#include "simulation/world/context.h"

namespace idemsim {
namespace {

const Setting<std::string> kFencingOn = settings::guardedEffect("fencing.on", kWriteEffect);

const CauseSpec kNewerGrant{"newer_grant", Text::tr("newer grant"),
                            Text::tr("%1 got past %2, because its grant was newer than that of %3. "
                                     "Fencing stops a stale holder, not a repeat.")};

class Fencing final : public Defence {
 public:
  using Defence::Defence;

  std::optional<Ruling> guard(const Request& /*request*/, std::span<const Grant> grants,
                              Transaction& transaction) const override {
    Ruling ruling = Ruling::bypass();
    for (const Grant& grant : grants) {
      const Key key = keyOf(grant.lock.first, grant.lock.second);
      if (grant.number < transaction.readForUpdate(key).value_or(0))
        return Ruling::stop(key, Action::reject);
      transaction.put(key, grant.number);
      ruling = Ruling::pass(key, &kNewerGrant);
    }
    return ruling;
  }

  std::vector<std::string> listGuard(const Listing& code) const override {
    std::vector<std::string> fences;
    for (const std::string& lock : code.locks())
      fences.push_back(
          fmt::format("fence = {{ {0}, {0}_grant }}, table = {1}", lock, code.table()));
    return fences;
  }

  bool listRefusal(const Listing& code) const override {
    code.line("return REJECTED");
    return true;
  }
};

Placement placeFencing(const LayerSettings& layer) {
  return {.guards = layer[kFencingOn], .needsLock = true};
}

}  // namespace

extern const DefenceSpec kFencing{
    .name = "fencing",
    .label = Text::tr("Fencing"),
    .help = Text::tr("Each grant of the lock has a rising number, and the write refuses one lower "
                     "than it has seen. The numbers come from a durable source: a counter in the "
                     "cache would restart after a wipe."),
    .noun = Text::tr("the fence"),
    .verb = Text::tr("raised"),
    .settings = {&kFencingOn},
    .causes = {&kNewerGrant},
    .place = placeFencing,
    .make = makeDefence<Fencing>};

}  // namespace idemsim

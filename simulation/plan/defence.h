#pragma once

// What a defence implements. Most wrap the rest of the handler, as middleware does; the others hook
// in where they live: on the page, or inside the one atomic step of an effect.

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "simulation/plan/listing.h"
#include "simulation/plan/request.h"
#include "simulation/plan/ruling.h"
#include "simulation/plan/task.h"
#include "simulation/scenario/catalogue.h"
#include "simulation/scenario/settings.h"

namespace idemsim {

// What a defence is handed as it runs: see world/context.h.
class Browser;
class Context;
class Transaction;

// What one layer is made from.
struct DefenceSetup : LayerSettings {
  // Throws BrokenRule unless the step is in the defence's spec.
  PointId step(const PointSpec& wanted) const;
  // A kind of id, which is added if it is new. Throws BrokenRule if there are too many.
  IdKind idKind(std::string_view name) const;

  // Whether a layer of this built-in kind is in use.
  bool hasLayer(std::string_view kind) const;

  const Catalogue& catalogue;
  const DefenceSpec& spec;
  bool guardsInTransaction;
  bool isReplaced;  // By a handler's code, which only its part on the page serves.
  LayerId layer;
  PointId firstStep;
  Legend& legend;
};

// One layer. It holds only settings, so every execution on every thread shares it.
class Defence {
 public:
  explicit Defence(const DefenceSetup& setup) : layer_(setup.layer) {}
  virtual ~Defence() = default;

  LayerId layer() const { return layer_; }

  // Only of a layer that wraps.
  virtual Task handle(const Context& run) const;
  virtual void list(const Listing& code) const { code.rest(); }
  // How many steps `handle` takes when nothing goes wrong, so that a chance crash can fall evenly.
  virtual int usualSteps(const Request& /*request*/) const { return 0; }

  virtual void pageOpened(Browser& /*browser*/) const {}
  virtual std::optional<Ruling> guardClick(Browser& /*browser*/) const { return std::nullopt; }
  virtual void listOnPage(const Listing& /*code*/) const {}

  // Runs within its effect, and again if that has to wait. `grants` are of the locks around it.
  virtual std::optional<Ruling> guard(const Request& /*request*/, std::span<const Grant> /*grants*/,
                                      Transaction& /*transaction*/) const {
    return std::nullopt;
  }
  // The answer to give when this guard has stopped a write.
  virtual Task afterRefusal(const Context& run) const;
  // Lists what must come before the effect, and returns its options: one table's worth in each.
  virtual std::vector<std::string> listGuard(const Listing& /*code*/) const { return {}; }
  // Lists the return of `afterRefusal`. False if this guard never stops a write.
  virtual bool listRefusal(const Listing& /*code*/) const { return false; }

 protected:
  // A key in this layer's own space. It is none if `first` is.
  Key keyOf(Id first, Id second = {}) const {
    return {static_cast<KeySpace>(layer_), first, second};
  }

 private:
  LayerId layer_;
};

StoreId storeOf(KeyStore store);

template <class Kind>
std::unique_ptr<Defence> makeDefence(const DefenceSetup& setup) {
  return std::make_unique<Kind>(setup);
}

}  // namespace idemsim

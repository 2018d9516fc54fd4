#pragma once

// What a defence implements. Most wrap the rest of the handler, as middleware does; the others hook
// in where they live: on the page, in the charge, or inside the one atomic write.

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "simulation/scenario/catalogue.h"
#include "simulation/world/browser.h"
#include "simulation/world/context.h"
#include "simulation/world/listing.h"
#include "simulation/world/transaction.h"

namespace idemsim {

// One layer of a handler. It holds only settings, so every execution shares it.
class Stage {
 public:
  virtual ~Stage() = default;

  virtual Task handle(const Context& run) const;
  virtual void list(const Listing& code) const { code.rest(); }
  // How many steps `handle` takes when nothing goes wrong, so that a chance crash can fall evenly.
  virtual int usualSteps(const Request& /*request*/) const { return 0; }
};

enum class Site : std::uint8_t { nowhere, service, consumer, business };

struct Placement {
  Site wraps = Site::nowhere;  // Where `handle` runs.
  bool outermost = false;      // There, before the layers that precede it in the catalogue.
  bool onPage = false;
  bool inCharge = false;
  bool inWrite = false;
};

struct DefenceSetup {
  template <class T>
  T operator[](const Setting<T>& setting) const {
    return scenario[setting];
  }
  PointId step(const PointSpec& spec) const {
    return catalogue.pointNamed(spec.name).value_or(PointId{});
  }
  bool isActive(std::string_view name) const;

  const Scenario& scenario;
  const Catalogue& catalogue;
  LayerId layer;
};

class Defence : public Stage {
 public:
  Defence(const DefenceSetup& setup, const Placement& placement)
      : layer_(setup.layer), placement_(placement) {}

  LayerId layer() const { return layer_; }
  const Placement& placement() const { return placement_; }

  virtual void pageOpened(Browser& /*browser*/) const {}
  virtual std::optional<Ruling> guardClick(Browser& /*browser*/) const { return std::nullopt; }
  virtual void listOnPage(const Listing& /*code*/) const {}

  // Runs within the charge or the write. It may be asked again if the write has to wait.
  virtual std::optional<Ruling> guard(const Request& /*request*/, const Grant& /*grant*/,
                                      Transaction& /*transaction*/) const {
    return std::nullopt;
  }
  // The answer to give when this guard has stopped the write.
  virtual Task afterRefusal(const Context& run) const;
  virtual void listGuard(const Listing& /*code*/) const {}

 protected:
  // A key in this layer's own space. It is none if `first` is.
  Key keyOf(Id first, Id second = {}) const {
    return {static_cast<KeySpace>(layer_), first, second};
  }

 private:
  LayerId layer_;
  Placement placement_;
};

template <class Kind>
std::unique_ptr<Defence> makeDefence(const DefenceSetup& setup) {
  return std::make_unique<Kind>(setup);
}

// What the guards of one charge or write said, up to the first that stopped it.
class GuardRulings {
 public:
  struct Entry {
    const Defence* guard = nullptr;
    Ruling ruling{};
  };

  void add(const Defence& guard, const Ruling& ruling) { entries_.at(count_++) = {&guard, ruling}; }
  std::span<const Entry> all() const { return {entries_.data(), count_}; }
  const Defence* refusedBy() const {
    return count_ > 0 && all().back().ruling.stops() ? all().back().guard : nullptr;
  }

 private:
  std::array<Entry, 6> entries_;
  std::size_t count_ = 0;
};

// The rulings count only if the transaction is left with no blocker.
GuardRulings askGuards(const std::vector<const Defence*>& guards, const Request& request,
                       const Grant& grant, Transaction& transaction);

}  // namespace idemsim

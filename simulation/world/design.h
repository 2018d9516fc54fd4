#pragma once

#include <memory>
#include <vector>

#include "simulation/world/defence.h"

namespace idemsim {

// A scenario's defences, made and put in their places.
class Design {
 public:
  Design(const Scenario& scenario, const Catalogue& catalogue);
  Design(const Design&) = delete;
  Design& operator=(const Design&) = delete;
  ~Design() = default;

  // Outermost first. `role` is the service or the consumer.
  const std::vector<const Stage*>& handler(Role role) const {
    return role == Role::service ? service_ : consumer_;
  }
  const std::vector<const Defence*>& onPage() const { return onPage_; }
  const std::vector<const Defence*>& inCharge() const { return inCharge_; }
  const std::vector<const Defence*>& inWrite() const { return inWrite_; }

  const std::vector<LayerId>& activeLayers() const { return active_; }
  // The same, in the order that a request meets them.
  std::vector<LayerId> layersInOrder() const;
  LayerRole roleOf(LayerId layer) const {
    return {layer, guarded_[indexOf(layer)], locks_.contains(layer)};
  }
  bool isLock(const Key& key) const { return locks_.contains(key.layer()); }
  // The steps of an execution that meets no trouble, its last act included.
  int usualSteps(Role role, const Request& request) const;
  bool charges() const { return charges_; }

  // Pseudocode of the page, the service and the consumer.
  std::vector<CodeLine> listing() const;

 private:
  void wrap(std::vector<const Stage*>& handler, Site site) const;
  void addBusiness(std::vector<const Stage*>& handler, const Scenario& scenario);

  std::vector<LayerId> active_;
  bool charges_;
  std::vector<std::unique_ptr<Defence>> defences_;
  std::vector<std::unique_ptr<Stage>> ownStages_;
  std::vector<const Stage*> service_;
  std::vector<const Stage*> consumer_;
  std::vector<const Defence*> onPage_;
  std::vector<const Defence*> inCharge_;
  std::vector<const Defence*> inWrite_;
  std::vector<Guarded> guarded_;
  EnumSet<LayerId> locks_;
};

}  // namespace idemsim

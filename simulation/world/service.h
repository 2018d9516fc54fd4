#pragma once

#include "simulation/world/intent.h"

namespace idemsim {

class Execution;

// The workers of the service and of the consumer, and the queues in front of them.
class Service {
 public:
  struct Rules {
    Distribution work;
    Distribution pauseFor;
    Distribution paymentLatency;
    Duration deadline;
    Chance error;
    Chance crash;
    Chance pause;
  };

  Service(World& world, const Scenario& scenario);

  const Rules& rules() const { return rules_; }
  std::int64_t freshNumber() { return ++number_; }

  void accept(Intent& intent, Role role, const Parcel& parcel, EventIndex sent);
  void workerFreed(Execution& execution);
  void killAll();

 private:
  struct Pool {
    std::int64_t idle;
    IntrusiveList<Execution> waiting{};
  };

  Pool& poolOf(Role role) { return role == Role::service ? workers_ : consumers_; }

  World& world_;
  Rules rules_;
  bool makesIds_;
  Pool workers_;
  Pool consumers_;
  IntrusiveList<Execution> running_;
  std::int64_t number_ = 0;
};

}  // namespace idemsim

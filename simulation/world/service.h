#pragma once

#include <deque>

#include "simulation/world/intent.h"

namespace idemsim {

class Execution;

// The workers of the service and of the consumer, and the queues in front of them.
class Service {
 public:
  explicit Service(World& world) : world_(world) {}
  void start();

  std::int64_t freshNumber() { return ++number_; }

  void accept(Intent& intent, const Node& node, Parcel parcel, EventIndex sent);
  void workerFreed(Execution& execution);
  // Tells the caller of a crashed execution, if crashes are noticed.
  void resetConnection(const Execution& crashed, EventIndex ended);
  // The consumer loses the deliveries that it holds and has not begun.
  void dropHeldBy(ConsumerId consumer, SendReason why);
  // None stands for every node.
  void kill(Pod pod);

 private:
  struct Pool {
    std::int64_t idle = 1;
    IntrusiveList<Execution> waiting{};
  };

  Pod route(Intent& intent, Role role) const;
  Pool& poolOf(ConsumerId consumer);
  Pool& poolOf(const Execution& execution);

  World& world_;
  Pool workers_;
  std::deque<Pool> consumers_;  // By ConsumerId, made as they are first used.
  IntrusiveList<Execution> running_;
  std::int64_t number_ = 0;
};

}  // namespace idemsim

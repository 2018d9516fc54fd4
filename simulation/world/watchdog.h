#pragma once

#include "simulation/world/cache_server.h"

namespace idemsim {

class Execution;

// Sends a renewal at a fixed interval while its execution is not paused.
class Watchdog final : public Activity {
 public:
  Watchdog(World& world, Intent& intent, const Execution& execution, PointId step,
           const CacheCommand& command, Duration interval)
      : Activity(world, intent),
        execution_(execution),
        step_(step),
        command_(command),
        interval_(interval) {
    setTicket(intent.freshTicket());
  }

  void ring() override;
  bool isRenewing() const;
  void stopAt(Instant at, const Key& key) {
    if (key == command_.key) stopAt_ = std::min(stopAt_, at);
  }

 private:
  const Execution& execution_;
  PointId step_;
  CacheCommand command_;
  Duration interval_;
  Instant stopAt_ = Instant::never();
};

}  // namespace idemsim

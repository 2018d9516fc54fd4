#include "simulation/world/watchdog.h"

#include "simulation/world/execution.h"
#include "simulation/world/world.h"

namespace idemsim {
namespace {

// One renewal on its way. It lands even if its execution has crashed, and a lost reply is not
// resent: the next renewal does the same job.
class Renewal final : public Activity {
 public:
  Renewal(World& world, Intent& intent, Actor actor, const CacheCommand& command)
      : Activity(world, intent), actor_(actor), call_{command} {}

  void send(PointId step) {
    const Occasion occasion = world().faults.reach(intent(), step);
    const EventIndex started =
        world().record(intent(), actor_, EventIndex::none, event::StepStarted{step, occasion.nth});
    world().agenda.set(*this, world().cache.send(intent(), call_, occasion, started));
  }

  void ring() override {
    world().cache.land(intent(), actor_, call_, nullptr);
    world().finish(*this);
  }

 private:
  Actor actor_;
  CacheCall call_;
};

}  // namespace

void Watchdog::ring() {
  if (world().now() >= stopAt_) return;
  world().agenda.set(*this, world().now() + interval_);
  if (!execution_.isPaused())
    world().start<Renewal>(intent(), execution_.actor(), command_).send(step_);
}

}  // namespace idemsim

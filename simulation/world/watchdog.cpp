#include "simulation/world/watchdog.h"

#include "simulation/world/execution.h"
#include "simulation/world/world.h"

namespace idemsim {
namespace {

// One renewal. Once sent it lands even if its execution has crashed, but only a watchdog that is
// still renewing sends it again after a lost reply.
class Renewal final : public Activity {
 public:
  Renewal(World& world, Intent& intent, Ticket watchdog, Actor actor, PointId step,
          const CacheCommand& command)
      : Activity(world, intent), watchdog_(watchdog), actor_(actor), step_(step), call_{command} {}

  void send() {
    const Occasion occasion = world().faults.reach(intent(), step_);
    const EventIndex started =
        world().record(intent(), actor_, call_.last, event::StepStarted{step_, occasion.nth});
    world().agenda.set(*this, world().cache.send(intent(), call_, occasion, started));
    onItsWay_ = true;
  }

  void ring() override {
    if (std::exchange(onItsWay_, false)) {
      const CacheLanding landing = world().cache.land(intent(), actor_, call_, nullptr);
      if (landing.next == CacheLanding::Next::resend) return world().agenda.set(*this, landing.at);
    } else if (const auto* watchdog = dynamic_cast<const Watchdog*>(intent().holderOf(watchdog_))) {
      if (watchdog->isRenewing()) return send();
    }
    world().finish(*this);
  }

 private:
  Ticket watchdog_;
  Actor actor_;
  PointId step_;
  CacheCall call_;
  bool onItsWay_ = false;
};

}  // namespace

bool Watchdog::isRenewing() const { return world().now() < stopAt_ && !execution_.isPaused(); }

void Watchdog::ring() {
  if (world().now() < stopAt_) world().agenda.set(*this, world().now() + interval_);
  if (isRenewing())
    world().start<Renewal>(intent(), ticket(), execution_.actor(), step_, command_).send();
}

}  // namespace idemsim

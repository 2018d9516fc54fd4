#include "simulation/world/outbox.h"

#include "simulation/world/world.h"

namespace idemsim {
namespace {

class Look final : public Activity {
 public:
  Look(World& world, Intent& intent, const Request& request, EventIndex cause)
      : Activity(world, intent), request_(request), cause_(cause) {}

  void ring() override {
    if (world().database.row(intent(), outboxRowOf(request_)).value == kUnsent)
      world().service.accept(intent(), world().plan().nodes.back(), {.request = request_}, cause_);
    world().finish(*this);
  }

 private:
  Request request_;
  EventIndex cause_;
};

}  // namespace

void awaitRelay(World& world, Intent& intent, Request request, const Key& row, EventIndex cause) {
  request.message = row.first;
  const Duration poll = world.rules().database.outboxPoll;
  world.agenda.set(world.start<Look>(intent, request, cause),
                   Instant(poll * (world.now().micros() / poll.micros() + 1)));
}

}  // namespace idemsim

#pragma once

#include <map>
#include <utility>
#include <vector>

#include "simulation/world/backoff.h"
#include "simulation/world/intent.h"
#include "simulation/world/network.h"

namespace idemsim {

// People with their pages and clicks, or a scheduler's instances.
class Clients {
 public:
  Clients(World& world, const Scenario& scenario);

  // The offsets count from the first click.
  void arrive(Intent& intent, const std::vector<Duration>& clicks,
              const std::vector<Duration>& reloads);

 private:
  class Click;

  void plan(Intent& intent, ClickReason reason, Duration after,
            EventIndex cause = EventIndex::none);
  void openPage(Intent& intent);
  void clickEnded(Intent& intent, EventIndex cause);
  Id hashOfBody(Intent& intent);
  void renewId(Intent& intent, Request& request, IdPolicy occasion) const;

  World& world_;
  RetryPolicy retries_;
  Backoff backoff_;
  IdPolicy idPolicy_;
  Distribution onPage_;
  Distribution clickGap_;
  Distribution resubmitAfter_;
  Chance doubleClick_;
  Chance resubmit_;
  std::int64_t instances_;  // 0 for people.
  Duration skew_;
  std::map<std::pair<Id, Id>, Id> bodies_;  // By user and item.
};

}  // namespace idemsim

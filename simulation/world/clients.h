#pragma once

#include <map>
#include <utility>

#include "simulation/world/intent.h"

namespace idemsim {

// People with their pages and clicks, or a scheduler's instances.
class Clients {
 public:
  explicit Clients(World& world) : world_(world) {}
  void start() { bodies_.clear(); }

  // `scripted` is null for a generated intent.
  void arrive(Intent& intent, const ScriptedIntent* scripted);

 private:
  class Click;

  const Rules::Clients& rules() const;
  void plan(Intent& intent, ClickReason reason, Duration after,
            EventIndex cause = EventIndex::none);
  void openPage(Intent& intent);
  void clickEnded(Intent& intent, EventIndex cause);
  Id hashOfBody(Intent& intent);
  void renewId(Intent& intent, Request& request, IdPolicy occasion) const;

  World& world_;
  std::map<std::pair<Id, Id>, Id> bodies_;  // By user and item.
};

}  // namespace idemsim

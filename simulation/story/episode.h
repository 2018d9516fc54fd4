#pragma once

#include <optional>
#include <vector>

#include "simulation/world/run.h"

namespace idemsim {

// All that happened to one intent, and to the few others that touched its keys.
struct Episode {
  const Event* causeOf(const Event& event) const {
    return event.cause == EventIndex::none ? nullptr : &events[indexOf(event.cause)];
  }
  EventIndex indexOfEvent(const Event& event) const {
    return static_cast<EventIndex>(&event - events.data());
  }
  EventIndex lastIndex() const { return static_cast<EventIndex>(std::ssize(events) - 1); }
  const Event& operator[](EventIndex index) const { return events[indexOf(index)]; }
  bool isOwn(const Event& event) const { return event.intent == summary.id; }
  // The nearest event of this kind among its causes.
  template <class Kind>
  const Event* ancestor(const Event& event) const {
    const Event* each = causeOf(event);
    while (each != nullptr && each->as<Kind>() == nullptr) each = causeOf(*each);
    return each;
  }

  Scenario scenario;
  const Catalogue* catalogue = nullptr;
  IntentSummary summary;
  std::vector<IntentSummary> neighbours;
  std::vector<Event> events;  // In the order that they happened.
  // Of the layers that failed a harmed intent, those without which the run ends the same.
  EnumSet<LayerId> idleLayers{};
};

// Runs the scenario again as far as that intent's end. Throws BadInput if there is no such intent.
Episode replayIntent(const Scenario& scenario, const Catalogue& catalogue, IntentId intent,
                     const Control& control = {});

// Throws std::logic_error unless time runs forwards and each event follows its cause.
void requireOrdered(const std::vector<Event>& events);

constexpr bool isReply(PointId link) {
  return link == PointId::response || link == PointId::gateway_response ||
         link == PointId::rpc_response || link == PointId::publish_ack || link == PointId::ack;
}

}  // namespace idemsim

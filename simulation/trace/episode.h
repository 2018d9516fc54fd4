#pragma once

#include <memory>
#include <vector>

#include "simulation/trace/legend.h"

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
  // The last event that has happened this long after the first click.
  EventIndex lastBy(Duration sinceFirstClick) const;
  const Event& operator[](EventIndex index) const { return events[indexOf(index)]; }
  bool isOwn(const Event& event) const { return event.intent == summary.id; }
  // The nearest event of this kind among its causes.
  template <class Kind>
  const Event* ancestor(const Event& event) const {
    const Event* each = causeOf(event);
    while (each != nullptr && each->as<Kind>() == nullptr) each = causeOf(*each);
    return each;
  }

  const PointSpec& point(PointId id) const { return legend->points[id]; }
  const Legend::Layer& layer(LayerId id) const { return legend->layers[id]; }
  Text nameOf(Actor actor) const { return legend->nameOf(actor); }
  // With its intent, if that is another.
  Text nameOf(Author author) const;
  // Throws BrokenRule unless time runs forwards and each event follows its cause.
  void requireOrdered() const;

  std::shared_ptr<const Legend> legend;
  IntentSummary summary;
  std::vector<IntentSummary> neighbours;
  std::vector<Event> events;  // In the order that they happened.
  // Of the layers that failed a harmed intent, those without which the run ends the same.
  EnumSet<LayerId> idleLayers{};
};

}  // namespace idemsim

#pragma once

// What the map can do to a scenario.

#include "ui/map/system_map.h"

namespace idemsim {

struct Addition {
  enum class Group : std::uint8_t { defence, service_step, consumer_step, node };

  Group group;
  std::string name;
  QString label;
  Text help;
  Scenario result;
};

// All that can be added without asking for a name.
std::vector<Addition> additionsTo(const Scenario& scenario, const Catalogue& catalogue);

// None for a part that a system cannot do without.
std::optional<Scenario> withoutPart(const Scenario& scenario, const Catalogue& catalogue,
                                    const Station& station);

// A place between two steps of a handler, or at either end.
struct StepSlot {
  Role handler;
  std::size_t place;  // Among the handler's steps.
  std::size_t after;  // The station before it.
};

// In order. A guard moves with its effect, so there is none between them.
std::vector<StepSlot> slotsOf(const SystemMap& map);
// None if the step cannot go there, or is there already.
std::optional<Scenario> withStepAt(const Scenario& scenario, const Catalogue& catalogue,
                                   const Station& step, const StepSlot& slot);

}  // namespace idemsim

#pragma once

#include <string>
#include <vector>

#include "simulation/plan/plan.h"

namespace idemsim {

// Which layers a system has, and what its handlers do in which order.
struct Outline {
  struct Layer {
    std::string name;
    const DefenceSpec* kind;
    const Fields* values;  // Its settings.
    bool on;
  };

  std::vector<Layer> layers;
  // Of layers that wrap, "transaction", "work", "publish" and effects. With no service, both
  // handlers are the usual ones.
  std::vector<std::string> service{};
  std::vector<std::string> consumer{};
};

// One layer of each kind, in the catalogue's order. It points into both.
Outline outlineOf(const Scenario& scenario, const Catalogue& catalogue);

// The scenario must be free of conflicts. Throws BadInput for a name that stands for nothing, or
// for more layers than a plan can hold.
Plan compile(const Scenario& scenario, const Catalogue& catalogue, const Outline& outline);
Plan compile(const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim

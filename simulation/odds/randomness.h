#pragma once

// What in a scenario is left to chance.

#include <string>
#include <vector>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

// Of the tables that are not lists, those that a run of the scenario can read.
std::vector<const SettingSpec*> settingsInUse(const Scenario& scenario, const Catalogue& catalogue);

// False only if every seed gives the same run.
bool dependsOnSeed(const Scenario& scenario, const Catalogue& catalogue);

// The metrics that a design fixes whatever the seed: those of what it lacks.
class FixedByDesign {
 public:
  FixedByDesign(const Scenario& scenario, const Catalogue& whole);
  bool holds(std::string_view metric) const;

 private:
  std::vector<std::string> starts_;
};

// The delays in use that are given as percentiles, and so rest on an assumed tail.
std::vector<const SettingSpec*> delaysWithTails(const Scenario& scenario,
                                                const Catalogue& catalogue);
// Gives each of those the other tail.
void swapTails(Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim

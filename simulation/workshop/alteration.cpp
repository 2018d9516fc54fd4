#include "simulation/workshop/alteration.h"

#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"

namespace idemsim {

Scenario altered(Scenario base, const Catalogue& catalogue, const Assignments& assignments) {
  for (const std::string& assignment : assignments) applyAssignment(base, catalogue, assignment);
  if (const std::vector<Problem> conflicts = conflictsIn(base, catalogue); !conflicts.empty())
    throw BadInput(conflicts);
  return base;
}

Scenario unlabelled(Scenario scenario) {
  scenario.goals.clear();
  scenario.values.reset(settings::kTitle);
  scenario.values.reset(settings::kNotes);
  return scenario;
}

}  // namespace idemsim

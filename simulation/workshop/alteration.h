#pragma once

#include "simulation/scenario/catalogue.h"
#include "simulation/workshop/course.h"

namespace idemsim {

// The base with the assignments applied. Throws BadInput unless the result can run.
Scenario altered(Scenario base, const Catalogue& catalogue, const Assignments& assignments);

// Without its goals, title and notes, any of which could give an answer away.
Scenario unlabelled(Scenario scenario);

}  // namespace idemsim

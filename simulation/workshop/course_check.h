#pragma once

// Holds what a course says against what the engine does.

#include <string>
#include <vector>

#include "simulation/workshop/course.h"
#include "simulation/world/run.h"

namespace idemsim {

// One step, or one variant of an exercise.
struct CheckedPart {
  std::string name;
  std::vector<Text> misses{};
};

// A step must give its stated answer before and after its change. An exercise's solutions must
// pass, and its starting point and wrong answers must not.
std::vector<CheckedPart> checkChapter(const Chapter& chapter, const Catalogue& catalogue,
                                      const Control& control = {});

}  // namespace idemsim

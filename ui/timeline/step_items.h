#pragma once

#include "ui/timeline/lanes.h"

namespace idemsim {

// Each step as a line to what it talks to, and a mark for how it went wrong.
void addStepItems(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items);

}  // namespace idemsim

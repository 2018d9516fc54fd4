#pragma once

#include "ui/timeline/lanes.h"

namespace idemsim {

// The arrows, bars and marks of an episode's actors, and its verdicts.
void addEventItems(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items);

}  // namespace idemsim

#pragma once

#include "ui/timeline/lanes.h"

namespace idemsim {

// A bar for each life of each layer's key, and a mark for how it ended.
void addKeyBars(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items);

}  // namespace idemsim

#pragma once

#include "ui/timeline/lanes.h"

namespace idemsim {

// What is written: effects, the outbox's rows, and the transactions that hold them back.
void addEffectItems(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items);

}  // namespace idemsim

#pragma once

#include <vector>

#include "simulation/scenario/outline.h"

namespace idemsim {

// A setting that nothing in a design reads, whatever its value.
struct IdleSetting {
  const SettingSpec* setting;
  Text why;  // Empty where a value for it is no sign of a mistake.
};

// `whole` is `of` the scenario.
std::vector<IdleSetting> idleSettings(const Scenario& scenario, const Catalogue& whole,
                                      const Outline& outline);

}  // namespace idemsim

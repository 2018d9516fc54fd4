#pragma once

#include <vector>

#include "simulation/kernel/problem.h"
#include "simulation/scenario/catalogue.h"

namespace idemsim {

// What is wrong between settings that are each valid alone. A scenario with none of these can run.
std::vector<Problem> conflictsIn(const Scenario& scenario, const Catalogue& catalogue);

// Settings that are allowed but have no effect, which their author is unlikely to have meant.
std::vector<Problem> oversightsIn(const Scenario& scenario, const Catalogue& catalogue);

// "fault.2.for" for the second entry; `index` counts from 0.
std::string entryKey(const SettingSpec& setting, std::size_t index);

// Whether an incident of its kind takes notice of the setting; true for any other list.
bool appliesTo(const SettingSpec& setting, const Fields& entry);

}  // namespace idemsim

#pragma once

#include <string_view>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

// As `--set` does, except that a fault or an incident whose kind changes drops the settings that
// the new kind ignores. Throws BadInput.
void applyFormEdit(Scenario& scenario, const Catalogue& catalogue, std::string_view key,
                   std::string_view typed);

// One that its kind ignores stays in sight while it holds a value, which a file may have given it.
bool isShownInForm(const SettingSpec& setting, const Fields& entry);

}  // namespace idemsim

#pragma once

#include <string_view>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

// As `--set` does, except that a fault or an incident whose kind changes drops the settings that
// the new kind ignores, as does an effect that moves into the database. Typing nothing takes back a
// name, or a setting that can follow another. Throws BadInput.
void applyFormEdit(Scenario& scenario, const Catalogue& catalogue, std::string_view key,
                   std::string_view typed);

// One that its kind ignores stays in sight while it holds a value, which a file may have given it.
bool isShownInForm(const SettingSpec& setting, const Fields& entry);
// The same for a table that is not a list, where only an effect in the database ignores any.
bool isShownInForm(const Section& section, const SettingSpec& setting, const Scenario& scenario);

}  // namespace idemsim

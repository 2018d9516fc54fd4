#pragma once

#include <set>
#include <string_view>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

// As `--set` does, except that a fault or an incident whose kind changes drops the settings that
// the new kind ignores, as does an effect that moves into the database. Typing nothing takes back a
// name, or a setting that can follow another. Throws BadInput.
void applyFormEdit(Scenario& scenario, const Catalogue& catalogue, std::string_view key,
                   std::string_view typed);

// At the end of the section's list, with the settings that a file must give.
Fields& addListEntry(Scenario& scenario, const Section& section);

// One that its kind ignores stays in sight while it holds a value, which a file may have given it.
bool isShownInForm(const SettingSpec& setting, const Fields& entry);
// Of the other settings, those that have no effect in this design.
std::set<const SettingSpec*> hiddenInForm(const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim

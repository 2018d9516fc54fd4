#include "ui/workspace/form_edit.h"

#include "simulation/scenario/overrides.h"
#include "simulation/scenario/validation.h"

namespace idemsim {

void applyFormEdit(Scenario& scenario, const Catalogue& catalogue, std::string_view key,
                   std::string_view typed) {
  applyOverride(scenario, catalogue, key, typed);
  if (!key.ends_with(".kind")) return;
  const SettingAddress address = resolveKey(catalogue, key);
  if (!address.section->list) return;
  Fields& entry = scenario.lists[*address.section->list][address.entry];
  for (const SettingSpec* setting : address.section->settings) {
    if (!appliesTo(*setting, entry)) entry.reset(*setting);
  }
}

bool isShownInForm(const SettingSpec& setting, const Fields& entry) {
  return appliesTo(setting, entry) || !entry.isDefault(setting);
}

}  // namespace idemsim

#include "ui/workspace/form_edit.h"

#include "simulation/kernel/words.h"
#include "simulation/scenario/idle_settings.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"

namespace idemsim {
namespace {

bool isIgnored(const Section& section, const SettingSpec& setting, const Scenario& scenario) {
  const bool isEffect = !section.ownName.empty() && section.kind.empty();
  return isEffect && setting.name() != settings::effect::kAt.name() &&
         TableValues{scenario.values, section.settings}[settings::effect::kAt] !=
             EffectPlace::outside;
}

}  // namespace

void applyFormEdit(Scenario& scenario, const Catalogue& catalogue, std::string_view key,
                   std::string_view typed) {
  const SettingSpec* edited = catalogue.of(scenario).setting(key);
  if (edited != nullptr && trimmed(typed).empty() &&
      (edited->initialFrom != nullptr || key.starts_with(kNamesTable)))
    return scenario.values.reset(*edited);
  applyOverride(scenario, catalogue, key, typed);
  const bool movesEffect = key.starts_with(kEffectTables) && key.ends_with(".at");
  if (!movesEffect && (!key.ends_with(".kind") || key.starts_with(kLayerTables))) return;
  const SettingAddress address = resolveKey(catalogue.of(scenario), key);
  for (const SettingSpec* setting : address.section->settings) {
    if (isIgnored(*address.section, *setting, scenario)) scenario.values.reset(*setting);
    if (!address.section->list) continue;
    Fields& entry = scenario.lists[*address.section->list][address.entry];
    if (!appliesTo(*setting, entry)) entry.reset(*setting);
  }
}

Fields& addListEntry(Scenario& scenario, const Section& section) {
  Fields& entry = scenario.lists[*section.list].emplace_back();
  for (const SettingSpec* setting : section.settings) {
    if (setting->required) entry.setValue(*setting, entry.defaultOf(*setting));
  }
  return entry;
}

bool isShownInForm(const SettingSpec& setting, const Fields& entry) {
  return appliesTo(setting, entry) || !entry.isDefault(setting);
}

std::set<const SettingSpec*> hiddenInForm(const Scenario& scenario, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(scenario);
  std::set<const SettingSpec*> hidden;
  for (const auto& [setting, why] : idleSettings(scenario, whole, outlineOf(scenario, whole))) {
    // One that is remarked on stays in sight, to be put right.
    if (why.empty() || scenario.values.isDefault(*setting)) hidden.insert(setting);
  }
  return hidden;
}

}  // namespace idemsim

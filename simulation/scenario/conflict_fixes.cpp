#include "simulation/scenario/conflict_fixes.h"

#include "simulation/scenario/changes.h"
#include "simulation/scenario/handler_steps.h"
#include "simulation/scenario/validation.h"

namespace idemsim {
namespace {

void addStepFixes(const Scenario& scenario, const Catalogue& whole,
                  std::vector<ConflictFix>& fixes) {
  const HandlerSteps service(scenario, whole, settings::service::kSteps);
  for (const std::string_view step : {kPublishStep, kOutboxStep, kWriteEffect, kChargeEffect}) {
    // Switching the part on is the smaller fix, where that is enough.
    if (!service.isListed() || std::ranges::count(service.names(), step) > 0) continue;
    fixes.push_back({Text::tr("Add “%1”").arg(step), service.with(step)});
  }
}

void addChoiceFixes(const Scenario& scenario, const Catalogue& whole, const SettingSpec& setting,
                    std::vector<ConflictFix>& fixes) {
  std::vector<std::string_view> values;
  for (const Choice& choice : setting.choices) values.push_back(choice.name);
  if (setting.type == ValueType::name) {
    for (const EffectSpec& effect : whole.effects()) values.push_back(effect.name);
  } else if (setting.type != ValueType::choice) {
    return;
  }
  for (const std::string_view value : values) {
    Scenario changed = scenario;
    changed.values.setValue(setting, std::string(value));
    const std::vector<SettingChange> changes = changesBetween(scenario, changed, whole);
    if (!changes.empty()) fixes.push_back({changes.front().describe(), changed});
  }
}

void addRemovals(const Scenario& scenario, const Catalogue& whole,
                 const std::vector<Problem>& conflicts, std::vector<ConflictFix>& fixes) {
  for (const Section& section : whole.sections()) {
    const auto isAtIt = [&](const Problem& conflict) {
      return conflict.key == section.name || conflict.key == std::string(section.name) + ".on";
    };
    if (!section.optional || !scenario.isOn(section.name)) continue;
    if (section.name != settings::broker::kPart && std::ranges::none_of(conflicts, isAtIt))
      continue;
    Scenario changed = scenario;
    changed.switchPart(section.name, false);
    fixes.push_back({Text::tr("Remove “%1”").arg(section.label), changed});
  }
}

}  // namespace

std::vector<ConflictFix> fixesFor(const Scenario& scenario, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(scenario);
  const std::vector<Problem> conflicts = conflictsIn(scenario, whole);
  if (conflicts.empty()) return {};
  std::vector<ConflictFix> fixes;
  for (const Section& section : whole.sections()) {
    if (!section.optional || scenario.isOn(section.name) ||
        section.name == settings::scheduler::kPart)
      continue;
    Scenario changed = scenario;
    changed.switchPart(section.name, true);
    fixes.push_back({Text::tr("Add “%1”").arg(section.label), changed});
  }
  addStepFixes(scenario, whole, fixes);
  addChoiceFixes(scenario, whole, settings::traffic::kOperation, fixes);
  for (const LayerId layer : whole.activeLayers(scenario)) {
    for (const SettingSpec* setting : whole.defence(layer).settings)
      addChoiceFixes(scenario, whole, *setting, fixes);
  }
  addRemovals(scenario, whole, conflicts, fixes);
  std::erase_if(fixes, [&](const ConflictFix& fix) {
    return conflictsIn(fix.scenario, whole).size() >= conflicts.size();
  });
  return fixes;
}

}  // namespace idemsim

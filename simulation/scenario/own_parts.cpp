#include "simulation/scenario/own_parts.h"

#include <algorithm>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/metric_table.h"
#include "simulation/scenario/outline.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

void requirePlainName(std::string_view name) {
  constexpr std::size_t kLongestName = 32;
  if (name.empty() || name.size() > kLongestName || name.front() < 'a' ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos) {
    throw BadInput(
        Text::tr("Expected a name of up to %1 letters from a to z, digits and underscores, that "
                 "starts with a letter. Any other words go in [names].")
            .arg(kLongestName));
  }
}

void requireFreeName(const Catalogue& whole, std::string_view name) {
  requirePlainName(name);
  const auto isCalledSo = [&](const SettingSpec* word) { return word->isCalled(name); };
  if (name == kTransactionStep || whole.pointNamed(name) ||
      std::ranges::any_of(whole.section(kNamesTable)->settings, isCalledSo)) {
    throw BadInput(
        Text::tr(R"("%1" already names a part of the system. Choose another name.)").arg(name));
  }
}

template <class Parse>
bool parses(std::string_view text, Parse parse) {
  try {
    parse(text);
    return true;
  } catch (const BadInput&) {
    return false;
  }
}

ValueType typeOfTypedParam(std::string_view typed) {
  if (typed == "true" || typed == "false") return ValueType::flag;
  if (typed.find('.') == std::string_view::npos && parses(typed, parseCount))
    return ValueType::count;
  return parses(typed, parseNumber) ? ValueType::number : typeOfQuotedParam(typed);
}

void forgetSettings(Scenario& scenario, const Catalogue& whole, std::string_view name) {
  const auto table = std::ranges::find(whole.sections(), name, &Section::ownName);
  if (table == whole.sections().end()) return;
  for (const SettingSpec* setting : table->settings) scenario.values.reset(*setting);
  scenario.switchPart(table->name, false);
}

void forgetWhatIsGone(Scenario& scenario, const Catalogue& before) {
  const Catalogue& after = before.of(scenario);
  std::erase_if(scenario.lists[ListKind::fault], [&](const Fields& fault) {
    const std::string point = fault[settings::fault::kPoint];
    return before.pointNamed(point) && !after.pointNamed(point);
  });
  for (const GoalTable& table : kGoalTables)
    std::erase_if(scenario.*table.lines,
                  [&](const Goal& goal) { return !findMetric(after, goal.metric); });
  scenario.values.reset(settings::traffic::kLuck);
}

}  // namespace

void addOwnEffect(Scenario& scenario, const Catalogue& catalogue, std::string_view name) {
  requireFreeName(catalogue.of(scenario), name);
  if (scenario.ownEffects.size() >= kMostOwnEffects)
    throw BadInput(
        Text::tr("A system can have %1 effects of its own at most.").arg(kMostOwnEffects));
  scenario.ownEffects.emplace_back(name);
}

void addOwnLayer(Scenario& scenario, const Catalogue& catalogue, std::string_view name,
                 std::string_view kind) {
  const Catalogue& builtIn = catalogue.builtIn();
  const std::string wanted = canonicalName(kind);
  if (!builtIn.layer(wanted)) {
    std::vector<std::string> kinds;
    for (const LayerId each : builtIn.layers()) kinds.emplace_back(builtIn.defence(each).name);
    throw BadInput(unknownName(kind, kinds));
  }
  const auto same = std::ranges::find(scenario.ownLayers, name, &OwnLayer::name);
  if (same == scenario.ownLayers.end()) {
    requireFreeName(catalogue.of(scenario), name);
    const std::size_t most = EnumSet<LayerId>::kCapacity - builtIn.layers().size();
    if (scenario.ownLayers.size() >= most)
      throw BadInput(Text::tr("A system can have %1 layers of its own at most.").arg(most));
    scenario.ownLayers.push_back({std::string(name), wanted});
  } else if (same->kind != wanted) {
    forgetSettings(scenario, catalogue.of(scenario), name);
    same->kind = wanted;
  }
  scenario.switchPart(std::string(kLayerTables) + "." + std::string(name), true);
}

ValueType typeOfQuotedParam(std::string_view text) {
  return parses(text, parseDuration) ? ValueType::duration : ValueType::text;
}

void addParam(Scenario& scenario, const Catalogue& catalogue, std::string_view name,
              std::string_view typed, std::optional<ValueType> type) {
  constexpr std::size_t kMostParams = 50;
  requirePlainName(name);
  Scenario changed = scenario;
  removeParam(changed, catalogue, name);
  if (changed.params.size() >= kMostParams)
    throw BadInput(Text::tr("A scenario can have %1 parameters at most.").arg(kMostParams));
  changed.params.push_back({std::string(name), type.value_or(typeOfTypedParam(typed))});
  const SettingSpec& setting = *catalogue.of(changed).section(kParamTable)->settings.back();
  changed.values.setValue(setting, parseValue(setting, typed));
  scenario = std::move(changed);
}

void removeParam(Scenario& scenario, const Catalogue& catalogue, std::string_view name) {
  const SettingSpec* setting =
      catalogue.of(scenario).setting(std::string(kParamTable) + "." + std::string(name));
  if (setting == nullptr) return;
  scenario.values.reset(*setting);
  std::erase_if(scenario.params, [&](const Param& each) { return each.name == name; });
}

void removeOwnPart(Scenario& scenario, const Catalogue& catalogue, std::string_view name) {
  const std::string gone(name);
  const Catalogue& before = catalogue.of(scenario);
  if (std::erase(scenario.ownEffects, gone) +
          std::erase_if(scenario.ownLayers,
                        [&](const OwnLayer& each) { return each.name == gone; }) ==
      0)
    return;
  forgetSettings(scenario, before, gone);
  scenario.values.reset(*before.setting(std::string(kNamesTable) + "." + gone));
  for (const settings::Names* list : {&settings::service::kSteps, &settings::consumer::kSteps}) {
    std::vector<std::string> steps = scenario[*list];
    if (std::erase(steps, gone) > 0) scenario.values.set(*list, steps);
  }
  forgetWhatIsGone(scenario, before);
}

void removeCode(Scenario& scenario, const Catalogue& catalogue, const HandlerKeys& handler) {
  const Catalogue& before = catalogue.of(scenario);
  scenario.values.reset(handler.code);
  forgetWhatIsGone(scenario, before);
}

}  // namespace idemsim

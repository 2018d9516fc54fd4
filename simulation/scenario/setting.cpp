#include "simulation/scenario/setting.h"

#include <algorithm>

#include "simulation/kernel/require.h"
#include "simulation/scenario/values.h"

namespace idemsim {

SettingSpec::SettingSpec(SettingDeclaration declaration, ValueType valueType)
    : SettingDeclaration(std::move(declaration)), type(isName ? ValueType::name : valueType) {
  if (initialBy.choice == nullptr) defaults.push_back(parseValue(*this, initial));
  for (const std::string_view each : initialBy.defaults)
    defaults.push_back(parseValue(*this, each));
}

std::size_t SettingSpec::choiceIndex(std::string_view choice) const {
  return static_cast<std::size_t>(std::ranges::find(choices, choice, &Choice::name) -
                                  choices.begin());
}

const Value& Fields::valueOf(const SettingSpec& setting) const {
  const auto found = given_.find(&setting);
  return found != given_.end() ? found->second : defaultOf(setting);
}

const Value& Fields::defaultOf(const SettingSpec& setting) const {
  if (setting.initialFrom != nullptr) return valueOf(*setting.initialFrom);
  const SettingSpec* leader = setting.initialBy.choice;
  if (leader == nullptr) return setting.defaults.front();
  return setting.defaults.at(leader->choiceIndex(std::get<std::string>(valueOf(*leader))));
}

const SettingSpec& TableValues::counterpartOf(const SettingSpec& like) const {
  if (std::ranges::count(settings, &like) > 0) return like;
  const auto found = std::ranges::find(settings, like.name(), &SettingSpec::name);
  require(found != settings.end(), "A setting is read that its table does not declare.");
  return **found;
}

void Fields::setValue(const SettingSpec& setting, Value value) {
  given_.insert_or_assign(&setting, std::move(value));
}

}  // namespace idemsim

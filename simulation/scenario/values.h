#pragma once

// A setting's value to and from what a person types. Parsing checks the range and throws BadInput.

#include <string>
#include <string_view>

#include "simulation/scenario/raw_value.h"
#include "simulation/scenario/setting.h"

namespace idemsim {

Value parseValue(const SettingSpec& setting, std::string_view typed);
Value parseRawValue(const SettingSpec& setting, const RawValue& raw);
std::size_t parseChoice(const std::vector<Choice>& choices, std::string_view typed);

// As a person would type it: 5s, owner_atomic, "timeout, busy".
std::string formatValue(const SettingSpec& setting, const Value& value);
// As a file holds it: "5s", ["timeout", "busy"].
std::string tomlValue(const SettingSpec& setting, const Value& value);
// For reading in any language: a choice's label in place of its name.
Text describeValue(const SettingSpec& setting, const Value& value);

}  // namespace idemsim

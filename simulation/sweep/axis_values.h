#pragma once

// The values of an axis as settings and as numbers.

#include <optional>
#include <string>

#include "simulation/scenario/overrides.h"

namespace idemsim {

// What a key's values are read as; one entry of a delay's table has no setting of its own.
const SettingSpec& axisSetting(const SettingAddress& address);
// Milliseconds for a duration, a share for a chance.
std::optional<double> numberIn(const Value& value);
bool isTimeType(ValueType type);
std::string spellNumber(ValueType type, double number);

}  // namespace idemsim

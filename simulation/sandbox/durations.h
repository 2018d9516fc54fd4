#pragma once

// Durations in Lua: a type of their own, so that no bare number passes for seconds or milliseconds.

#include <optional>

#include "simulation/kernel/text.h"
#include "simulation/language/datum.h"

struct lua_State;

namespace idemsim {

void addDurationType(lua_State* lua);
void pushDuration(lua_State* lua, Micros micros);
// If the value is of that type.
std::optional<Micros> durationAt(lua_State* lua, int index);
// The same, or text such as "5s". With neither, it says why in `whyNot`.
std::optional<Micros> asDuration(lua_State* lua, int index, Text& whyNot);

// Lua's `duration`.
int makeDuration(lua_State* lua);

}  // namespace idemsim

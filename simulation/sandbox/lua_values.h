#pragma once

// Between Lua's stack and plain values. Reading raises no error of Lua's.

#include <string_view>

#include "simulation/kernel/text.h"
#include "simulation/language/datum.h"

struct lua_State;

namespace idemsim {

// It must be a text.
std::string_view textAt(lua_State* lua, int index);
// "nil", "a table"
Text kindOfValue(lua_State* lua, int index);

// A function, or a table that is too large, is no datum.
bool readDatum(lua_State* lua, int index, Datum& into);
Text whyNoDatum(lua_State* lua, int index);
void pushDatum(lua_State* lua, const Datum& datum);

}  // namespace idemsim

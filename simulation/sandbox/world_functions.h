#pragma once

#include "simulation/language/api.h"

struct lua_State;

namespace idemsim {

// Pushes the function of an entry that asks something of the world. All it does is to hand over to
// the host, with its arguments on the stack.
void pushWorldFunction(lua_State* lua, const ApiEntry& entry);

}  // namespace idemsim

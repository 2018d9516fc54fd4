#pragma once

#include "simulation/language/datum.h"

struct lua_State;

namespace idemsim {

// Pushes the metatable that leads from an execution's own globals to the API.
void pushApi(lua_State* lua, const Datum& params);
// Pushes `req`, which shows the request of whichever execution reads it.
void pushRequest(lua_State* lua);

}  // namespace idemsim

#pragma once

#include <string_view>

struct lua_State;

namespace idemsim {

// Pushes a function or a value of Lua's own library, such as "string.format", made safe: it pays
// for its work, and shows no address. `library` is where Lua's own are, by their tables.
void pushPlain(lua_State* lua, int library, std::string_view name);

}  // namespace idemsim

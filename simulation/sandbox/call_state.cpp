#include "simulation/sandbox/call_state.h"

#include <lua.hpp>

#include <cstring>

namespace idemsim {

CallState& stateOf(lua_State* lua) { return **static_cast<CallState**>(lua_getextraspace(lua)); }

LineNumber lineOf(lua_State* lua) {
  constexpr int kMostLevels = 250;
  lua_Debug frame{};
  for (int level = 0; level < kMostLevels && lua_getstack(lua, level, &frame) != 0; ++level) {
    lua_getinfo(lua, "Sl", &frame);
    if (std::strcmp(frame.source, "=code") == 0) return static_cast<LineNumber>(frame.currentline);
  }
  return LineNumber::none;
}

void noteMistake(lua_State* lua, Text message) {
  stateOf(lua).mistake = {lineOf(lua), std::move(message)};
}

int raiseError(lua_State* lua) {
  stateOf(lua).isThrowing = false;
  lua_pushboolean(lua, 0);
  return lua_error(lua);
}

}  // namespace idemsim

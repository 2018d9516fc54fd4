#include "simulation/sandbox/plain_functions.h"

#include <lua.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "simulation/sandbox/call_state.h"
#include "simulation/sandbox/durations.h"
#include "simulation/sandbox/lua_values.h"
#include "simulation/sandbox/meter.h"

namespace idemsim {
namespace {

void pay(lua_State* lua, lua_Integer work) {
  if (!stateOf(lua).meter->charge(work)) raiseError(lua);
}

// In its own frame, so that its messages have the script's line and its own name.
int callOriginal(lua_State* lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

lua_Integer lengthAt(lua_State* lua, int index) {
  return static_cast<lua_Integer>(lua_rawlen(lua, index));
}

void requireNoAddress(lua_State* lua, int index) {
  if (lua_topointer(lua, index) == nullptr || lua_type(lua, index) == LUA_TSTRING ||
      durationAt(lua, index))
    return;
  noteMistake(lua, Text::tr("Expected something that can be written as text, not %1.")
                       .arg(kindOfValue(lua, index)));
  raiseError(lua);
}

int safeToString(lua_State* lua) {
  requireNoAddress(lua, 1);
  return callOriginal(lua);
}

int safeFormat(lua_State* lua) {
  luaL_checkstring(lua, 1);
  const std::string_view pattern = textAt(lua, 1);
  for (std::size_t at = pattern.find('%'); at < pattern.size(); at = pattern.find('%', at + 1)) {
    at = std::min(pattern.find_first_not_of("-+ #0123456789.", at + 1), pattern.size());
    if (pattern.substr(at).starts_with('p')) return luaL_argerror(lua, 1, "invalid conversion 'p'");
  }
  for (int index = 2; index <= lua_gettop(lua); ++index) requireNoAddress(lua, index);
  pay(lua, lua_Integer{lua_gettop(lua)} * 10);
  return callOriginal(lua);
}

int safeRepeat(lua_State* lua) {
  if (luaL_checkinteger(lua, 2) <= static_cast<lua_Integer>(Meter::kLongestText))
    return callOriginal(lua);
  stateOf(lua).meter->halt(Meter::Stop::text);
  return raiseError(lua);
}

// Away from the end, these move every later item.
int safeInsert(lua_State* lua) {
  if (lua_gettop(lua) > 2) pay(lua, lengthAt(lua, 1));
  return callOriginal(lua);
}

int safeOverItems(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  pay(lua, lengthAt(lua, 1));
  return callOriginal(lua);
}

int safeRemove(lua_State* lua) {
  return lua_gettop(lua) > 1 ? safeOverItems(lua) : callOriginal(lua);
}

int safeManyResults(lua_State* lua) {
  const int results = callOriginal(lua);
  pay(lua, results);
  return results;
}

// Pushes the table's keys as a list: whole numbers, then texts, each in order. False if it has
// others.
bool pushSortedKeys(lua_State* lua) {
  std::vector<Datum> keys;
  lua_pushnil(lua);
  for (std::size_t bytes = 0; lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
    if (lua_isinteger(lua, -2) != 0) {
      keys.emplace_back().value.emplace<std::int64_t>(lua_tointeger(lua, -2));
    } else if (lua_type(lua, -2) == LUA_TSTRING) {
      keys.emplace_back().value.emplace<std::string>(textAt(lua, -2));
      bytes = lua_rawlen(lua, -2);
    } else {
      return false;
    }
    if (!stateOf(lua).meter->charge(static_cast<std::int64_t>(20 + bytes / 4))) return true;
  }
  std::ranges::sort(keys, comesBefore);
  // With no limit on memory meanwhile, nothing jumps over `keys`.
  stateOf(lua).meter->setRunning(false);
  lua_createtable(lua, static_cast<int>(keys.size()), 0);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    pushDatum(lua, keys[i]);
    lua_rawseti(lua, -2, static_cast<lua_Integer>(i) + 1);
  }
  stateOf(lua).meter->setRunning(true);
  return true;
}

// Its upvalues are the table, its keys, and how many of them have been visited.
int nextInOrder(lua_State* lua) {
  for (lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3)) + 1;; ++place) {
    if (lua_rawgeti(lua, lua_upvalueindex(2), place) == LUA_TNIL) return 1;
    lua_pushinteger(lua, place);
    lua_replace(lua, lua_upvalueindex(3));
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    lua_pop(lua, 2);
  }
}

int orderedPairs(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 1);
  if (!pushSortedKeys(lua)) {
    noteMistake(lua, Text::tr("pairs needs a table whose keys are texts or whole numbers."));
    return raiseError(lua);
  }
  pay(lua, 0);
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, nextInOrder, 3);
  return 1;
}

int throwException(lua_State* lua) {
  lua_settop(lua, 1);
  stateOf(lua).isThrowing = true;
  return lua_error(lua);
}

int throwUnless(lua_State* lua) {
  if (lua_toboolean(lua, 1) != 0) return lua_gettop(lua);
  lua_settop(lua, 2);
  lua_remove(lua, 1);
  return throwException(lua);
}

// A mistake or a limit is no exception, and goes on up.
int afterProtectedCall(lua_State* lua, int status, lua_KContext /*context*/) {
  if (status == LUA_OK || status == LUA_YIELD) return lua_gettop(lua);
  CallState& state = stateOf(lua);
  if (!std::exchange(state.isThrowing, false)) return lua_error(lua);
  ++state.caught;
  lua_pushboolean(lua, 0);
  lua_insert(lua, -2);
  return 2;
}

int protectedCall(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TFUNCTION);
  lua_pushboolean(lua, 1);
  lua_insert(lua, 1);
  return afterProtectedCall(
      lua, lua_pcallk(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0, 0, afterProtectedCall), 0);
}

int nameOfType(lua_State* lua) {
  if (!durationAt(lua, 1)) return callOriginal(lua);
  lua_pushliteral(lua, "duration");
  return 1;
}

}  // namespace

void pushPlain(lua_State* lua, int library, std::string_view name) {
  const std::size_t dot = name.find('.');
  const std::string table(dot == std::string_view::npos ? "_G" : name.substr(0, dot));
  lua_getfield(lua, library, table.c_str());
  lua_getfield(lua, -1, std::string(name.substr(dot + 1)).c_str());
  lua_remove(lua, -2);

  constexpr std::array<luaL_Reg, 14> kSafe{{{"tostring", safeToString},
                                            {"type", nameOfType},
                                            {"pairs", orderedPairs},
                                            {"error", throwException},
                                            {"assert", throwUnless},
                                            {"pcall", protectedCall},
                                            {"duration", makeDuration},
                                            {"string.format", safeFormat},
                                            {"string.rep", safeRepeat},
                                            {"string.byte", safeManyResults},
                                            {"table.unpack", safeManyResults},
                                            {"table.insert", safeInsert},
                                            {"table.remove", safeRemove},
                                            {"table.concat", safeOverItems}}};
  for (const luaL_Reg& safe : kSafe) {
    if (safe.name == name) lua_pushcclosure(lua, safe.func, 1);
  }
}

}  // namespace idemsim

#include "simulation/sandbox/world_functions.h"

#include <lua.hpp>

#include <utility>

#include "simulation/sandbox/call_state.h"

namespace idemsim {
namespace {

// A scope keeps its function and its options below that function's results.
constexpr int kScopeArguments = 2;

const ApiEntry& entryOf(lua_State* lua) {
  return *static_cast<const ApiEntry*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

int handOver(lua_State* lua, Pause pause, lua_KFunction then) {
  CallState& state = stateOf(lua);
  state.entry = &entryOf(lua);
  state.pause = pause;
  state.results = 0;
  return lua_yieldk(lua, 0, 0, then);
}

int afterCall(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
  const CallState& state = stateOf(lua);
  return state.isThrowing ? lua_error(lua) : state.results;
}

int callWorld(lua_State* lua) { return handOver(lua, Pause::call, afterCall); }

int runScope(lua_State* lua, int status, lua_KContext context);

// The host's results, if it gives any, take the place of the function's.
int afterScope(lua_State* lua, int status, lua_KContext context) {
  CallState& state = stateOf(lua);
  if (std::exchange(state.runsAgain, false)) {
    lua_settop(lua, 1);
    return handOver(lua, Pause::call, runScope);
  }
  if (state.isThrowing || state.results > 0) return afterCall(lua, status, context);
  return lua_gettop(lua) - kScopeArguments;
}

int leaveScope(lua_State* lua, int status, lua_KContext /*context*/) {
  const bool hasFailed = status != LUA_OK && status != LUA_YIELD;
  if (hasFailed && !std::exchange(stateOf(lua).isThrowing, false)) return lua_error(lua);
  if (!hasFailed && entryOf(lua).verb == Verb::attempt) return lua_gettop(lua) - kScopeArguments;
  return handOver(lua, hasFailed ? Pause::unwound : Pause::left, afterScope);
}

int runScope(lua_State* lua, int status, lua_KContext context) {
  const CallState& state = stateOf(lua);
  if (state.isThrowing || state.results > 0) return afterCall(lua, status, context);
  lua_settop(lua, kScopeArguments);
  lua_pushvalue(lua, 1);
  return leaveScope(lua, lua_pcallk(lua, 0, LUA_MULTRET, 0, 0, leaveScope), 0);
}

// The host has nothing to do for a `try` that goes well.
int enterScope(lua_State* lua) {
  if (entryOf(lua).verb != Verb::attempt || lua_gettop(lua) != 1 || !lua_isfunction(lua, 1))
    return handOver(lua, Pause::call, runScope);
  stateOf(lua).results = 0;
  return runScope(lua, LUA_OK, 0);
}

}  // namespace

void pushWorldFunction(lua_State* lua, const ApiEntry& entry) {
  lua_pushlightuserdata(lua, const_cast<ApiEntry*>(&entry));
  lua_pushcclosure(lua, isScope(entry.verb) ? enterScope : callWorld, 1);
}

}  // namespace idemsim

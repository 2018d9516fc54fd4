#include "simulation/sandbox/sandbox.h"

#include <lua.hpp>

#include <algorithm>
#include <new>

#include "simulation/language/grammar.h"
#include "simulation/language/tokens.h"
#include "simulation/sandbox/call_state.h"
#include "simulation/sandbox/globals.h"

namespace idemsim {
namespace {

// Each execution runs the whole file afresh, so that its locals and globals are its own.
constexpr std::string_view kStart =
    "local file, globals, req = ...; local handle = file(globals); return handle(req), handle";

int keep(lua_State* lua) { return luaL_ref(lua, LUA_REGISTRYINDEX); }

// Counting instructions slows each of them. A short script with no loop can go on only by calling
// functions, so its calls are counted in their place.
bool mayLoop(std::string_view script) {
  const std::vector<CodeToken> tokens = tokensOf(script);
  return tokens.size() > 1000 || std::ranges::any_of(tokens, [](const CodeToken& token) {
           return token.is("while") || token.is("for") || token.is("repeat") || token.is("goto");
         });
}

void onTick(lua_State* lua, lua_Debug* where) {
  constexpr int kCallsPerTick = 50;
  CallState& state = stateOf(lua);
  if (where->event != LUA_HOOKCOUNT && ++state.calls % kCallsPerTick != 0) return;
  if (state.meter->tick()) return;
  noteMistake(lua, {});
  raiseError(lua);
}

[[noreturn]] int onPanic(lua_State* /*lua*/) { throw std::bad_alloc(); }

}  // namespace

Sandbox::Sandbox(const std::vector<std::string>& scripts, const Datum& params)
    : lua_(lua_newstate(Meter::allocate, &meter_)) {
  if (lua_ == nullptr) throw std::bad_alloc();
  lua_atpanic(lua_, onPanic);
  constexpr int kPercentToGrowBetweenCollections = 400;
  lua_gc(lua_, LUA_GCINC, kPercentToGrowBetweenCollections, 0, 0);
  pushApi(lua_, params);
  globals_ = keep(lua_);
  pushRequest(lua_);
  request_ = keep(lua_);
  luaL_loadbufferx(lua_, kStart.data(), kStart.size(), "=start", "t");
  start_ = keep(lua_);
  for (const std::string& script : scripts) {
    // One that ends with a `return` of its own can have no other.
    if (loadScript(lua_, script + "\n;return handle") && loadScript(lua_, script))
      lua_pushnil(lua_);
    scripts_.push_back({keep(lua_), mayLoop(script)});
  }
}

Sandbox::~Sandbox() { lua_close(lua_); }

Sandbox::Thread Sandbox::takeThread(ScriptId script) {
  meter_.executionsChanged(1);
  if (spare_.empty()) {
    lua_State* made = lua_newthread(lua_);
    spare_.push_back({made, keep(lua_)});
  }
  const Thread thread = spare_.back();
  spare_.pop_back();
  lua_sethook(thread.lua, onTick, scripts_[script].mayLoop ? LUA_MASKCOUNT : LUA_MASKCALL,
              Meter::kInstructionsPerTick);
  return thread;
}

void Sandbox::giveBack(Thread thread, bool isFinished) {
  constexpr std::size_t kMostSpares = 1000;
  meter_.executionsChanged(-1);
  if (!isFinished || spare_.size() == kMostSpares)
    return luaL_unref(lua_, LUA_REGISTRYINDEX, thread.reference);
  lua_settop(thread.lua, 0);
  spare_.push_back(thread);
}

void Sandbox::pushStart(lua_State* thread, ScriptId script) const {
  lua_rawgeti(thread, LUA_REGISTRYINDEX, start_);
  lua_rawgeti(thread, LUA_REGISTRYINDEX, scripts_[script].reference);
  lua_createtable(thread, 0, 1);
  lua_rawgeti(thread, LUA_REGISTRYINDEX, globals_);
  lua_setmetatable(thread, -2);
  lua_rawgeti(thread, LUA_REGISTRYINDEX, request_);
}

}  // namespace idemsim

#include "simulation/sandbox/sandbox.h"

#include <lua.hpp>

#include <new>

#include "simulation/language/grammar.h"
#include "simulation/sandbox/call_state.h"
#include "simulation/sandbox/globals.h"

namespace idemsim {
namespace {

// Each execution runs the whole file afresh, so that its locals and globals are its own.
constexpr std::string_view kStart =
    "local file, globals, req = ...; local handle = file(globals); return handle(req), handle";

int keep(lua_State* lua) { return luaL_ref(lua, LUA_REGISTRYINDEX); }

// Counting instructions slows each of them, so a script is watched only where it could go round.
int hookMaskOf(Simplicity simplicity) {
  if (simplicity >= Simplicity::no_own_calls) return 0;
  return simplicity == Simplicity::no_loops ? LUA_MASKCALL : LUA_MASKCOUNT;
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
  constexpr int kPercentToGrowBetweenCollections = 50;
  lua_gc(lua_, LUA_GCGEN, kPercentToGrowBetweenCollections, 0);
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
    const Simplicity simplicity = simplicityOf(script);
    if (simplicity == Simplicity::no_state) runFileOnce();
    scripts_.push_back({keep(lua_), simplicity});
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
  lua_sethook(thread.lua, onTick, hookMaskOf(scripts_[script].simplicity),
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

void Sandbox::pushGlobals(lua_State* thread) const {
  lua_createtable(thread, 0, 1);
  lua_rawgeti(thread, LUA_REGISTRYINDEX, globals_);
  lua_setmetatable(thread, -2);
}

void Sandbox::runFileOnce() const {
  pushGlobals(lua_);
  // Its own copies of the API's names are found sooner.
  luaL_getmetafield(lua_, -1, "__index");
  for (lua_pushnil(lua_); lua_next(lua_, -2) != 0;) {
    lua_pushvalue(lua_, -2);
    lua_insert(lua_, -2);
    lua_rawset(lua_, -5);
  }
  lua_pop(lua_, 1);
  lua_call(lua_, 1, 1);
}

int Sandbox::pushStart(lua_State* thread, ScriptId script) const {
  const bool isShared = scripts_[script].simplicity == Simplicity::no_state;
  if (!isShared) lua_rawgeti(thread, LUA_REGISTRYINDEX, start_);
  lua_rawgeti(thread, LUA_REGISTRYINDEX, scripts_[script].reference);
  if (!isShared) pushGlobals(thread);
  lua_rawgeti(thread, LUA_REGISTRYINDEX, request_);
  return isShared ? 1 : 3;
}

void Sandbox::pushHandleIfShared(lua_State* thread, ScriptId script) const {
  if (scripts_[script].simplicity != Simplicity::no_state) return;
  lua_settop(thread, 1);
  lua_rawgeti(thread, LUA_REGISTRYINDEX, scripts_[script].reference);
}

}  // namespace idemsim

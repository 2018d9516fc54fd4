#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/language/datum.h"
#include "simulation/language/simplicity.h"
#include "simulation/language/survey.h"
#include "simulation/sandbox/meter.h"

struct lua_State;

namespace idemsim {

enum class ScriptId : std::uint8_t {};

// One Lua state with the API in it and nothing else, for one thread. All that it holds is read-only
// to scripts, so none can leave anything for the next.
class Sandbox {
 public:
  // The scripts must be free of mistakes. `params` is a table.
  Sandbox(const std::vector<std::string>& scripts, const Datum& params);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  Meter& meter() { return meter_; }

 private:
  friend class Coroutine;

  struct Thread {
    lua_State* lua;
    int reference;  // In the registry.
  };

  struct Loaded {
    int reference;  // To the file, or to the `handle` of one that has no state.
    Simplicity simplicity;
  };

  Thread takeThread(ScriptId script);
  void giveBack(Thread thread, bool isFinished);
  void pushGlobals(lua_State* thread) const;
  // Replaces the file on top by its `handle`.
  void runFileOnce() const;
  // What a coroutine starts with: a function and its arguments. Returns how many those are.
  int pushStart(lua_State* thread, ScriptId script) const;
  // So that every script ends with its answer and its `handle`.
  void pushHandleIfShared(lua_State* thread, ScriptId script) const;

  Meter meter_;
  lua_State* lua_;
  IdTable<ScriptId, Loaded> scripts_;
  int start_ = 0;
  int globals_ = 0;
  int request_ = 0;
  std::vector<Thread> spare_;
};

}  // namespace idemsim

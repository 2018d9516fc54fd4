#pragma once

// What the functions that Lua calls share with the coroutine that they run in.
//
// Lua leaves such a function by longjmp. So none may have anything to destroy when it calls Lua:
// it makes its message in one statement, and raises it in the next.

#include <cstdint>
#include <optional>
#include <string_view>

#include "simulation/language/api.h"
#include "simulation/language/datum.h"
#include "simulation/language/survey.h"

struct lua_State;

namespace idemsim {

class Meter;

enum class RequestField : std::uint8_t {
  id,
  user,
  item,
  token,
  message_id,
  attempt,
  order,
  version,
  chosen_at,
  me
};

// The execution that a script runs for.
class ScriptHost {
 public:
  ScriptHost() = default;
  ScriptHost(const ScriptHost&) = delete;
  ScriptHost& operator=(const ScriptHost&) = delete;
  virtual ~ScriptHost() = default;

  // It lasts until the next is asked for.
  virtual const Datum& field(RequestField which) = 0;
  virtual void setVersion(std::int64_t version) = 0;
  // Each throws.
  virtual void refuse(const CodeRemark& mistake) const = 0;
  virtual void stop(const CodeRemark& limit) const = 0;
};

// Why a script has handed over to its host.
enum class Pause : std::uint8_t {
  call,     // With a scope, this is before its function.
  left,     // A scope's function has returned.
  unwound,  // An exception is leaving it.
  returned,
  threw,
};

struct CallState {
  ScriptHost* host = nullptr;
  Meter* meter = nullptr;
  const ApiEntry* entry = nullptr;
  Pause pause = Pause::call;
  int results = 0;
  bool isThrowing = false;  // The error under way is a simulated exception, and no mistake.
  bool runsAgain = false;   // The scope's function does.
  int caught = 0;           // By pcall.
  int calls = 0;
  std::optional<CodeRemark> mistake{};
};

CallState& stateOf(lua_State* lua);
// Of the innermost call that the script itself has made.
LineNumber lineOf(lua_State* lua);

void noteMistake(lua_State* lua, Text message);
// For a mistake that has been noted, or a limit. It never returns.
int raiseError(lua_State* lua);

}  // namespace idemsim

#pragma once

#include <optional>
#include <string_view>

#include "simulation/language/survey.h"

struct lua_State;

namespace idemsim {

// Pushes the script as a function that takes its globals as an argument, so that each execution can
// have its own. It loads text alone, and pushes nothing if that is not Lua.
std::optional<CodeRemark> loadScript(lua_State* lua, std::string_view code);

std::optional<CodeRemark> mistakeOfGrammar(std::string_view code);

// One of Lua's own messages, parted from the line that it names.
CodeRemark remarkFromLua(std::string_view message);

}  // namespace idemsim

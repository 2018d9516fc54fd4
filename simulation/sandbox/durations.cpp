#include "simulation/sandbox/durations.h"

#include <fmt/format.h>
#include <lua.hpp>

#include <array>
#include <cmath>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/sandbox/call_state.h"
#include "simulation/sandbox/lua_values.h"

namespace idemsim {
namespace {

constexpr const char* kDurationType = "duration";

// False after noting a mistake.
bool readOperand(lua_State* lua, int index, std::int64_t& micros) {
  Text whyNot;
  const std::optional<Micros> read = asDuration(lua, index, whyNot);
  if (read) micros = static_cast<std::int64_t>(*read);
  if (!read) noteMistake(lua, whyNot);
  return read.has_value();
}

std::int64_t operand(lua_State* lua, int index) {
  std::int64_t micros = 0;
  if (!readOperand(lua, index, micros)) raiseError(lua);
  return micros;
}

// The bound leaves room to add any two.
int giveDuration(lua_State* lua, double micros) {
  if (!(std::abs(micros) < 0x1p61)) {
    noteMistake(lua, Text::tr("This duration is too long."));
    return raiseError(lua);
  }
  pushDuration(lua, static_cast<Micros>(static_cast<std::int64_t>(micros)));
  return 1;
}

int giveWhole(lua_State* lua, std::int64_t micros) {
  if (std::abs(micros) >= std::int64_t{1} << 61U) return giveDuration(lua, 0x1p61);
  pushDuration(lua, static_cast<Micros>(micros));
  return 1;
}

int addDurations(lua_State* lua) { return giveWhole(lua, operand(lua, 1) + operand(lua, 2)); }
int subtractDurations(lua_State* lua) { return giveWhole(lua, operand(lua, 1) - operand(lua, 2)); }
int negateDuration(lua_State* lua) { return giveWhole(lua, -operand(lua, 1)); }

int multiplyDuration(lua_State* lua) {
  const int duration = durationAt(lua, 1) ? 1 : 2;
  const double factor = luaL_checknumber(lua, 3 - duration);
  return giveDuration(lua, std::round(static_cast<double>(operand(lua, duration)) * factor));
}

int divideDuration(lua_State* lua) {
  const auto whole = static_cast<double>(operand(lua, 1));
  if (lua_type(lua, 2) == LUA_TNUMBER) return giveDuration(lua, whole / lua_tonumber(lua, 2));
  lua_pushnumber(lua, whole / static_cast<double>(operand(lua, 2)));
  return 1;
}

int giveFlag(lua_State* lua, bool flag) {
  lua_pushboolean(lua, static_cast<int>(flag));
  return 1;
}

int isShorter(lua_State* lua) { return giveFlag(lua, operand(lua, 1) < operand(lua, 2)); }
int isNoLonger(lua_State* lua) { return giveFlag(lua, operand(lua, 1) <= operand(lua, 2)); }
int isAsLong(lua_State* lua) { return giveFlag(lua, durationAt(lua, 1) == durationAt(lua, 2)); }

int spellDuration(lua_State* lua) {
  std::array<char, 48> text{};
  formatMicros(static_cast<Micros>(operand(lua, 1))).copy(text.data(), text.size() - 1);
  lua_pushstring(lua, text.data());
  return 1;
}

int joinWithDuration(lua_State* lua) {
  for (const int index : {1, 2}) {
    if (durationAt(lua, index)) {
      luaL_tolstring(lua, index, nullptr);
    } else {
      lua_pushvalue(lua, index);
    }
  }
  lua_concat(lua, 2);
  return 1;
}

}  // namespace

void addDurationType(lua_State* lua) {
  constexpr std::array<luaL_Reg, 11> kOperators{{{"__add", addDurations},
                                                 {"__sub", subtractDurations},
                                                 {"__unm", negateDuration},
                                                 {"__mul", multiplyDuration},
                                                 {"__div", divideDuration},
                                                 {"__lt", isShorter},
                                                 {"__le", isNoLonger},
                                                 {"__eq", isAsLong},
                                                 {"__tostring", spellDuration},
                                                 {"__concat", joinWithDuration},
                                                 {nullptr, nullptr}}};
  luaL_newmetatable(lua, kDurationType);
  luaL_setfuncs(lua, kOperators.data(), 0);
  lua_pop(lua, 1);
}

void pushDuration(lua_State* lua, Micros micros) {
  *static_cast<Micros*>(lua_newuserdatauv(lua, sizeof micros, 0)) = micros;
  luaL_setmetatable(lua, kDurationType);
}

// The only other user data are the API's tables, which have no size.
std::optional<Micros> durationAt(lua_State* lua, int index) {
  if (lua_type(lua, index) != LUA_TUSERDATA || lua_rawlen(lua, index) != sizeof(Micros))
    return std::nullopt;
  return *static_cast<const Micros*>(lua_touserdata(lua, index));
}

std::optional<Micros> asDuration(lua_State* lua, int index, Text& whyNot) {
  if (const std::optional<Micros> micros = durationAt(lua, index)) return micros;
  const int type = lua_type(lua, index);
  if (type != LUA_TSTRING && type != LUA_TNUMBER) {
    whyNot = Text::tr(R"(Expected a duration such as "5s", not %1.)").arg(kindOfValue(lua, index));
    return std::nullopt;
  }
  // A handler gives the same few again and again.
  thread_local std::array<std::pair<std::string, Micros>, 4> known;
  thread_local std::size_t oldest = 0;
  const std::string number = type == LUA_TNUMBER ? fmt::to_string(lua_tonumber(lua, index)) : "";
  const std::string_view text = type == LUA_TNUMBER ? number : textAt(lua, index);
  for (const auto& [spelling, micros] : known) {
    if (spelling == text && !text.empty()) return micros;
  }
  try {
    const auto micros = static_cast<Micros>(parseDuration(text).micros());
    known.at(oldest++ % known.size()) = {std::string(text), micros};
    return micros;
  } catch (const BadInput& bad) {
    whyNot = bad.problems().front().message;
    return std::nullopt;
  }
}

int makeDuration(lua_State* lua) { return giveWhole(lua, operand(lua, 1)); }

}  // namespace idemsim

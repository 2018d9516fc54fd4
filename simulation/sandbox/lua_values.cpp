#include "simulation/sandbox/lua_values.h"

#include <lua.hpp>

#include <algorithm>

#include "simulation/sandbox/durations.h"

namespace idemsim {
namespace {

constexpr int kMostFields = 200;
constexpr int kDeepestTable = 4;

class DatumReader {
 public:
  explicit DatumReader(lua_State* lua) : lua_(lua) {}

  bool read(int index, int depth, Datum& into) {
    switch (lua_type(lua_, index)) {
      case LUA_TNONE:
      case LUA_TNIL: return true;
      case LUA_TBOOLEAN: into.value.emplace<bool>(lua_toboolean(lua_, index) != 0); return true;
      case LUA_TSTRING: into.value.emplace<std::string>(textAt(lua_, index)); return true;
      case LUA_TNUMBER: readNumber(index, into); return true;
      case LUA_TTABLE:
        return readTable(lua_absindex(lua_, index), depth + 1, into.value.emplace<Datum::Fields>());
      default: break;
    }
    const std::optional<Micros> micros = durationAt(lua_, index);
    if (micros) into.value.emplace<Micros>(*micros);
    return micros.has_value();
  }

 private:
  // 1.0 equals 1.
  void readNumber(int index, Datum& into) const {
    int isWhole = 0;
    into.value.emplace<std::int64_t>(lua_tointegerx(lua_, index, &isWhole));
    if (isWhole == 0) into.value.emplace<double>(lua_tonumber(lua_, index));
  }

  bool readTable(int index, int depth, Datum::Fields& fields) {
    if (depth > kDeepestTable || lua_checkstack(lua_, 4) == 0) return false;
    fields.reserve(2);
    for (lua_pushnil(lua_); lua_next(lua_, index) != 0; lua_pop(lua_, 1)) {
      Datum::Field& field = fields.emplace_back();
      if (++fields_ <= kMostFields &&
          (lua_type(lua_, -2) == LUA_TSTRING || lua_isinteger(lua_, -2) != 0) &&
          read(-2, depth, field.name) && read(-1, depth, field.value))
        continue;
      lua_pop(lua_, 2);
      return false;
    }
    if (!std::ranges::is_sorted(fields, comesBefore, &Datum::Field::name))
      std::ranges::sort(fields, comesBefore, &Datum::Field::name);
    return true;
  }

  lua_State* lua_;
  int fields_ = 0;
};

}  // namespace

std::string_view textAt(lua_State* lua, int index) {
  std::size_t length = 0;
  const char* text = lua_tolstring(lua, index, &length);
  return {text, length};
}

Text kindOfValue(lua_State* lua, int index) {
  switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN: return Text::verbatim(lua_toboolean(lua, index) != 0 ? "true" : "false");
    case LUA_TNUMBER: return Text::tr("a number");
    case LUA_TSTRING: return Text::tr("a text");
    case LUA_TTABLE: return Text::tr("a table");
    case LUA_TFUNCTION: return Text::tr("a function");
    case LUA_TUSERDATA:
      return durationAt(lua, index) ? Text::tr("a duration") : Text::tr("a table of the API");
    default: return Text::verbatim("nil");
  }
}

bool readDatum(lua_State* lua, int index, Datum& into) {
  return DatumReader(lua).read(index, 0, into);
}

// Lua's order of fields differs between launches, so a table has one message for all that is wrong.
Text whyNoDatum(lua_State* lua, int index) {
  if (lua_type(lua, index) == LUA_TTABLE) {
    return Text::tr("Expected a table of plain values, with at most %1 fields and %2 levels.")
        .arg(kMostFields)
        .arg(kDeepestTable);
  }
  return Text::tr("Expected a text, a number, a duration, true, false or a table, not %1.")
      .arg(kindOfValue(lua, index));
}

void pushDatum(lua_State* lua, const Datum& datum) {
  if (const auto* text = std::get_if<std::string>(&datum.value)) {
    lua_pushlstring(lua, text->data(), text->size());
  } else if (const auto* flag = std::get_if<bool>(&datum.value)) {
    lua_pushboolean(lua, static_cast<int>(*flag));
  } else if (const auto* whole = std::get_if<std::int64_t>(&datum.value)) {
    lua_pushinteger(lua, *whole);
  } else if (const auto* number = std::get_if<double>(&datum.value)) {
    lua_pushnumber(lua, *number);
  } else if (const auto* micros = std::get_if<Micros>(&datum.value)) {
    pushDuration(lua, *micros);
  } else if (const auto* fields = std::get_if<Datum::Fields>(&datum.value)) {
    lua_checkstack(lua, 4);
    lua_createtable(lua, 0, static_cast<int>(fields->size()));
    for (const Datum::Field& field : *fields) {
      pushDatum(lua, field.name);
      pushDatum(lua, field.value);
      lua_rawset(lua, -3);
    }
  } else {
    lua_pushnil(lua);
  }
}

}  // namespace idemsim

#include "simulation/sandbox/lua_values.h"

#include <lua.hpp>

#include "simulation/sandbox/durations.h"

namespace idemsim {
namespace {

constexpr int kMostFields = 200;
constexpr int kDeepestTable = 4;

class DatumReader {
 public:
  DatumReader(lua_State* lua, Text& whyNot) : lua_(lua), whyNot_(whyNot) {}

  std::optional<Datum> read(int index, int depth) {
    switch (lua_type(lua_, index)) {
      case LUA_TNONE:
      case LUA_TNIL: return Datum();
      case LUA_TBOOLEAN: return Datum{lua_toboolean(lua_, index) != 0};
      case LUA_TSTRING: return Datum{std::string(textAt(lua_, index))};
      case LUA_TNUMBER: return readNumber(index);
      case LUA_TTABLE: return readTable(lua_absindex(lua_, index), depth + 1);
      default: break;
    }
    if (const std::optional<Micros> micros = durationAt(lua_, index)) return Datum{*micros};
    return refuse(Text::tr("Expected a text, a number, a duration, true, false or a table, not %1.")
                      .arg(kindOfValue(lua_, index)));
  }

 private:
  std::nullopt_t refuse(Text why) {
    whyNot_ = std::move(why);
    return std::nullopt;
  }

  // 1.0 equals 1.
  Datum readNumber(int index) const {
    int isWhole = 0;
    const std::int64_t whole = lua_tointegerx(lua_, index, &isWhole);
    return isWhole != 0 ? Datum{whole} : Datum{lua_tonumber(lua_, index)};
  }

  bool addField(Datum& table, int depth) {
    const std::optional<Datum> name = read(-2, depth);
    const std::optional<Datum> value = read(-1, depth);
    if (name && value) table.setField({*name, *value});
    return name && value;
  }

  // Lua's order of fields differs between launches, so there is one message for all that is wrong.
  std::optional<Datum> readTable(int index, int depth) {
    Datum table{Datum::Fields()};
    const int top = lua_gettop(lua_);
    bool isPlain = depth <= kDeepestTable && lua_checkstack(lua_, 4) != 0;
    if (isPlain) lua_pushnil(lua_);
    while (isPlain && lua_next(lua_, index) != 0) {
      isPlain = ++fields_ <= kMostFields &&
                (lua_type(lua_, -2) == LUA_TSTRING || lua_isinteger(lua_, -2) != 0);
      isPlain = isPlain && addField(table, depth);
      lua_pop(lua_, 1);
    }
    lua_settop(lua_, top);
    if (isPlain) return table;
    return refuse(Text::tr("Expected a table of plain values, with at most %1 fields and %2 levels.")
                      .arg(kMostFields)
                      .arg(kDeepestTable));
  }

  lua_State* lua_;
  Text& whyNot_;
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

std::optional<Datum> datumAt(lua_State* lua, int index, Text& whyNot) {
  return DatumReader(lua, whyNot).read(index, 0);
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

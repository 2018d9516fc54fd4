#include "simulation/sandbox/globals.h"

#include <lua.hpp>

#include <algorithm>
#include <array>
#include <string>

#include "simulation/kernel/words.h"
#include "simulation/sandbox/call_state.h"
#include "simulation/sandbox/durations.h"
#include "simulation/sandbox/lua_values.h"
#include "simulation/sandbox/plain_functions.h"
#include "simulation/sandbox/world_functions.h"

namespace idemsim {
namespace {

std::string_view nameAsked(lua_State* lua) {
  return lua_type(lua, 2) == LUA_TSTRING ? textAt(lua, 2) : "?";
}

// The first upvalue of each of these is its table's name with a dot.
int refuseName(lua_State* lua) {
  noteMistake(
      lua, whyUnknown(std::string(textAt(lua, lua_upvalueindex(1))) + std::string(nameAsked(lua))));
  return raiseError(lua);
}

int refuseChange(lua_State* lua) {
  if (textAt(lua, lua_upvalueindex(1)) == "req." && nameAsked(lua) == "version") {
    stateOf(lua).host->setVersion(luaL_checkinteger(lua, 3));
    return 0;
  }
  noteMistake(lua, Text::tr(R"("%1%2" cannot be changed. Use a local of your own.)")
                       .arg(textAt(lua, lua_upvalueindex(1)))
                       .arg(excerpt(nameAsked(lua))));
  return raiseError(lua);
}

int giveField(lua_State* lua, RequestField field) {
  pushDatum(lua, stateOf(lua).host->field(field));
  return 1;
}

int readGlobal(lua_State* lua) {
  if (nameAsked(lua) == "me") return giveField(lua, RequestField::me);
  noteMistake(lua,
              sentences({whyUnknown(nameAsked(lua)),
                         Text::tr("A global has no value until this execution gives it one.")}));
  return raiseError(lua);
}

int readRequest(lua_State* lua) {
  constexpr std::array<std::string_view, 9> kFields{
      "id", "user", "item", "token", "message_id", "attempt", "order", "version", "chosen_at"};
  const auto* const found = std::ranges::find(kFields, nameAsked(lua));
  if (found == kFields.end()) return refuseName(lua);
  return giveField(lua, static_cast<RequestField>(found - kFields.begin()));
}

// A file's keys lose their capitals.
int readParam(lua_State* lua) {
  std::array<char, 64> name{};
  canonicalName(nameAsked(lua)).copy(name.data(), name.size() - 1);
  lua_pushstring(lua, name.data());
  return lua_rawget(lua, 1) == LUA_TNIL ? refuseName(lua) : 1;
}

void pushAbout(lua_State* lua, lua_CFunction function, const std::string& table) {
  lua_pushstring(lua, table.empty() ? "" : (table + ".").c_str());
  lua_pushcclosure(lua, function, 1);
}

// Replaces the value on top by a metatable that looks names up in it.
void wrapAsIndex(lua_State* lua) {
  lua_createtable(lua, 0, 1);
  lua_insert(lua, -2);
  lua_setfield(lua, -2, "__index");
}

void onUnknownName(lua_State* lua, lua_CFunction function, const std::string& table) {
  pushAbout(lua, function, table);
  wrapAsIndex(lua);
  lua_setmetatable(lua, -2);
}

// Replaces the table or function on top by something that only reads through it.
void makeReadOnly(lua_State* lua, const std::string& name) {
  wrapAsIndex(lua);
  pushAbout(lua, refuseChange, name);
  lua_setfield(lua, -2, "__newindex");
  lua_pushstring(lua, name.c_str());
  lua_setfield(lua, -2, "__name");
  lua_newuserdatauv(lua, 0, 0);
  lua_insert(lua, -2);
  lua_setmetatable(lua, -2);
}

void pushLibrary(lua_State* lua) {
  lua_newtable(lua);
  for (const luaL_Reg& part :
       {luaL_Reg{"_G", luaopen_base}, luaL_Reg{"math", luaopen_math},
        luaL_Reg{"string", luaopen_string}, luaL_Reg{"table", luaopen_table}}) {
    luaL_requiref(lua, part.name, part.func, 0);
    lua_setfield(lua, -2, part.name);
  }
}

class ApiBuilder {
 public:
  ApiBuilder(lua_State* lua, const Datum& params)
      : lua_(lua), params_(params), library_(lua_gettop(lua)) {}

  void pushTable(const std::string& table) const {
    luaL_checkstack(lua_, LUA_MINSTACK, nullptr);
    lua_newtable(lua_);
    const std::string prefix = table.empty() ? "" : table + ".";
    for (const std::string& member : membersOf(table)) {
      if (table.empty() && (member == "req" || member == "me")) continue;
      pushMember(*apiEntry(prefix + member));
      lua_setfield(lua_, -2, member.c_str());
    }
    onUnknownName(lua_, table.empty() ? readGlobal : refuseName, table);
  }

 private:
  void pushMember(const ApiEntry& entry) const {
    if (entry.verb != Verb::none) {
      pushWorldFunction(lua_, entry);
    } else if (entry.name == "param") {
      pushDatum(lua_, params_);
      onUnknownName(lua_, readParam, entry.name);
      makeReadOnly(lua_, entry.name);
    } else if (entry.name.front() <= 'Z') {
      lua_pushstring(lua_, entry.name.c_str());
    } else if (entry.isTable) {
      pushTable(entry.name);
      if (entry.name == "string") useAsMethodsOfTexts();
      makeReadOnly(lua_, entry.name);
    } else {
      pushPlain(lua_, library_, entry.name);
    }
  }

  void useAsMethodsOfTexts() const {
    lua_pushliteral(lua_, "");
    lua_getmetatable(lua_, -1);
    lua_pushvalue(lua_, -3);
    lua_setfield(lua_, -2, "__index");
    lua_pop(lua_, 2);
  }

  lua_State* lua_;
  const Datum& params_;
  int library_;
};

}  // namespace

void pushApi(lua_State* lua, const Datum& params) {
  addDurationType(lua);
  pushLibrary(lua);
  ApiBuilder(lua, params).pushTable("");
  lua_remove(lua, -2);
  wrapAsIndex(lua);
}

void pushRequest(lua_State* lua) {
  pushAbout(lua, readRequest, "req");
  makeReadOnly(lua, "req");
}

}  // namespace idemsim

#pragma once

// Every name that a handler's code can use. The sandbox, the editor and the checks all work from
// this one table.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/kernel/text.h"
#include "simulation/trace/points.h"
#include "simulation/trace/vocabulary.h"

namespace idemsim {

// What a call asks of the world.
enum class Verb : std::uint8_t {
  none,  // A value, or a function that needs no world.
  get,
  set,
  set_if_absent,
  erase,
  erase_if,
  renew_if,
  increment,
  expire,
  keep_renewing,
  stop_renewing,
  row_get,
  row_insert,
  row_update,
  row_delete,
  order_status,
  stock_version,
  roll_back,
  work,
  write,
  charge,
  effect,
  publish,
  outbox,
  sleep,
  now,
  next_number,
  // These three run a function that they are given.
  atomically,
  transaction,
  attempt,
};

constexpr bool isKeyCommand(Verb verb) { return verb >= Verb::get && verb <= Verb::expire; }
constexpr bool isScope(Verb verb) { return verb >= Verb::atomically; }

struct ApiEntry {
  // "cache.set(key, value, ttl)"
  std::string signature() const { return name + std::string(arguments); }

  std::string name;
  std::string_view arguments{};  // With their brackets. Empty for a value.
  Text help{};
  Verb verb = Verb::none;
  StoreId store = StoreId::database;
  std::optional<PointKind> step{};  // If it is a point of its own, which has its name.
  bool isQuiet = false;             // A cache that is down makes it return DOWN, and not throw.
  bool isTable = false;
  bool isOfLua = false;  // It is as Lua has it.
};

enum class ApiId : std::uint8_t {};

const IdTable<ApiId, ApiEntry>& handlerApi();
const ApiEntry* apiEntry(std::string_view name);
// Of "cache": "get", "set" and so on. Of "": the names that stand alone.
std::vector<std::string> membersOf(std::string_view table);
// The name of its point: "cache.get" for "cache.quiet.get" too.
std::string pointNameOf(const ApiEntry& entry);
// The points that code adds to a system.
std::vector<PointSpec> apiPoints();

// Why a script cannot use this name, such as "io" or "cache.sett". `others` are its own.
Text whyUnknown(std::string_view name, std::vector<std::string> others = {});

// As a script spells it: "SUCCESS". Empty for a timeout, which no handler answers.
std::string_view wordOfAnswer(Answer answer);
inline constexpr std::string_view kDownWord = "DOWN";

}  // namespace idemsim

#include "simulation/language/api.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

using ApiEntries = std::vector<ApiEntry>;

constexpr std::string_view kQuietCache = "cache.quiet";

ApiEntries valueEntries() {
  return {
      {"req", "", Text::tr("What real code could know of the request.")},
      {"req.id", "", Text::tr("The request id, or nil if the client sends none.")},
      {"req.user", "", Text::tr("Who asks.")},
      {"req.item", "", Text::tr("What for.")},
      {"req.token", "",
       Text::tr(
           R"(The one-time token of the page, or nil. With [token] on, the cache has "token:" .. req.token, which holds the user.)")},
      {"req.message_id", "",
       Text::tr("In a consumer, the id that the broker has for the message.")},
      {"req.attempt", "", Text::tr("Which try or delivery this is, from 1.")},
      {"req.order", "", Text::tr("With pay_order, the order to pay.")},
      {"req.version", "",
       Text::tr(
           "With a version from the caller, the version that the page read. Code may set it.")},
      {"req.chosen_at", "", Text::tr("With set_value, when the user chose the value.")},
      {"me", "", Text::tr("Text that is unique to this execution.")},
      {"param", "", Text::tr("The values of [param].")},
      {"SUCCESS", "", Text::tr("An answer: it is done. A consumer acknowledges.")},
      {"BUSY", "", Text::tr("An answer: try again later.")},
      {"REJECTED", "", Text::tr("An answer: no, and do not ask again. A consumer acknowledges.")},
      {"CONFLICT", "", Text::tr("An answer: something has changed meanwhile.")},
      {"ERROR", "",
       Text::tr("An answer: it failed. An exception that nothing catches gives this too.")},
      {"DOWN", "", Text::tr("What a call of cache.quiet returns when the cache is down.")},
      {"cache", "",
       Text::tr("Keys in the cache. Each call is a round trip, and throws if the cache is down.")},
      {"cache.quiet", "", Text::tr("The same calls, which return DOWN in place of throwing.")},
      {"memory", "", Text::tr("Keys in the memory of this node, with no round trip.")},
      {"db", "", Text::tr("Rows in the database.")},
      {"db.keys", "",
       Text::tr(
           "The calls of the cache, on a table of the database. They take part in transactions.")},
  };
}

ApiEntries keyEntries(std::string_view table, StoreId store) {
  ApiEntries entries{
      {"get", "(key)", Text::tr("The value, or nil."), Verb::get, store, PointKind::cache},
      {"set", "(key, value, ttl)", Text::tr("Stores the value. With no TTL it stays for ever."),
       Verb::set, store, PointKind::cache},
      {"set_if_absent", "(key, value, ttl)",
       Text::tr("Stores the value unless the key is there. True if it did, or else false and what "
                "is there."),
       Verb::set_if_absent, store, PointKind::cache},
      {"delete", "(key)", Text::tr("Removes the key. True if it was there."), Verb::erase, store,
       PointKind::cache},
      {"delete_if", "(key, value)",
       Text::tr("Removes the key if it holds this value. True if it did."), Verb::erase_if, store,
       PointKind::cache},
      {"renew_if", "(key, value, ttl)",
       Text::tr("Gives the key a new TTL if it holds this value. True if it did."), Verb::renew_if,
       store, PointKind::cache},
      {"incr", "(key)", Text::tr("Adds 1 to the number there, or stores 1, and returns it."),
       Verb::increment, store, PointKind::cache},
      {"expire", "(key, ttl)", Text::tr("Gives the key a new TTL. True if it was there."),
       Verb::expire, store, PointKind::cache},
      {"keep_renewing", "(key, value, ttl, interval)",
       Text::tr("A watchdog: calls renew_if at this interval, while the execution is alive and not "
                "paused."),
       Verb::keep_renewing, store, PointKind::renewal},
      {"stop_renewing", "(key)", Text::tr("Stops the watchdog of this key."), Verb::stop_renewing,
       store},
  };
  if (store != StoreId::database) {
    entries.push_back(
        {"atomically", "(fn)",
         Text::tr(
             "Runs the function as one step, as Redis runs a script, and returns what it does."),
         Verb::atomically, store, PointKind::cache});
  }
  for (ApiEntry& entry : entries) {
    entry.name = std::string(table) + "." + entry.name;
    entry.isQuiet = table == kQuietCache;
  }
  return entries;
}

ApiEntries worldEntries() {
  return {
      {"db.get", "(table, key)",
       Text::tr("The row, or nil. It does not see what others have yet to commit."), Verb::row_get,
       StoreId::database, PointKind::read},
      {"db.insert", "(table, key, row)",
       Text::tr("Adds the row unless the key is taken, and waits for an uncommitted one. True if "
                "it did."),
       Verb::row_insert, StoreId::database, PointKind::cache},
      {"db.update", "(table, key, changes, where)",
       Text::tr(
           R"(Changes the row if it has the values in "where". True if there was such a row.)"),
       Verb::row_update, StoreId::database, PointKind::cache},
      {"db.delete", "(table, key)", Text::tr("Removes the row. True if it was there."),
       Verb::row_delete, StoreId::database, PointKind::cache},
      {"db.order_status", "()",
       Text::tr(R"(The status of the order: "unpaid", "paid" or "cancelled".)"), Verb::order_status,
       StoreId::database, PointKind::read},
      {"db.stock_version", "()", Text::tr("The version of the stock, which each write raises."),
       Verb::stock_version, StoreId::database, PointKind::read},
      {"db.transaction", "(fn)",
       Text::tr("Runs the function and commits. It rolls back if the function throws or crashes."),
       Verb::transaction},
      {"db.rollback", "()", Text::tr("Undoes the transaction and ends it."), Verb::roll_back},
      {"work", "()",
       Text::tr(R"(The business logic, which takes the time of "work" and changes nothing.)"),
       Verb::work},
      {"write", "{ unique = key }",
       Text::tr("The write that the intent is for. False if a condition, such as a unique key, "
                "stops it. row = key stores a row with no check, and table names the row's table."),
       Verb::write},
      {"charge", "{ key = key }",
       Text::tr("Charges at the provider, once for each key if one is given."), Verb::charge},
      {"effect", "(name, options)",
       Text::tr("Does the effect of [effect.NAME], with the options of write or of charge."),
       Verb::effect},
      {"publish", "()", Text::tr("Sends the message to the broker, and waits for its receipt."),
       Verb::publish},
      {"outbox", "()", Text::tr("Stores the message in the database, for the relay to publish."),
       Verb::outbox},
      {"sleep", "(duration)", Text::tr(R"(Waits, as in sleep("50ms").)"), Verb::sleep,
       StoreId::database, PointKind::sleep},
      {"now", "()", Text::tr("The time, as a duration since the run began."), Verb::now},
      {"next_number", "()",
       Text::tr("A number higher than any before it, from a durable source. For fencing."),
       Verb::next_number},
      {"try", "(fn)",
       Text::tr(
           R"(Runs the function and returns what it does, or ERROR if it throws. What follows is like "finally".)"),
       Verb::attempt},
  };
}

ApiEntries plainEntries() {
  ApiEntries entries{
      {"pcall", "(fn, ...)",
       Text::tr("Calls the function. Returns true and its results, or false and why it threw. "
                "Nothing catches a crash.")},
      {"error", "(message)", Text::tr("Throws an exception.")},
      {"assert", "(condition, message)",
       Text::tr("Throws an exception unless the condition holds.")},
      {"duration", "(text)", Text::tr(R"(A duration to reckon with: duration("5s") * 2.)")},
  };
  for (const char* name :
       {"ipairs",       "pairs",          "select",        "tonumber",     "tostring",
        "type",         "math",           "math.abs",      "math.ceil",    "math.floor",
        "math.huge",    "math.max",       "math.min",      "math.sqrt",    "string",
        "string.byte",  "string.char",    "string.format", "string.len",   "string.lower",
        "string.rep",   "string.reverse", "string.sub",    "string.upper", "table",
        "table.concat", "table.insert",   "table.remove",  "table.unpack"})
    entries.push_back({.name = name, .help = Text::tr("As in Lua 5.4."), .isOfLua = true});
  return entries;
}

// `%1` is the name.
Text whyLeftOut(std::string_view name) {
  const auto isAmong = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
  };
  if (isAmong({"io", "os", "debug", "load", "loadfile", "loadstring", "dofile", "require",
               "package", "print", "warn", "string.dump"}))
    return Text::tr(
        R"(A handler cannot use "%1", since it must not reach outside the simulation.)");
  if (isAmong({"coroutine", "collectgarbage", "setmetatable", "getmetatable", "rawget", "rawset",
               "rawequal", "rawlen", "xpcall", "_G", "_ENV", "table.move", "table.pack", "utf8",
               "string.pack", "string.unpack", "string.packsize"}))
    return Text::tr(R"(A handler cannot use "%1". It has only the plain part of Lua.)");
  if (isAmong({"math.random", "math.randomseed", "next", "table.sort"}))
    return Text::tr(R"(A handler cannot use "%1", which may differ from one launch to the next.)");
  if (isAmong({"string.find", "string.match", "string.gmatch", "string.gsub"}))
    return Text::tr(R"(A handler cannot use "%1", since a pattern can run for too long.)");
  if (isAmong({"throw", "catch", "finally"}))
    return Text::tr(R"(Lua has no "%1". Throw with error(), and catch with pcall or try.)");
  if (name == "string.equals") return Text::tr(R"(Lua has no "%1". Compare with ==.)");
  if (isAmong({"null", "None", "undefined"})) return Text::tr(R"(In Lua, "%1" is written nil.)");
  return {};
}

}  // namespace

const IdTable<ApiId, ApiEntry>& handlerApi() {
  static const IdTable<ApiId, ApiEntry> kApi = [] {
    IdTable<ApiId, ApiEntry> all;
    for (const ApiEntries& some :
         {valueEntries(), keyEntries("cache", StoreId::cache),
          keyEntries(kQuietCache, StoreId::cache), keyEntries("memory", StoreId::memory),
          keyEntries("db.keys", StoreId::database), worldEntries(), plainEntries()})
      all.insert(all.end(), some.begin(), some.end());
    for (ApiEntry& table : all) {
      table.isTable = table.name == "param" || std::ranges::any_of(all, [&](const ApiEntry& each) {
                        return each.name.starts_with(table.name + ".");
                      });
    }
    return all;
  }();
  return kApi;
}

const ApiEntry* apiEntry(std::string_view name) {
  static const auto kByName = [] {
    std::unordered_map<std::string_view, const ApiEntry*> all;
    for (const ApiEntry& entry : handlerApi()) all[entry.name] = &entry;
    return all;
  }();
  const auto found = kByName.find(name);
  return found == kByName.end() ? nullptr : found->second;
}

std::vector<std::string> membersOf(std::string_view table) {
  const std::string prefix = table.empty() ? "" : std::string(table) + ".";
  std::vector<std::string> members;
  for (const ApiEntry& entry : handlerApi()) {
    if (entry.name.starts_with(prefix) && entry.name.find('.', prefix.size()) == std::string::npos)
      members.push_back(entry.name.substr(prefix.size()));
  }
  return members;
}

std::string pointNameOf(const ApiEntry& entry) {
  return entry.isQuiet ? "cache" + entry.name.substr(kQuietCache.size()) : entry.name;
}

std::vector<PointSpec> apiPoints() {
  std::vector<PointSpec> points;
  for (const ApiEntry& entry : handlerApi()) {
    if (entry.step && !entry.isQuiet)
      points.push_back({entry.name, *entry.step, Text::verbatim(entry.name)});
  }
  return points;
}

Text whyUnknown(std::string_view name, std::vector<std::string> others) {
  if (const Text why = whyLeftOut(name); !why.empty()) return why.arg(name);
  std::string parted;
  for (const char letter : name)
    parted += (letter >= 'A' && letter <= 'Z' ? "_" : "") + std::string(1, letter);
  if (const ApiEntry* meant = apiEntry(canonicalName(parted));
      meant != nullptr && meant->name != name)
    return Text::tr("\"%1\" is not known here. Did you mean \"%2\"?").arg(name).arg(meant->name);
  const std::size_t dot = name.rfind('.');
  const std::string table(dot == std::string_view::npos ? "" : name.substr(0, dot));
  const std::string prefix = table.empty() ? "" : table + ".";
  for (const std::string& member : membersOf(table)) others.push_back(prefix + member);
  if (table == "param" && others.empty())
    return Text::tr(R"("%1" is not known here. Add it to [param].)").arg(excerpt(name));
  return unknownName(name, others);
}

std::string_view wordOfAnswer(Answer answer) {
  constexpr std::array<std::string_view, 6> kWords{"",         "BUSY",     "ERROR",
                                                   "CONFLICT", "REJECTED", "SUCCESS"};
  return kWords.at(indexOf(answer));
}

}  // namespace idemsim

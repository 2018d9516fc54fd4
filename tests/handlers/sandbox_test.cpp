#include <thread>

#include "simulation/language/api.h"
#include "simulation/language/simplicity.h"
#include "simulation/scenario/validation.h"
#include "simulation/search/search.h"
#include "tests/handlers/scripts.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class SandboxTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void noRemovedNameCanBeReached() {
    for (const std::string name : {"io",           "os",
                                   "debug",        "load",
                                   "loadfile",     "dofile",
                                   "require",      "package",
                                   "print",        "warn",
                                   "coroutine",    "collectgarbage",
                                   "setmetatable", "getmetatable",
                                   "rawget",       "rawset",
                                   "rawequal",     "rawlen",
                                   "xpcall",       "next",
                                   "utf8",         "_G",
                                   "string.dump",  "string.find",
                                   "string.match", "string.gmatch",
                                   "string.gsub",  "string.pack",
                                   "math.random",  "math.randomseed",
                                   "table.sort",   "table.move"}) {
      const std::string refusal = "Line 2: A handler cannot use \"" + name + "\"";
      VERIFY_CONTAINS(endOfHandler("local x = " + name), refusal);
      // Spelt so that only the run can tell. The file's own arguments hold its globals.
      const std::size_t dot = name.find('.');
      const std::string table = dot == std::string::npos ? "globals" : name.substr(0, dot);
      const std::string hidden =
          "service.code=local globals = ... function handle(req)\nlocal _, x = pcall(function() "
          "return " +
          table + "['" + name.substr(dot + 1) + "'] end) end";
      VERIFY_CONTAINS(endOfHandler("", "", {hidden}), refusal);
    }
    VERIFY_CONTAINS(endOfHandler("local x = ('a'):find('a')"), "cannot use \"string.find\"");
    VERIFY_CONTAINS(endOfHandler("local _ENV = {}"), "cannot use \"_ENV\"");
    VERIFY_CONTAINS(endOfHandler("", "", {"service.code=\x1bLuaT"}), "mistake: ");
  }

  void everyNameOfTheApiIsThere() {
    for (const ApiEntry& entry : handlerApi()) {
      const std::string look =
          entry.name.starts_with("req.") ? "local x = " + entry.name : "assert(" + entry.name + ")";
      const std::string end =
          endOfHandler(look + " publish() return SUCCESS", "payment = {}\nbroker = {}");
      // To name the charge is to take it from the consumer.
      QVERIFY2(end == "correct" || entry.verb == Verb::charge || entry.verb == Verb::write,
               (entry.name + ": " + end).c_str());
    }
  }

  void eachLimitStopsTheRun_data() {
    QTest::addColumn<QString>("body");
    QTest::addColumn<QString>("why");
    QTest::newRow("loop") << "while true do end"
                          << "without a step";
    QTest::newRow("loop that catches")
        << "while true do pcall(function() while true do end end) end"
        << "without a step";
    QTest::newRow("loop that tries") << "while true do try(function() while true do end end) end"
                                     << "without a step";
    QTest::newRow("loop of free calls") << "while true do now() end"
                                        << "without a step";
    QTest::newRow("loop in one step")
        << "cache.atomically(function() while true do cache.get(\"k\") end end)"
        << "without a step";
    QTest::newRow("loop of steps") << "while true do cache.get(\"k\") end"
                                   << "limits.events_per_intent";
    QTest::newRow("loop of heavy steps") << "while true do for i = 1, 1e6 do end sleep(\"1ms\") end"
                                         << "no intent finishing";
    QTest::newRow("table") << "local t = {} while true do t[#t + 1] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, "
                              "10, 11, 12, 13, 14, 15, 16 } pcall(type, t) end"
                           << "48 MiB";
    QTest::newRow("table of texts") << "local t, s = {}, (\"x\"):rep(4000) for i = 1, 1e9 do "
                                       "pcall(function() t[i] = s .. i end) end"
                                    << "48 MiB";
    QTest::newRow("text") << "local s = \"x\" while true do pcall(function() s = s .. s end) end"
                          << "4,096 bytes";
    QTest::newRow("repeat of nothing") << "string.rep(\"\", 1e15)"
                                       << "4,096 bytes";
    QTest::newRow("tail calls") << "local function f() return f() end f()"
                                << "without a step";
    QTest::newRow("handle calls itself") << "return handle(req)"
                                         << "without a step";
    QTest::newRow("function kept by a false try")
        << "local try, f = assert f = try(function() return f() end) f()"
        << "without a step";
    QTest::newRow("function kept by a false db")
        << "local db, f = { ['transaction'] = assert } f = db.transaction(function() return f() "
           "end) f()"
        << "without a step";
    QTest::newRow("loop after a text of two lines") << "local s = 'a\\z\n' while true do end --'"
                                                    << "without a step";
    QTest::newRow("loop after a lone carriage return") << "--\rwhile true do end"
                                                       << "without a step";
    QTest::newRow("recursion") << "local function f() return 1 + f() end f()"
                               << "stopped: ";
    QTest::newRow("recursion that catches") << "local function f() pcall(f) end f()"
                                            << "too deeply";
    QTest::newRow("far border") << "local t = {} for i = 60, 0, -1 do t[1 << i] = 1 end while true "
                                   "do table.insert(t, 1, 1) end"
                                << "stopped: ";
    QTest::newRow("keys") << "for i = 1, 1e9 do memory.set(\"k\" .. i, 1) end"
                          << "1,000 keys";
    QTest::newRow("values")
        << "local s = (\"x\"):rep(4000) for i = 1, 1e9 do memory.set(\"k\", s .. i) end"
        << "stored too much";
  }

  void eachLimitStopsTheRun() {
    QFETCH(QString, body);
    QFETCH(QString, why);
    const std::string end = endOfHandler(body.toStdString());
    QVERIFY2(end.starts_with("stopped: "), end.c_str());
    VERIFY_CONTAINS(end, why.toStdString());
  }

  void aLimitSaysItsLineAndEndsASearchToo() {
    const std::string body =
        "if req.attempt > 1 then\nwhile true do end\nend write() return SUCCESS";
    VERIFY_CONTAINS(endOfHandler(body, "fault = [{ kind = 'drop', point = 'response' }]"),
                    "Line 3: ");
    QVERIFY_THROWS_EXCEPTION(ScriptStopped,
                             searchDesign(handlerOf(body), standardCatalogue(), {.faults = 1}));
  }

  void aLoopCanBeCancelled() {
    std::stop_source source;
    const auto cancel = [&](IntentId) {
      source.request_stop();
      return false;
    };
    QVERIFY_THROWS_EXCEPTION(Cancelled,
                             runScenario(handlerOf("while true do end"), standardCatalogue(),
                                         {.control = {source.get_token()}, .traces = cancel}));
  }

  void nothingIsCarriedFromOneExecutionToTheNext() {
    const std::string toml = "fault = [{ kind = 'drop', point = 'response' }]";
    const std::string remembers =
        "service.code=local seen = {} count = 0\nfunction handle(req) count = count + 1\n"
        "if seen[req.id] or count > 1 then return SUCCESS end seen[req.id] = true write() return "
        "SUCCESS end";
    COMPARE_TEXT(endOfHandler("", toml, {remembers}), "duplicated");
    const std::vector<Problem> doubts =
        oversightsIn(handlerOf("", toml, {remembers}), standardCatalogue());
    QCOMPARE(doubts.size(), 2U);
    VERIFY_CONTAINS(doubts[1].message.english(), "Line 3: Each execution has its own \"seen\"");
    for (const char* table :
         {"cache", "cache.quiet", "db", "param", "req", "string", "math", "table"})
      VERIFY_CONTAINS(endOfHandler(std::string("local t = (") + table + ") t.mark = 1"),
                      "cannot be changed");
    VERIFY_CONTAINS(endOfHandler("table.insert(math, 1)"), "mistake: Line 2");
  }

  void onlyAScriptThatCanKeepNothingIsShared() {
    const auto simplicity = [](const std::string& body, const std::string& before = "") {
      return simplicityOf(before + "function handle(req) " + body + " end");
    };
    QCOMPARE(simplicity("local a, b = write{ unique = req.id } return try(function() end)",
                        "local cache = cache.quiet "),
             Simplicity::no_state);
    for (const char* body :
         {"seen = 1", "local a seen = 1", "local a, b seen, c = 1", "cache = nil",
          "function handle() end", "end seen{", "local t = { try(function() seen = 1 end) }"})
      QVERIFY2(simplicity(body) == Simplicity::no_own_calls, body);
    QCOMPARE(simplicity("table.insert(seen, 1)", "local seen = {} "), Simplicity::no_own_calls);
  }

  void nothingShowsAnAddress() {
    for (const char* call : {"tostring({})", "tostring(write)", "tostring(cache)",
                             "('%s'):format({})", "('%5p'):format('a')", "pairs({ [{}] = 1 })",
                             "cache.set({}, 1)", "cache.set('k', { work })"})
      VERIFY_CONTAINS(endOfHandler(std::string("local x = ") + call), "mistake: Line 2: ");
  }

  void pairsHasOneOrder() {
    COMPARE_TEXT(endOfHandler("local all = '' for k, v in pairs{ b = 1, a = 2, [10] = 3, [9] = 4, "
                              "B = 5 } do all = all .. k .. v end\n"
                              "assert(all == '94103B5a2b1') write() return SUCCESS"),
                 "correct");
  }

  void resultsAreTheSameOnAnyThread() {
    const Scenario scenario = handlerOf(
        "local n = cache.incr('n:' .. req.item) if n % 3 == 0 then return BUSY end write{ unique = "
        "me } return SUCCESS",
        "traffic = { intents = 300, items = 5 }\nnetwork.response_loss = '20%'");
    std::string other;
    std::jthread([&] { other = everyMetric(metricsFrom(scenario)); }).join();
    COMPARE_TEXT(everyMetric(metricsFrom(scenario)), other);
    const auto ways = [&](Jobs jobs) {
      std::string all;
      for (const Finding& way :
           searchDesign(scenario, standardCatalogue(), {.faults = 1, .jobs = jobs}).ways)
        all += way.summary().english();
      return all;
    };
    COMPARE_TEXT(ways(Jobs{1}), ways(Jobs{3}));
  }

  void aMistakeIsBadInputWithItsLine_data() {
    QTest::addColumn<QString>("body");
    QTest::addColumn<QString>("says");
    QTest::newRow("grammar") << "\nif req.id != 1 then end"
                             << "Line 3: Lua says";
    QTest::newRow("java") << "if a && b then end"
                          << "Lua writes ~=";
    QTest::newRow("misspelt in a branch never taken")
        << "if false then\ncahce.get(\"k\") end"
        << "Line 3: \"cahce\" is not known here. Did you mean \"cache\"?";
    QTest::newRow("member") << "cache.setnx(\"k\", 1)"
                            << "Line 2: \"cache.setnx\" is not known";
    QTest::newRow("field") << "local x = req.userid"
                           << "Line 2: \"req.userid\"";
    QTest::newRow("parameter") << "sleep(param.wait)"
                               << "Add it to [param]";
    QTest::newRow("nil") << "\n\nlocal k = \"t:\" .. req.token"
                         << "Line 4: Lua says: attempt to concatenate a nil";
    QTest::newRow("nil in pcall") << "pcall(function()\nlocal t; t.x = 1 end)"
                                  << "Line 3: Lua says";
    QTest::newRow("nil in a transaction")
        << "try(function() db.transaction(function()\ncache.get(nil) end) end)"
        << "Line 3: cache.get(key): Argument 1 must be a text, not nil.";
    QTest::newRow("no answer") << "write()\n"
                               << "Line 4: handle must return SUCCESS";
    QTest::newRow("wrong answer") << "if true then\nreturn \"ok\" end\n"
                                  << "Line 3: handle must";
    QTest::newRow("bare number") << "cache.set(\"k\", 1, 30)"
                                 << "30 needs a unit";
    QTest::newRow("count of rows") << "local n = db.insert('t', 1)\nif n == 0 then end"
                                   << "Line 2: db.insert returns true or false";
    QTest::newRow("count at once") << "if write{ unique = 1 } > 0 then end"
                                   << "no count of rows";
    QTest::newRow("camel case") << "cache.setIfAbsent('k', 1)"
                                << "Did you mean \"cache.set_if_absent\"?";
    QTest::newRow("braces")
        << "if (me) {\nreturn BUSY }"
        << "Line 2: Lua says: unexpected symbol near 'return'. A block has no braces";
    QTest::newRow("else if") << "if me then\nelse if me then\nend"
                             << "as one word";
    QTest::newRow("type") << "String k = me"
                          << "declared with local";
    QTest::newRow("bare return") << "if me then\nreturn\nend\n"
                                 << "Line 3: handle must";
    QTest::newRow("colon") << "cache:get(\"k\")"
                           << "dot, not a colon";
    QTest::newRow("option") << "write{ uniqe = 1 }"
                            << "Did you mean \"unique\"?";
    QTest::newRow("provider") << "charge()"
                              << "Add [payment]";
    QTest::newRow("broker") << "publish()"
                            << "Add [broker]";
    QTest::newRow("effect") << "effect(\"ship\")"
                            << "Add [effect.ship]";
    QTest::newRow("step in a step") << "cache.atomically(function() work() end)"
                                    << "Inside atomically";
  }

  void aMistakeIsBadInputWithItsLine() {
    QFETCH(QString, body);
    QFETCH(QString, says);
    const std::string end = endOfHandler(body.toStdString());
    QVERIFY2(end.starts_with("mistake: "), end.c_str());
    VERIFY_CONTAINS(end, says.toStdString());
  }
};

IDEMSIM_SUITE(SandboxTest)

}  // namespace idemsim::test

#include "sandbox_test.moc"

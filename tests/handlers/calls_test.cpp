#include "simulation/replay/replay.h"
#include "simulation/story/story.h"
#include "tests/handlers/scripts.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class CallsTest : public QObject {
  Q_OBJECT

  static void addStoriesOfKeysAndActs() {
    QTest::newRow("atomically is one step")
        << "if cache.atomically(function() local old = cache.get(req.id) cache.set(req.id, 1) "
           "return old end) then return SUCCESS end\nwrite() return SUCCESS"
        << "intent = [{ clicks = ['1ms'] }]\n"
        << "correct";
    QTest::newRow("and is run again if its reply is lost")
        << "if cache.atomically(function() return cache.incr(req.id) end) > 1 then return SUCCESS "
           "end\nwrite() return SUCCESS"
        << "fault = [{ kind = 'drop', point = 'cache.atomically' }]\ncache.tries = 2"
        << "lost";
    for (const char* options :
         {"row = req.id, unique = req.id", "{ unique = req.id }, { row = req.id }",
          "{ unique = req.id }, { unique = req.id }"}) {
      QTest::addRow("one row for %s", options) << QString("write{ %1 } return SUCCESS").arg(options)
                                               << "fault = [{ kind = 'drop', point = 'response' }]"
                                               << "correct";
    }
    QTest::newRow("memory is of one node")
        << "if not memory.set_if_absent(req.id, 1) then return SUCCESS end\nwrite() return SUCCESS"
        << "fault = [{ kind = 'drop', point = 'response' }]\nservice.nodes = 2"
        << "duplicated";
    QTest::newRow("a down cache throws") << "cache.get(\"k\")\nwrite() return SUCCESS"
                                         << "incident = [{ kind = 'cache_down', for = '1h' }]"
                                         << "failed";
    QTest::newRow("and pcall fails open")
        << "assert(not pcall(cache.get, \"k\")) assert(cache.quiet.get(\"k\") == DOWN)\nwrite() "
           "return SUCCESS"
        << "incident = [{ kind = 'cache_down', for = '1h' }]"
        << "correct";
    QTest::newRow("nothing catches a crash")
        << "pcall(work) return SUCCESS"
        << "fault = [{ kind = 'crash', point = 'work', nth = 'all' }]\n"
        << "failed";
    QTest::newRow("the write is needed whatever the code does") << "return SUCCESS"
                                                                << ""
                                                                << "lost";
    QTest::newRow("and so is the charge") << "\nwrite() return SUCCESS"
                                          << "payment = {}"
                                          << "partial";
    QTest::newRow("durations")
        << "local t = now() sleep(param.Wait * 2) assert(now() - t == duration(\"3s\") and now() > "
           "\"3s\" and param.wait / 3 < \"1s\" and \"\" .. param.wait == \"1.5s\" and param.n == 3 "
           "and param.on)\nwrite() return SUCCESS"
        << "param = { wait = '1.5s', n = 3, on = true }\nclient.timeout = '5s'"
        << "correct";
    QTest::newRow("an id that is passed on still names its key")
        << "local last = cache.get(\"last\") if last then assert(cache.get(\"seen:\" .. last)) end "
           "cache.set(\"seen:\" .. req.id, 1) cache.set(\"last\", req.id)\nwrite() return SUCCESS"
        << "traffic = { intents = 20, rate = 1, arrivals = 'even' }"
        << "correct";
  }

  static void addRollbacksAndStops() {
    QTest::newRow("rolled back after an earlier effect")
        << "charge{ key = req.id } db.transaction(function() if db.insert('t', req.id) then "
           "write() effect('mail') end end) return SUCCESS"
        << "payment = {}\neffect.mail.at = 'outside'\nfault = [{ kind = 'crash', point = 'commit' "
           "}]"
        << "leaked.not_recorded"
        << "ended without recording it";
    QTest::newRow("row left by a crash")
        << "if not db.insert(\"t\", req.id) then return SUCCESS end\nwrite() return SUCCESS"
        << "fault = [{ kind = 'crash', point = 'write' }]\n"
        << "wrongful.orphaned"
        << "stopped by the row in “t” at line 2";
    QTest::newRow("shared key") << "if not cache.set_if_absent(req.user, 1, \"1h\") then return "
                                   "SUCCESS end\nwrite() return SUCCESS"
                                << "intent = [{ user = 1 }, { user = 1, at = '1s' }]"
                                << "wrongful.key_shared"
                                << "uses the same key";
    QTest::newRow("swallowed") << "\npcall(write) return SUCCESS"
                               << "fault = [{ kind = 'error', point = 'write' }]\n"
                               << "wrongful.swallowed"
                               << "caught an exception in the code at line 3";
    QTest::newRow("turned away") << "return REJECTED"
                                 << ""
                                 << "wrongful.turned_away"
                                 << "nobody was doing it";
  }

 private Q_SLOTS:
  // Each script asserts what its calls must return. A failed assertion throws, so nothing is
  // written.
  void callsReturnWhatTheManualSays_data() {
    QTest::addColumn<QString>("body");
    QTest::newRow("set and get") << "assert(K.get(\"k\") == nil) K.set(\"k\", { a = 1, b = { \"x\" "
                                    "} }) assert(K.get(\"k\").b[1] == \"x\")";
    QTest::newRow("kinds of value")
        << "for i, v in ipairs{ true, 0, -7, 1.5, 1 << 62, \"\", \"short\", \"a longer text\", "
           "duration(\"5s\") } do K.set(\"k\", v) assert(K.get(\"k\") == v) end";
    QTest::newRow("set_if_absent")
        << "assert(K.set_if_absent(\"k\", \"a\", \"1s\")) local got, old = K.set_if_absent(\"k\", "
           "\"b\") assert(got == false and old == \"a\")";
    QTest::newRow("expiry") << "K.set(\"k\", 1, \"100ms\") sleep(\"50ms\") assert(K.get(\"k\")) "
                               "sleep(\"60ms\") assert(not K.get(\"k\"))";
    QTest::newRow("delete") << "K.set(\"k\", me) assert(not K.delete_if(\"k\", \"other\")) "
                               "assert(K.delete_if(\"k\", me)) assert(not K.delete(\"k\"))";
    QTest::newRow("renew")
        << "K.set(\"k\", 1, \"100ms\") assert(not K.renew_if(\"k\", 2, \"1s\")) "
           "assert(K.renew_if(\"k\", 1, \"1s\")) sleep(\"200ms\") assert(K.get(\"k\"))";
    QTest::newRow("incr keeps the TTL")
        << "assert(K.incr(\"n\") == 1) assert(K.expire(\"n\", \"100ms\")) assert(K.incr(\"n\") == "
           "2) sleep(\"200ms\") assert(K.incr(\"n\") == 1)";
    QTest::newRow("incr of a text throws")
        << "K.set(\"n\", \"a\") assert(not pcall(K.incr, \"n\"))";
    QTest::newRow("watchdog")
        << "K.set(\"k\", me, \"90ms\") K.keep_renewing(\"k\", me, \"90ms\", \"30ms\") work() "
           "assert(K.get(\"k\")) K.stop_renewing(\"k\") work() assert(not K.get(\"k\"))";
  }

  void callsReturnWhatTheManualSays() {
    QFETCH(QString, body);
    for (const char* store : {"cache", "cache.quiet", "memory", "db.keys"})
      COMPARE_TEXT(endOfHandler(QString(body).replace("K.", QString(store) + '.').toStdString() +
                                " write() return SUCCESS"),
                   "correct");
    COMPARE_TEXT(endOfHandler("assert(false) write() return SUCCESS"), "failed");
  }

  void storiesEndAsReasoned_data() {
    QTest::addColumn<QString>("body");
    QTest::addColumn<QString>("toml");
    QTest::addColumn<QString>("ends");
    QTest::newRow("rows")
        << "assert(db.insert(\"t\", 1, { a = 1 })) assert(not db.insert(\"t\", 1)) assert(not "
           "db.update(\"t\", 1, { b = 2 }, { a = 2 })) assert(db.update(\"t\", 1, { b = 2 }, { a = "
           "1 })) local r = db.get(\"t\", 1) assert(r.a + r.b == 3) assert(db.delete(\"t\", 1)) "
           "assert(not db.get(\"t\", 1)) assert(not db.update(\"t\", 1, {})) "
           "assert(db.insert(\"t\", 1))\nwrite() return SUCCESS"
        << ""
        << "correct";
    QTest::newRow("an exception rolls back")
        << "assert(not pcall(db.transaction, function() db.insert(\"t\", 1) write() error(\"no\") "
           "end)) assert(not db.get(\"t\", 1))\nwrite() return SUCCESS"
        << ""
        << "correct";
    QTest::newRow("a failed statement loses the transaction")
        << "db.transaction(function() db.insert(\"t\", 1) pcall(write) end) return SUCCESS"
        << "fault = [{ kind = 'error', point = 'write', nth = 'all' }]\n"
        << "failed";
    QTest::newRow("a caught cache error does not")
        << "db.transaction(function() write() pcall(cache.get, \"k\") end) return SUCCESS"
        << "fault = [{ kind = 'error', point = 'cache.get' }]\n"
        << "correct";
    QTest::newRow("a duplicate key aborts on PostgreSQL")
        << "db.insert(\"write\", 1) db.transaction(function() write{ unique = 1 } write() end) "
           "return SUCCESS"
        << "database.kind = 'postgresql'"
        << "failed";
    QTest::newRow("an insert that does nothing does not")
        << "db.insert(\"t\", 1) db.transaction(function() db.insert(\"t\", 1) write() end) return "
           "SUCCESS"
        << "database.kind = 'postgresql'"
        << "correct";
    QTest::newRow("an insert waits for an uncommitted one")
        << "db.transaction(function() if db.insert(\"t\", req.id) then work() write() end end) "
           "return SUCCESS"
        << "intent = [{ clicks = ['1ms'] }]\n"
        << "correct";
    QTest::newRow("a read does not")
        << "db.transaction(function() if not db.get(\"t\", req.id) then db.insert(\"t\", req.id) "
           "work() write() end end) return SUCCESS"
        << "intent = [{ clicks = ['1ms'] }]\n"
        << "duplicated";
    addStoriesOfKeysAndActs();
  }

  void storiesEndAsReasoned() {
    QFETCH(QString, body);
    QFETCH(QString, toml);
    QFETCH(QString, ends);
    COMPARE_TEXT(endOfHandler(body.toStdString(), toml.toStdString()), ends.toStdString());
  }

  void eachVerdictHasItsCauseAndLine_data() {
    QTest::addColumn<QString>("body");
    QTest::addColumn<QString>("toml");
    QTest::addColumn<QString>("counted");
    QTest::addColumn<QString>("story");
    QTest::newRow("no check") << "\nwrite() return SUCCESS"
                              << "fault = [{ kind = 'drop', point = 'response' }]\n"
                              << "leaked.no_check"
                              << "Nothing in the code at line 3 kept Server 2";
    QTest::newRow("race") << "if cache.get(req.id) then return SUCCESS end\ncache.set(req.id, "
                             "1)\nwrite() return SUCCESS"
                          << "intent = [{ clicks = ['1ms'] }]\n"
                          << "leaked.race"
                          << "Server 2 got past “r#1.1” at line 2 in a race";
    QTest::newRow("the slow one writes second")
        << "if not cache.set_if_absent(req.id, me, \"1s\") then return BUSY end work()\nwrite() "
           "return SUCCESS"
        << "fault = [{ kind = 'slow', point = 'work', for = '3s' }]\n"
        << "leaked.expired"
        << "Server 2 got past “r#1.1” at line 2, because it had expired since Server 1";
    QTest::newRow("released") << "if not cache.set_if_absent(req.id, me) then return BUSY end "
                                 "write() cache.delete(req.id) return SUCCESS"
                              << "fault = [{ kind = 'drop', point = 'response' }]\n"
                              << "leaked.released"
                              << "had already let go";
    QTest::newRow("a late release hides no expiry")
        << "if not cache.set_if_absent(req.id, me, '1s') then return BUSY end\nif not db.get('t', "
           "req.id) then work() write{ table = 't', row = req.id } end\ncache.delete_if(req.id, "
           "me) return SUCCESS"
        << "fault = [{ kind = 'slow', point = 'work', for = '1600ms' }]"
        << "leaked.expired"
        << "Server 2 got past “r#1.1” at line 2, because it had expired";
    QTest::newRow("released before the commit")
        << "return db.transaction(function() if not cache.set_if_absent(req.id, me) then return "
           "BUSY end\nif not db.get('t', req.id) then write{ table = 't', row = req.id } "
           "end\ncache.delete(req.id) return SUCCESS end)"
        << "fault = [{ kind = 'pause', point = 'commit', for = '3s' }]"
        << "leaked.early_release"
        << "Server 1 had let go of “r#1.1” at line 4 before it committed";
    QTest::newRow("the provider forgot")
        << "db.get('t', req.id) charge{ key = req.id, ttl = '1s' } write{ unique = req.id } return "
           "SUCCESS"
        << "payment = {}\nfault = [{ kind = 'slow', point = 'charge', for = '4s' }]"
        << "leaked.expired"
        << "Server 1 got past “r#1.1” at line 2, because it had expired";
    QTest::newRow("never recorded") << "if db.get(\"t\", req.id) then return SUCCESS end "
                                       "write()\ndb.insert(\"t\", req.id) return SUCCESS"
                                    << "fault = [{ kind = 'crash', point = 'db.insert' }]\n"
                                    << "leaked.not_recorded"
                                    << "crashed before “db.insert” (between lines 2 and 3)";
    QTest::newRow("key changed") << "write{ unique = me } return SUCCESS"
                                 << "fault = [{ kind = 'drop', point = 'response' }]\n"
                                 << "leaked.key_changed"
                                 << "different key";
    QTest::newRow("ignored") << "cache.set_if_absent(req.id, me)\nwrite() return SUCCESS"
                             << "fault = [{ kind = 'drop', point = 'response' }]\n"
                             << "leaked.ignored"
                             << "as Server 1 had left it";
    addRollbacksAndStops();
  }

  void eachVerdictHasItsCauseAndLine() {
    QFETCH(QString, body);
    QFETCH(QString, toml);
    QFETCH(QString, counted);
    QFETCH(QString, story);
    const Scenario scenario = handlerOf(body.toStdString(), toml.toStdString());
    QCOMPARE(metric(scenario, "causes.code." + counted.toStdString()), 1.0);
    const Episode episode =
        replayIntent(scenario, standardCatalogue(), metricsFrom(scenario).worstIntent());
    VERIFY_CONTAINS(tellStory(episode).why.english(), story.toStdString());
  }

  void anExecutionThatDiesOrThrowsFirstIsNotJudged() {
    for (const char* kind : {"crash", "error"}) {
      const Scenario scenario =
          handlerOf("work() write() return SUCCESS", "client.tries = 1",
                    {std::string("fault.1.kind=") + kind, "fault.1.point=write"});
      for (const Verdict verdict : kVerdicts)
        QCOMPARE(metric(scenario, "layers.code." + std::string(describe(verdict).name)), 0.0);
    }
  }

  // 20 intents a second, each with one key for a minute.
  void keysHaveASteadyStateUnlessTheyHaveNoTtl() {
    const std::string toml = "traffic = { intents = 500, rate = 20, arrivals = 'even' }";
    QCOMPARE(metricsFrom(handlerOf("cache.set(req.id, 1, '1min') write() return SUCCESS", toml))
                 .steadyKeys,
             1200.0);
    QVERIFY(
        !metricsFrom(handlerOf("cache.set(req.id, 1) write() return SUCCESS", toml)).steadyKeys);
  }
};

IDEMSIM_SUITE(CallsTest)

}  // namespace idemsim::test

#include "calls_test.moc"

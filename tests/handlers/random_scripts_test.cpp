#include <map>

#include "simulation/language/api.h"
#include "simulation/replay/as_code.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/validation.h"
#include "simulation/story/narration.h"
#include "simulation/story/snapshot.h"
#include "simulation/story/story.h"
#include "tests/handlers/scripts.h"
#include "tests/support/picker.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

std::string anyBlock(Picker& pick, int depth, bool publishes);

std::string anyCall(Picker& pick, bool publishes) {
  const std::string store = pick.from({"cache.", "cache.quiet.", "memory.", "db.keys."});
  const std::string key = pick.from({"'k'", "req.user", "'k' .. req.item", "(req.id or 'none')"});
  const std::string value = pick.from({"me", "1", "req.user", "{ by = me }"});
  const std::string ttl = pick.from({"'1ms'", "'100ms'", "'2s'"});
  return pick.from<std::string>(
      {store + "get(" + key + ")",
       store + "set(" + key + ", " + value + ")",
       store + "set_if_absent(" + key + ", " + value + ", " + ttl + ")",
       store + "delete(" + key + ")",
       store + "delete_if(" + key + ", " + value + ")",
       store + "renew_if(" + key + ", me, " + ttl + ")",
       store + "incr(" + key + ")",
       store + "expire(" + key + ", " + ttl + ")",
       store + "keep_renewing(" + key + ", me, '2s', '500ms')",
       "cache.atomically(function() cache.incr(" + key + ") return cache.delete('k') end)",
       "db.get('t', " + key + ")",
       "db.insert('t', " + key + ", { by = me })",
       "db.update('t', " + key + ", { n = 1 })",
       "db.update('t', " + key + ", { n = 2 }, { n = 1 })",
       "db.delete('t', " + key + ")",
       "db.rollback()",
       "work()",
       "write()",
       "write{ table = 't', unique = " + key + " }",
       "write{ fence = { " + key + ", next_number() } }",
       "sleep(" + ttl + ")",
       "assert(req.attempt > 1)",
       publishes ? "publish()" : "work()",
       publishes ? "outbox()" : "write()"});
}

std::string anyBlock(Picker& pick, int depth, bool publishes) {
  std::string block;
  for (std::int64_t lines = pick.between(1, 4); lines > 0; --lines) {
    const std::string call = anyCall(pick, publishes);
    if (depth == 0 || pick.oneIn(2)) {
      block += pick.oneIn(4) ? "if " + call + " then return " +
                                   pick.from({"SUCCESS", "BUSY", "REJECTED", "ERROR"}) + " end\n"
                             : call + "\n";
      continue;
    }
    const std::string scope = pick.from({"db.transaction", "pcall", "try"});
    block += scope + "(function()\n" + anyBlock(pick, depth - 1, publishes) + "end)\n";
  }
  return block;
}

// A random world, with faults at the calls too.
Scenario withRandomScripts(int seed) {
  Picker pick(seed);
  Scenario scenario = asCode(scenarioOrSystem(seed), standardCatalogue());
  const bool hasBroker = scenario.isOn("broker");
  for (const HandlerKeys* handler : kHandlers) {
    if (!handler->isCodeIn(scenario)) continue;
    const bool publishes = hasBroker && handler->role == Role::service;
    scenario.values.set(handler->code, "function handle(req)\n" + anyBlock(pick, 2, publishes) +
                                           (publishes ? "publish()" : "write()") +
                                           " return SUCCESS end");
  }
  for (int i = 0; i < 3; ++i) {
    Fields& fault = scenario.lists[ListKind::fault].emplace_back();
    const PointSpec point = pick.from(apiPoints());
    const FaultKind kind = pick.from({FaultKind::crash, FaultKind::error, FaultKind::drop});
    fault.set(settings::fault::kKind, canStrike(kind, point.kind) ? kind : FaultKind::drop);
    fault.set(settings::fault::kPoint,
              canStrike(fault[settings::fault::kKind], point.kind) ? point.name : "write");
  }
  // A handler that always fails, or a relay that does, would never let the run end.
  scenario.values.set(settings::broker::kMaxDeliveries, 3);
  for (Fields& fault : scenario.lists[ListKind::fault]) {
    if (!fault[settings::fault::kNth]) fault.set(settings::fault::kNth, 2);
  }
  return scenario;
}

}  // namespace

class RandomScriptsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyCallSurvivesAnyArguments() {
    const std::vector<std::string> values{"nil",
                                          "true",
                                          "0",
                                          "-1",
                                          "1 << 63",
                                          "0 / 0",
                                          "1e308",
                                          "''",
                                          "'k'",
                                          "'5s'",
                                          "'\\0\\xff#9'",
                                          "'ship'",
                                          "{}",
                                          "{ 1, { {} } }",
                                          "{ unique = {} }",
                                          "{ fence = { 1, 1 << 62 } }",
                                          "{ key = 1, ttl = -1 }",
                                          "{ 7, outbox = true }",
                                          "{ if_version = 1, table = 't' }",
                                          "{ rollback_on = 1 }",
                                          "loop",
                                          "function() end",
                                          "function() error() end",
                                          "work",
                                          "cache",
                                          "req",
                                          "now()",
                                          "-now()",
                                          "now() * 1e12"};
    Picker pick(1);
    int mistakes = 0;
    for (const ApiEntry& entry : handlerApi()) {
      if (entry.name.starts_with("req") || entry.name.front() <= 'Z') continue;
      for (int round = 0; round < 40; ++round) {
        std::string arguments;
        for (std::int64_t i = pick.between(0, 4); i > 0; --i)
          arguments += (arguments.empty() && pick.oneIn(2) ? "'k'" : pick.from(values)) +
                       (i > 1 ? ", " : "");
        const std::string end =
            endOfHandler("local loop = {} loop[1] = loop\npcall(" + entry.name + ", " +
                             (arguments.empty() ? "nil" : arguments) + ") return SUCCESS",
                         "payment = {}\nbroker = {}\neffect.ship.at = 'outside'");
        if (!end.starts_with("mistake")) continue;
        QVERIFY2(end.starts_with("mistake: Line 3: "),
                 qPrintable(QString("%1 %2: %3").arg(qt(entry.name), qt(arguments), qt(end))));
        ++mistakes;
      }
    }
    QVERIFY(mistakes > 1000);
  }

  void randomScriptsRunAndCanBeTold() {
    for (const Scenario& scenario : RandomScenarios(600, withRandomScripts)) {
      const TracedRun run = traceEverything(scenario);
      COMPARE_TEXT(everyMetric(run.metrics), everyMetric(metricsFrom(scenario)));
      const Episode episode =
          replayIntent(scenario, standardCatalogue(), run.metrics.worstIntent());
      const std::string story = tellStory(episode).why.english();
      QVERIFY2(!story.empty() && story.find('%') == std::string::npos, story.c_str());
      std::map<Actor, int> verdicts;
      for (const Event& event : episode.events) {
        QVERIFY(!narrate(episode, event).english().empty());
        const auto* judged = event.as<event::Judged>();
        if (judged != nullptr && episode.isOwn(event) && judged->layer == episode.legend->codeLayer)
          QCOMPARE(++verdicts[event.actor], 1);
      }
      snapshotAt(episode, episode.lastIndex(), episode.events.back().at);
    }
  }

  void brokenTextIsAMistakeAndNothingWorse() {
    Picker pick(2);
    int refused = 0;
    for (int round = 0; round < 1500; ++round) {
      std::string body = anyBlock(pick, 2, false);
      for (int cuts = 0; cuts < 2 && !body.empty(); ++cuts) {
        body.replace(static_cast<std::size_t>(pick.between(0, std::ssize(body) - 1)),
                     static_cast<std::size_t>(pick.between(0, 6)),
                     pick.from({"", "[[", "--[=[", "\"", "\\", "::", "{", "end ", "local ", ".",
                                "function ", "until ", "\n"}));
      }
      refused += endOfHandler(body + " return SUCCESS").starts_with("mistake: ") ? 1 : 0;
    }
    QVERIFY(refused > 1000 && refused < 1500);
  }
};

IDEMSIM_SUITE(RandomScriptsTest)

}  // namespace idemsim::test

#include "random_scripts_test.moc"

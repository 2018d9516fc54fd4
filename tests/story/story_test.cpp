#include "simulation/story/story.h"

#include <algorithm>

#include "simulation/replay/layer_worth.h"
#include "simulation/replay/replay.h"
#include "simulation/replay/run_record.h"
#include "simulation/scenario/changes.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/reader.h"
#include "simulation/story/differences.h"
#include "simulation/story/narration.h"
#include "simulation/story/snapshot.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {
namespace {

Episode episodeOfCase(const std::string& name, IntentId intent = IntentId{1}) {
  const auto path = test::sourcePath("tests/cases/" + name + ".toml");
  return replayIntent(loadScenario(path, standardCatalogue()).scenario, standardCatalogue(),
                      intent);
}

Scenario inputNamed(const std::string& name) {
  return loadScenario(test::sourcePath("tests/story/inputs/" + name + ".toml"), standardCatalogue())
      .scenario;
}

std::string whyOf(const Scenario& scenario, IntentId intent = IntentId{1}) {
  return tellStory(replayIntent(scenario, standardCatalogue(), intent)).why.english();
}

std::string stateInWords(const Snapshot& snapshot) {
  std::string words;
  for (const Snapshot::Line& line : snapshot.lines)
    words +=
        (line.justChanged ? "*" : "") + line.subject.english() + " " + line.detail.english() + "\n";
  return words;
}

}  // namespace

class StoryTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void namesTheSourceAndTheCause_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QStringList>("phrases");
    const auto row = [](const char* name, const QStringList& phrases) {
      QTest::newRow(name) << name << phrases;
    };
    row("core/plain-response-lost", {"response was lost", "No defence"});
    row("core/plain-request-lost", {"request was lost"});
    row("core/plain-slow-work", {"Server 1 was still running"});
    row("core/token-two-step-race", {"clicked again", "token in a race"});
    row("core/lock-foreign-unlock", {"expired", "belonged to another"});
    row("core/marker-crash", {"because Consumer 1 crashed", "stopped by the marker"});
    row("core/queue-ack-lost", {"ack was lost"});
    row("core/queue-dead-letter", {"dead-letter"});
    row("core/token-response-lost", {"did the work", "rejected"});
    row("core/token-stolen", {"another user's"});
    row("core/four-layers", {"by the token", "by the marker"});
    row("variants/hops-hidden-retry", {"gateway timed out"});
    row("variants/commit-after-unlock", {"not yet committed"});
    row("variants/payment-index", {"charged again"});
    row("variants/payment-half-done", {"cannot be rolled back"});
    row("corrections/kill-before-commit", {"killed before it had committed"});
    row("corrections/rabbitmq-late-ack", {"Consumer 1 was still running"});
    row("corrections/read-back-postgresql", {"response was lost", "aborted its transaction"});
    row("corrections/connection-reset", {"crashed before “work”", "stopped by the lock"});
    row("variants/cache-down-open", {"fails open"});
  }

  void namesTheSourceAndTheCause() {
    const QFETCH(QString, name);
    const QFETCH(QStringList, phrases);
    const std::string why = tellStory(episodeOfCase(name.toStdString())).why.english();
    for (const QString& phrase : phrases) VERIFY_CONTAINS(why, phrase.toStdString());
  }

  void aCancelledOrderThatWasChargedCreditsTheStateCheck() {
    const std::string why = whyOf(inputNamed("story-cancelled"));
    VERIFY_CONTAINS(why, "charged first. Then the state check stopped the write");
  }

  void aLockThatFindsTheCacheFullBlocksInOneStepOrTwo() {
    for (const char* acquire : {"lock.acquire=atomic", "lock.acquire=check_then_set"}) {
      Scenario scenario = inputNamed("story-full-cache");
      applyAssignment(scenario, standardCatalogue(), acquire);
      const Episode episode = replayIntent(scenario, standardCatalogue(), IntentId{1});
      QCOMPARE(episode.summary.outcome, Outcome::blocked);
      QCOMPARE(episode.summary.cause, &cause::kCacheDown);
      VERIFY_CONTAINS(tellStory(episode).why.english(),
                      "the cache that holds the lock was down or full");
    }
  }

  void aJobHasNoTokenToSteal() {
    const std::string why = whyOf(inputNamed("story-job"));
    VERIFY_CONTAINS(why, "more than one instance");
    QVERIFY(why.find("token") == std::string::npos);
  }

  void aSlowChargeIsNamedAndAnIdleLockIsNot() {
    const Scenario scenario = inputNamed("checkout");
    const Metrics metrics = test::metricsFrom(scenario);
    const std::string slow =
        whyOf(scenario, metrics.harm(Outcome::duplicated, &cause::kExpired).example);
    VERIFY_CONTAINS(slow, "its slowest step, “charge”");
    VERIFY_CONTAINS(slow, "got past the record");
    QVERIFY(slow.find("lock") == std::string::npos);
    const std::string killed =
        whyOf(scenario, metrics.harm(Outcome::duplicated, &cause::kCrash).example);
    VERIFY_CONTAINS(killed, "Server 1 crashed");
    VERIFY_CONTAINS(killed, "had charged but never wrote");
  }

  void aCrashIsToldThoughATokenGaveTheLastAnswer() {
    const std::string why =
        whyOf(test::scenarioFrom("fault = [{ kind = 'pause', point = 'work', for = '2s' }, { kind "
                                 "= 'crash', point = 'work' }]\n[token]"));
    VERIFY_CONTAINS(why, "stopped by the token");
    VERIFY_CONTAINS(why, "Server 1 crashed");
  }

  void theFirstFaultIsNamedThoughALaterOneDecides() {
    const std::string why =
        whyOf(test::scenarioFrom("fault = [{ kind = 'crash', point = 'work' }, { kind = 'drop', "
                                 "point = 'request', nth = 2 }]\n[token]"));
    QVERIFY2(why.starts_with("The trouble began when Server 1 crashed before “work”."),
             why.c_str());
  }

  void bringsInTheNeighbourThatHeldTheKey() {
    const Episode episode = episodeOfCase("core/lock-window-second-purchase", IntentId{2});
    QCOMPARE(episode.neighbours.size(), 1U);
    QCOMPARE(episode.neighbours.front().id, IntentId{1});
    VERIFY_CONTAINS(tellStory(episode).why.english(), "of intent 1");
  }

  void refusesAnIntentThatIsNotThere() {
    QVERIFY_THROWS_EXCEPTION(BadInput, episodeOfCase("core/plain-no-fault", IntentId{2}));
  }

  void stateShowsOwnerTimeLeftAndUncommittedRows() {
    const Episode episode = replayIntent(
        test::scenarioFrom("[lock]\n[unique_index]\n[database]\ncommit = 'after_unlock'"),
        standardCatalogue(), IntentId{1});
    const auto stateAt = [&](Duration time) {
      const auto later = std::ranges::upper_bound(episode.events, Instant(time), {}, &Event::at);
      return stateInWords(snapshotAt(
          episode, static_cast<EventIndex>(later - episode.events.begin() - 1), Instant(time)));
    };
    // The lock is set at 10 + 1 ms, and the write lands at 12 + 200 + 2 ms.
    VERIFY_CONTAINS(stateAt(11_ms), "*Lock (user 1, item 1) set by Server 1, 5 s left");
    VERIFY_CONTAINS(stateAt(111_ms), "4.9 s left");
    VERIFY_CONTAINS(stateAt(214_ms), "*write by Server 1 uncommitted");
    VERIFY_CONTAINS(stateAt(214_ms), "0 orders");
    VERIFY_CONTAINS(stateAt(1_s), "1 order");
  }

  void findsWhatChangedAndWhereRunsPart() {
    const char* slow = "[service]\nwork = '2s'\n[lock]\nttl = '1s'";
    const Episode before = replayIntent(test::scenarioFrom(slow), standardCatalogue(), IntentId{1});
    const Episode after = replayIntent(test::scenarioFrom(slow, {"lock.ttl=9s", "title=x"}),
                                       standardCatalogue(), IntentId{1});
    const std::vector<SettingChange> changes =
        changesBetween(test::scenarioFrom(slow),
                       test::scenarioFrom(slow, {"lock.ttl=9s", "title=x"}), standardCatalogue());
    QCOMPARE(changes.size(), 1U);
    COMPARE_TEXT(changes.front().describe().english(), "Lock: TTL 1s → 9s");
    QCOMPARE(before[firstDifference(before, after).value_or(EventIndex{})].at, Instant(1011_ms));
    QVERIFY(!firstDifference(before, before));
  }

  void removingALayerShowsWhatItWasWorth() {
    const Scenario scenario =
        test::scenarioFrom("[[intent]]\nclicks = ['50ms']\n[client]\ntries = 1\n[lock]\n[fencing]");
    const std::vector<Removal> removals = runRemovals(scenario, standardCatalogue());
    QCOMPARE(removals.size(), 2U);
    QVERIFY(!removals[0].scenario.isOn("fencing"));
    QCOMPARE(removals[0].metrics.value_or(Metrics()).outcomes[Outcome::duplicated].count, 1);
    QCOMPARE(removals[1].metrics.value_or(Metrics()).outcomes[Outcome::correct].count, 1);
  }

  void aRecordAddsUpToItsMetrics() {
    for (const Scenario& scenario : test::RandomScenarios(60)) {
      const RunRecord record = recordRun(scenario, standardCatalogue());
      ActivityBin total;
      for (const ActivityBin& bin : record.bins) {
        total.requests += bin.requests;
        total.harmed += bin.harmed;
      }
      QCOMPARE(total.requests, record.metrics.counts[Counter::requests].count);
      QCOMPARE(total.harmed, record.metrics.harmed());
      QCOMPARE(std::ssize(record.rows), record.metrics.intents);
      QCOMPARE(record.rows[record.worstFirst.front()].summary.outcome,
               record.metrics.worstOutcome());
    }
  }
};

IDEMSIM_SUITE(StoryTest)

}  // namespace idemsim

#include "story_test.moc"

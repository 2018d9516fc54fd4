// Settings that would never end, overflow the clock or fill the memory.

#include <sys/resource.h>

#include "simulation/kernel/words.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class RunawayTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void initTestCase() {
#ifndef __SANITIZE_ADDRESS__  // Which reserves terabytes of address space for itself.
    QCOMPARE(getrlimit(RLIMIT_AS, &uncapped_), 0);
    const rlimit cap{1'000'000'000, uncapped_.rlim_max};
    QCOMPARE(setrlimit(RLIMIT_AS, &cap), 0);
#endif
  }

  void cleanupTestCase() const {
    if (uncapped_.rlim_cur != 0) QCOMPARE(setrlimit(RLIMIT_AS, &uncapped_), 0);
  }

  void stopsAtALimit_data() {
    QTest::addColumn<QString>("assignments");
    QTest::addColumn<QString>("limit");
    QTest::addColumn<QString>("hint");
    QTest::newRow("all responses lost") << "network.response_loss=1 client.tries=1e9"
                                        << "limits.events_per_intent"
                                        << "retry";
    QTest::newRow("all cache replies lost") << "lock.ttl=5s cache.reply_loss=1 cache.tries=1e9"
                                            << "limits.events_per_intent"
                                            << "lock.acquire";
    QTest::newRow("all acks lost") << "broker.ack_loss=1 broker.max_deliveries=1e9"
                                   << "limits.events_per_intent"
                                   << "retry";
    QTest::newRow("a day's wait for a lock")
        << "lock.wait=24h lock.ttl=48h fault.1.kind=crash fault.1.point=work"
        << "limits.events_per_intent"
        << "lock.acquire";
    QTest::newRow("a day of renewals") << "lock.ttl=1ms lock.watchdog=true service.work=24h"
                                       << "limits.events_per_intent"
                                       << "lock.renew";
    QTest::newRow("retries in no time")
        << "network.latency=0 service.error=1 client.backoff=0 client.tries=1e9"
        << "limits.events_per_intent"
        << "retry";
    QTest::newRow("hops that multiply")
        << "client.tries=1000 gateway.tries=1000 rpc.tries=1000 service.work=1h"
        << "limits.events_per_intent"
        << "rpc.request";
    QTest::newRow("a burst of millions")
        << "traffic.intents=5e6 traffic.arrivals=burst token.ttl=30s"
        << "limits.in_flight"
        << "burst";
    QTest::newRow("one worker for millions")
        << "traffic.intents=5e6 service.workers=1 client.tries=1"
        << "limits.in_flight"
        << "workers";
    QTest::newRow("work that piles up")
        << "traffic.intents=1e4 client.tries=1000 service.work=24h limits.pending=1e5"
        << "limits.pending"
        << "retry";
    QTest::newRow("many intents that each go on long")
        << "traffic.intents=1e4 client.tries=1000 network.request_loss=1 "
           "limits.unfinished_events=1e6"
        << "limits.unfinished_events"
        << "retry";
#ifndef __SANITIZE_ADDRESS__
    QTest::newRow("limits that outrun the memory")
        << "traffic.intents=1e9 traffic.arrivals=burst limits.in_flight=1e9 limits.pending=1e9"
        << "[limits]"
        << "out of memory";
#endif
  }

  void stopsAtALimit() {
    QFETCH(QString, assignments);
    QFETCH(QString, limit);
    QFETCH(QString, hint);
    try {
      metricsFrom(scenarioFrom("", split(assignments.toStdString(), " ")));
      QFAIL("The run ended by itself.");
    } catch (const LimitPassed& stop) {
      VERIFY_CONTAINS(stop.what(), limit.toStdString());
      VERIFY_CONTAINS(stop.what(), hint.toStdString());
    }
  }

  void aThousandDoublingsDoNotOverflow() {
    const Metrics metrics = metricsFrom(scenarioFrom(
        "", {"client.tries=1000", "client.backoff_kind=exponential", "client.backoff_cap=36500d",
             "client.timeout=36500d", "network.request_loss=1"}));
    QCOMPARE(metric(metrics, "counts.requests"), 1000);
    QCOMPARE(metric(metrics, "outcomes.failed"), 1);
    // Each try and wait is at most 200 years, and the clock holds 292,000.
    QVERIFY(metrics.answerMax > 24_h * 36500 * 1000);
    QVERIFY(metrics.answerMax < Duration::forever());
  }

  void aRunEndsThoughTimeRunsOut() {
    const Metrics metrics =
        metricsFrom(scenarioFrom("", {"client.tries=4000", "client.backoff=36500d",
                                      "network.response_loss=1", "lock.watchdog=true"}));
    QCOMPARE(metric(metrics, "counts.requests"), 4000);
    QCOMPARE(metrics.answerMax, Duration::forever());
  }

 private:
  rlimit uncapped_{};
};

IDEMSIM_SUITE(RunawayTest)

}  // namespace idemsim::test

#include "runaway_test.moc"

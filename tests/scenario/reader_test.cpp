#include "simulation/scenario/reader.h"

#include <QTemporaryDir>

#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

std::string complaintAbout(const std::string& text) {
  try {
    requireRunnable(parseScenario(text, "a.toml", standardCatalogue()), standardCatalogue());
  } catch (const BadInput& bad) {
    return bad.what();
  }
  return "accepted";
}

}  // namespace

class ReaderTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aMistakeIsPlacedAndExplained_data() {
    QTest::addColumn<QString>("toml");
    QTest::addColumn<QString>("place");
    QTest::addColumn<QString>("advice");
    const auto row = [](const char* name, const QString& toml, const char* place,
                        const char* advice) { QTest::newRow(name) << toml << place << advice; };
    row("misspelt key", "[lock]\ntll = '5s'", "a.toml:3: lock.tll", R"(Did you mean "ttl"?)");
    row("misspelt table", "\n[lokc]", "a.toml:3: lokc", R"(Did you mean "lock"?)");
    row("misspelt choice", "[lock]\nrelease = 'finaly'", "a.toml:3: lock.release",
        R"(Did you mean "finally"?)");
    row("misspelt metric", "[expect]\noutcomes.duplicate = 1", "a.toml:3: expect.",
        R"("outcomes.duplicated"?)");
    row("misspelt point", "[[fault]]\nkind = 'drop'\npoint = 'respones'", "a.toml:4: fault.1.point",
        R"("response"?)");
    row("no unit", "[lock]\nttl = 5", "a.toml:3: lock.ttl", "needs a unit");
    row("no quotes", "[lock]\nttl = 5s", "a.toml:3", R"(ttl = "5s")");
    row("short TTL", "[lock]\nttl = '999us'", "a.toml:3: lock.ttl", "at least 1ms");
    row("chance of 5", "[network]\nrequest_loss = 5", "a.toml:3: network.request_loss",
        R"(Did you mean "5%"?)");
    row("no workers", "[service]\nworkers = 0", "a.toml:3: service.workers", R"("unlimited")");
    row("list for one", "[client]\ntries = [1]", "a.toml:3: client.tries", "not a list");
    row("falling percentiles", "[service]\nwork = { dist = 'lognormal', p50 = '2s', p99 = '1s' }",
        "a.toml:3: service.work", "p99 to be at least p50");
    row("one percentile", "[service]\nwork = { dist = 'percentiles', p50 = '2s' }",
        "a.toml:3: service.work", "two or more");
    row("single brackets", "[fault]", "a.toml:2: fault", "[[fault]]");
    row("no point", "[[fault]]\nkind = 'drop'", "a.toml:2: fault.1", R"("point")");
    row("wrong point", "[[fault]]\nkind = 'slow'\npoint = 'write'", "a.toml:4: fault.1.point",
        "one of: work, charge.");
    row("unmet need", "[lock]\n[marker]", "a.toml:3: marker", "needs a broker");
    row("two spellings", "[lock]\nttl = '1s'\nTTL = '2s'", "a.toml:4: lock.ttl", "twice");
    row("crossed bounds", "[expect]\nintents = { min = 2, max = 1 }", "a.toml:3: expect.intents",
        "max to be at least min");
    row("deep key", QString("a.").repeated(40'000) + "a = 1", "a.toml:2", "a line of at most");
  }

  void aMistakeIsPlacedAndExplained() {
    QFETCH(QString, toml);
    QFETCH(QString, place);
    QFETCH(QString, advice);
    const std::string complaint = complaintAbout("format = 1\n" + toml.toStdString());
    VERIFY_CONTAINS(complaint, place.toStdString());
    VERIFY_CONTAINS(complaint, advice.toStdString());
  }

  void theFormatIsRequiredAndKnown() {
    VERIFY_CONTAINS(complaintAbout(""), "format = 1");
    VERIFY_CONTAINS(complaintAbout("format = 2\n[novelty]"), "newer version");
    VERIFY_CONTAINS(complaintAbout("format = 1\ntitle = '\xb6\xa9'"), "UTF-8");
    COMPARE_TEXT(complaintAbout("\xef\xbb\xbf"
                                "format = 1\r\n[lock]\r\n"),
                 "accepted");
  }

  void everyMistakeIsReportedAtOnce() {
    const std::string complaint = complaintAbout("format = 1\n[lock]\nttl = 5\n[token]\nttl = 6");
    VERIFY_CONTAINS(complaint, "a.toml:3: lock.ttl");
    VERIFY_CONTAINS(complaint, "a.toml:5: token.ttl");
  }

  void whatIsNoFileIsRefused() {
    const QTemporaryDir folder;
    for (const QString& path : {folder.path(), folder.filePath("absent.toml")})
      QVERIFY_THROWS_EXCEPTION(BadInput, loadScenario(path.toStdString(), standardCatalogue()));
  }

  void aTableSwitchesItsPartOn() {
    const Scenario scenario = scenarioFrom("[lock]\n[payment]\nenabled = false\nlatency = '7ms'");
    QVERIFY(scenario.isOn("lock"));
    QVERIFY(!scenario.isOn("payment"));
    QCOMPARE(scenario[settings::payment::kLatency], Delay::fixed(7_ms));
  }

  void aBrokersKindChoosesItsDefaults() {
    const Scenario scenario = scenarioFrom("[broker]\nkind = 'kafka'\nmax_deliveries = 2");
    QCOMPARE(scenario[settings::broker::kAckTimeout], std::optional(5_min));
    QCOMPARE(scenario[settings::broker::kCrashNoticed], std::optional(45_s));
    QCOMPARE(scenario[settings::broker::kMaxDeliveries], std::optional<std::int64_t>(2));
  }

  void aPauseOfNoLengthIsAnOversight() {
    const std::vector<Problem> found = oversightsIn(
        scenarioFrom("[[fault]]\nkind = 'pause'\npoint = 'write'"), standardCatalogue());
    QCOMPARE(std::ssize(found), 1);
    COMPARE_TEXT(found.front().key, "fault.1.for");
  }
};

IDEMSIM_SUITE(ReaderTest)

}  // namespace idemsim::test

#include "reader_test.moc"

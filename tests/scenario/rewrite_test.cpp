#include "simulation/scenario/rewrite.h"

#include "simulation/scenario/files.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/writer.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class RewriteTest : public QObject {
  Q_OBJECT

  static Scenario parsed(const std::string& text) {
    return parseScenario(text, "", standardCatalogue()).scenario;
  }
  static std::string edited(const std::string& text, const std::function<void(Scenario&)>& edit) {
    Scenario scenario = parsed(text);
    edit(scenario);
    return rewriteScenario(text, scenario, standardCatalogue());
  }
  static std::string with(const std::string& text, const std::string& assignment) {
    return edited(text, [&](Scenario& scenario) {
      applyAssignment(scenario, standardCatalogue(), assignment);
    });
  }

 private Q_SLOTS:
  void changesOneLine_data() {
    QTest::addColumn<QString>("before");
    QTest::addColumn<QString>("assignment");
    QTest::addColumn<QString>("after");
    QTest::newRow("value") << "[Lock] # a\n  TTL  = '5 seconds'  # b\nwait = \"1 s\"\n"
                           << "lock.ttl=7s"
                           << "[Lock] # a\n  TTL  = \"7s\"  # b\nwait = \"1 s\"\n";
    QTest::newRow("same value") << "[lock]\nttl = '5000 ms'"
                                << "lock.ttl=5s"
                                << "[lock]\nttl = '5000 ms'";
    QTest::newRow("new key") << "[lock]\n  wait = 0 # a\n\n# b\n[token]"
                             << "lock.ttl=7s"
                             << "[lock]\n  wait = 0 # a\n  ttl = \"7s\"\n\n# b\n[token]";
    QTest::newRow("top") << "\n[lock]\n"
                         << "seed=4"
                         << "seed = 4\n\n[lock]\n";
    QTest::newRow("dotted") << "lock.wait = 0\n"
                            << "lock.ttl=7s"
                            << "lock.wait = 0\nlock.ttl = \"7s\"\n";
    QTest::newRow("inline") << "lock = { wait = 0 }\n"
                            << "lock.ttl=7s"
                            << "lock = { wait = 0, ttl = \"7s\" }\n";
    QTest::newRow("inline list") << "fault = [\n {kind='drop', point='ack'}, # a\n]\n"
                                 << "fault.1.point=request"
                                 << "fault = [\n {kind='drop', point=\"request\"}, # a\n]\n";
    QTest::newRow("subtable")
        << "[service.work]\ndist = 'uniform'\nmin = '1 s'\nmax = '2 s' # a\n"
        << "service.work.max=3s"
        << "[service.work]\ndist = 'uniform'\nmin = '1 s'\nmax = \"3s\" # a\n";
    QTest::newRow("off") << "[lock]\nwait = 0\n"
                         << "lock.enabled=false"
                         << "[lock]\nwait = 0\nenabled = false\n";
    QTest::newRow("on") << "[lock]\nenabled = false\n"
                        << "lock.enabled=true"
                        << "[lock]\n";
    QTest::newRow("bare off") << "\n[lock] # a\n"
                              << "lock.enabled=false"
                              << "\n# a\n";
    QTest::newRow("goal") << "[expect.outcomes]\nlost = 1\n"
                          << "expect.outcomes.correct=2"
                          << "[expect.outcomes]\nlost = 1\ncorrect = 2\n";
    QTest::newRow("lookalike") << "notes = '''\n[lock]\nttl = 1 # 订单''''\n[lock]\nttl = '1s'\n"
                               << "lock.ttl=7s"
                               << "notes = '''\n[lock]\nttl = 1 # 订单''''\n[lock]\nttl = \"7s\"\n";
    QTest::newRow("new table") << "\n[expect]\nintents = 1\n"
                               << "lock.ttl=7s"
                               << "\n[lock]\nttl = \"7s\"\n\n[expect]\nintents = 1\n";
  }
  void changesOneLine() {
    QFETCH(QString, before);
    QFETCH(const QString, assignment);
    QFETCH(QString, after);
    before.prepend("# top\nformat = 1\n");
    after.prepend("# top\nformat = 1\n");
    COMPARE_TEXT(with(before.toStdString(), assignment.toStdString()), after.toStdString());
    const auto fromWindows = [](QString text) {
      return "\xEF\xBB\xBF" + text.replace("\n", "\r\n").toStdString();
    };
    COMPARE_TEXT(with(fromWindows(before), assignment.toStdString()), fromWindows(after));
  }

  void removesOnlyItsOwnEntry() {
    const std::string first = "\n[[fault]]\nkind = 'drop'\npoint = 'request'\n";
    const std::string second = "\n[[fault]]\npoint = 'response' # a\nkind = 'drop'\n";
    const auto removeFirst = [](Scenario& scenario) {
      scenario.lists[ListKind::fault].erase(scenario.lists[ListKind::fault].begin());
    };
    COMPARE_TEXT(edited("format = 1\n" + first + second, removeFirst), "format = 1\n" + second);
  }

  void writesAfreshWithNoOriginal() {
    const Scenario scenario = test::randomScenario(1);
    for (const char* original : {"", "not TOML"}) {
      COMPARE_TEXT(rewriteScenario(original, scenario, standardCatalogue()),
                   writeScenario(scenario, standardCatalogue()));
    }
  }

  // The marker line would be respelt if the file were written afresh.
  void turnsAnyFileIntoAnyScenario() {
    int seed = 0;
    for (const std::filesystem::path& path : test::scenarioFilesIn("tests/cases")) {
      const QString file = test::qt(readTextFile(path)).replace("format = 1", "format=1 # marker");
      const std::string original = file.toStdString();
      COMPARE_TEXT(edited(original, [](Scenario& /*unchanged*/) {}), original);
      const Scenario random = test::randomScenario(++seed);
      const std::string there = rewriteScenario(original, random, standardCatalogue());
      const std::string back = rewriteScenario(there, parsed(original), standardCatalogue());
      QVERIFY(parsed(there) == parsed(writeScenario(random, standardCatalogue())));
      QVERIFY(parsed(back) == parsed(original));
      VERIFY_CONTAINS(back, "format=1 # marker");
      QCOMPARE(test::qt(back).count('#'), file.count('#'));
    }
  }
};

IDEMSIM_SUITE(RewriteTest)
}  // namespace idemsim
#include "rewrite_test.moc"

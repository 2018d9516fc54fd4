#include "simulation/scenario/reader.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class AsPeopleSaveTest : public QObject {
  Q_OBJECT

  static QString clean() {
    return "format = 1\n[lock]\nttl = \"5s\"\nrelease = \"owner_atomic\"\n[network]\nresponse_loss "
           "= 0.025\n";
  }
  static Scenario parsed(const QString& text) {
    return parseScenario(text.toStdString(), "a.toml", standardCatalogue()).scenario;
  }

 private Q_SLOTS:
  void readsTheSame_data() {
    QTest::addColumn<QString>("text");
    QTest::newRow("from Windows") << QChar(0xFEFF) + clean().replace("\n", "\r\n");
    QTest::newRow("capitals") << clean().toUpper();
    QTest::newRow("blank lines") << "\n\n" + clean().replace("\n", " \t\n\n");
    QTest::newRow("5 s") << clean().replace("5s", "5 s");
    QTest::newRow("5 seconds") << clean().replace("5s", "5 Seconds");
    QTest::newRow("percent") << clean().replace("0.025", "'2.5 %'");
    QTest::newRow("hyphens") << clean().replace('_', '-');
  }
  void readsTheSame() {
    QFETCH(const QString, text);
    QVERIFY(parsed(text) == parsed(clean()));
  }

  void namesTheCause_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("cause");
    QTest::newRow("CR") << clean().replace('\n', '\r') << "CR alone";
    QTest::newRow("fence") << "```toml\n" + clean() + "```\n"
                           << "backticks";
    QTest::newRow("no-break space") << clean().replace("ttl ", "ttl\u00a0") << "no-break";
    QTest::newRow("full-width indent") << clean().replace("ttl", "\u3000ttl") << "full-width space";
    QTest::newRow("full-width equals")
        << clean().replace("ttl =", "ttl \uff1d") << "ASCII punctuation";
    const QString level = "{" + QString("a.").repeated(1195) + "a = [\n";
    QTest::newRow("nesting") << "x = " + level.repeated(127) + QString("]}\n").repeated(127)
                             << "too many dotted keys";
    QTest::newRow("curly") << clean().replace("\"5s\"", "\u20185s\u2019") << "straight quotes";
    QTest::newRow("decimal comma")
        << clean().replace("0.025", "0,025").replace("\n", "\r\n") << "no comma";
  }
  void namesTheCause() {
    QFETCH(const QString, text);
    QFETCH(const QString, cause);
    std::string message;
    try {
      parsed(text);
    } catch (const BadInput& bad) {
      message = bad.what();
    }
    VERIFY_CONTAINS(message, cause.toStdString());
  }
};

IDEMSIM_SUITE(AsPeopleSaveTest)
}  // namespace idemsim
#include "as_people_save_test.moc"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include "simulation/files/staged_file.h"
#include "simulation/scenario/files.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/common/words.h"

namespace idemsim {

class CommandsTest : public QObject {
  Q_OBJECT

  struct Finished {
    int status;
    QString out;
    QString err;
  };

  // From the top of the repository, with no display.
  static Finished idemsim(const QStringList& arguments) {
    QProcess process;
    QProcessEnvironment environment;
    environment.insert("LC_ALL", "C.UTF-8");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(IDEMSIM_SOURCE_DIR);
    process.start(IDEMSIM_PROGRAM, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
  }

  QString written(const QString& name, std::string_view text) const {
    writeFileAtomically(pathOf(folder_.filePath(name)), text);
    return folder_.filePath(name);
  }

  QTemporaryDir folder_;
  QString lostResponse_ = "tests/cases/core/plain-response-lost.toml";

 private Q_SLOTS:
  void everyCaseAndPresetPassesCheck() {
    const Finished check =
        idemsim({"check", "tests/cases/core", "tests/cases/variants", "resources/scenarios"});
    QVERIFY2(check.status == 0, qPrintable(check.out + check.err));
    const auto files = test::scenarioFilesIn("tests/cases/core").size() +
                       test::scenarioFilesIn("tests/cases/variants").size() +
                       test::scenarioFilesIn("resources/scenarios").size();
    QVERIFY(check.out.endsWith(QString("%1 passed, 0 failed.\n").arg(files)));
  }

  void runPrintsASummaryOrJson() {
    QVERIFY(
        idemsim({"run", lostResponse_}).out.contains(QRegularExpression("Duplicated +1 +100%")));
    const Finished run = idemsim(
        {"run", "--set", "unique_index.enabled=true", lostResponse_, "--seed", "7", "--json"});
    const QJsonDocument json = QJsonDocument::fromJson(run.out.toUtf8());
    QCOMPARE(json["seed"].toInt(), 7);
    QCOMPARE(json["outcomes"]["correct"].toInt(), 1);
    QCOMPARE(json["layers"]["unique_index"]["caught"].toInt(), 1);
    QCOMPARE(run.err, "");
  }

  void explainTellsTheStoryWithTimes() {
    const Finished explain = idemsim({"explain", lostResponse_});
    for (const char* part : {"Duplicated", "2 orders", "the response was lost", "1.5 s"})
      QVERIFY2(explain.out.contains(part), part);
    QCOMPARE(idemsim({"explain", lostResponse_, "--intent", "2"}).status, 2);
  }

  void badInputNamesFileLineAndRemedy_data() {
    QTest::addColumn<QString>("body");
    QTest::addColumn<QString>("remedy");
    QTest::newRow("misspelt key") << "[lock]\ntll = '5s'"
                                  << "Did you mean \"ttl\"";
    QTest::newRow("point with a prefix") << "[[fault]]\npoint = 'service.write'\nkind = 'crash'"
                                         << "Did you mean \"write\"";
    QTest::newRow("no unit") << "[lock]\nttl = 5"
                             << "needs a unit";
    QTest::newRow("chance of 5") << "[network]\nrequest_loss = 5"
                                 << "Did you mean \"5%\"";
  }

  void badInputNamesFileLineAndRemedy() {
    const QFETCH(QString, body);
    const QFETCH(QString, remedy);
    const Finished run = idemsim({"run", written("bad.toml", "format = 1\n" + body.toStdString())});
    QCOMPARE(run.status, 2);
    QVERIFY2(run.err.contains("bad.toml:3:") && run.err.contains(remedy), qPrintable(run.err));
    QCOMPARE(run.out, "");
  }

  void exitStatusSaysWhatHappened() {
    QCOMPARE(idemsim({"--help"}).status, 0);
    QVERIFY(idemsim({"run", "--help"}).out.contains("Run a scenario once"));
    QVERIFY(idemsim({"run", "--help", "--language", "zh"}).out.contains("把场景运行一次"));
    QVERIFY(idemsim({"--version"}).out.startsWith("idemsim "));
    QCOMPARE(idemsim({"run"}).status, 2);
    QCOMPARE(idemsim({"--seed", "2", "run", lostResponse_}).status, 2);
    QCOMPARE(idemsim({"run", "absent.toml"}).status, 2);
    QCOMPARE(idemsim({"run", lostResponse_, "--out", "x.doc"}).status, 2);
    QCOMPARE(idemsim({"check", written("silent.toml", "format = 1")}).status, 2);
    QCOMPARE(idemsim({"run", lostResponse_, "--set", "limits.events_per_intent=3"}).status, 3);
    QCOMPARE(idemsim({"run", lostResponse_, "--out", folder_.filePath("silent.toml/x.csv")}).status,
             4);
    QVERIFY(idemsim({lostResponse_}).err.contains("needs a display"));
  }

  void aFailedCheckNamesTheIntentAndHowToSeeIt() {
    const QString file =
        written("a <b>.toml",
                "format = 1\n[traffic]\nintents = 9\n[[fault]]\nkind = 'drop'\npoint = "
                "'response'\nintent = 4\n[expect]\noutcomes.duplicated = 0");
    const Finished check =
        idemsim({"check", file, lostResponse_, "--junit", folder_.filePath("junit.xml")});
    QCOMPARE(check.status, 1);
    QVERIFY2(check.out.contains("idemsim explain '" + file + "' --intent 4"),
             qPrintable(check.out));

    QXmlStreamReader xml(qString(readTextFile(pathOf(folder_.filePath("junit.xml")))));
    QStringList elements;
    while (!xml.atEnd()) {
      if (xml.readNext() == QXmlStreamReader::StartElement)
        elements << xml.name().toString() + xml.attributes().value("failures").toString();
    }
    QVERIFY(!xml.hasError());
    QCOMPARE(elements.join(' '), "testsuites1 testsuite1 testcase failure testcase");
  }

  void aFaultThatNeverFiresWarnsAndFailsCheck() {
    const QStringList never{lostResponse_, "--set", "fault.2.point=ack"};
    const Finished run = idemsim(QStringList{"run"} + never);
    QVERIFY(run.status == 0 && run.err.contains("never fired"));
    QCOMPARE(idemsim(QStringList{"check"} + never).status, 1);
  }

  void theSettingsReferenceIsCurrent() {
    COMPARE_TEXT(readTextFile(test::sourcePath("docs/settings.md")),
                 idemsim({"settings"}).out.toStdString());
  }
};

IDEMSIM_SUITE(CommandsTest)

}  // namespace idemsim

#include "commands_test.moc"

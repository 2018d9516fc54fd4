#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <fstream>

#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class SearchCommandTest : public QObject {
  Q_OBJECT

  struct Ended {
    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }

    int status;
    QString out;
    QString err;
  };

  Ended program(const QStringList& arguments) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.start(IDEMSIM_PROGRAM, arguments + QStringList{"--language", "en"});
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
  }

  static QString design(const std::string& name) {
    return test::qt(test::sourcePath("resources/designs/" + name + ".toml").string());
  }

  QByteArray written(const QString& name) const {
    QFile file(folder_.filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  }

  QTemporaryDir folder_;

 private Q_SLOTS:
  void theExitStatusSaysWhetherDataIsCorrupted() {
    const Ended lock = program({"search", design("04-lock")});
    QCOMPARE(lock.status, 1);
    QVERIFY2(lock.out.contains("Duplicated (1 fault)\n  When the response is lost."),
             qPrintable(lock.out));
    const Ended layered = program({"search", design("09-token-lock-index")});
    QCOMPARE(layered.status, 0);
    QVERIFY(layered.out.contains("False failure"));
    QVERIFY(layered.out.contains("No duplicate with up to 2 faults, "));
    QVERIFY(!layered.out.contains("safe", Qt::CaseInsensitive));
    QCOMPARE(program({"search", design("04-lock"), "--set", "unique_index.enabled=true"}).status,
             0);
  }

  void jsonIsTheSameOnAnyNumberOfThreads() {
    const Ended one = program({"search", design("03-token"), "--json", "--jobs", "1"});
    QCOMPARE(program({"search", design("03-token"), "--json", "--jobs", "3"}).out, one.out);
    QCOMPARE(one.json()["exhausted"], true);
    const QJsonObject worst = one.json()["found"].toArray().first().toObject();
    QCOMPARE(worst["outcome"], "duplicated");
    QCOMPARE(worst["faults"], 1);
    QVERIFY(worst["scenario"].toString().contains("outcomes.duplicated = 1"));

    const Ended stopped = program({"search", design("03-token"), "--json", "--max-runs", "50"});
    QCOMPARE(stopped.json()["exhausted"], false);
    QCOMPARE(stopped.json()["runs"], 50);
  }

  void savedExamplesPassCheck() {
    const Ended search = program({"search", design("06-lock-select-first"), "--json", "--out",
                                  "examples", "--out", "found.csv", "--out", "found.svg"});
    QCOMPARE(QDir(folder_.filePath("examples")).entryList(QDir::Files).size(),
             search.json()["found"].toArray().size());
    QCOMPARE(program({"check", "examples"}).status, 0);
    QCOMPARE(program({"check", "examples/duplicated.toml", "--set", "lock.ttl=1min"}).status, 1);
    QVERIFY(written("found.csv").contains("duplicated,1,2,"));
    QVERIFY(written("found.svg").contains("Duplicated (2 faults)"));
  }

  void examplesReplaceOnlyEarlierExamples() {
    const QStringList search{"search", design("04-lock"), "--faults", "1", "--out", "again"};
    QCOMPARE(program(search).status, 1);
    const Ended again = program(search);
    QCOMPARE(again.status, 1);
    QCOMPARE(again.err, "");
    const QByteArray example = written("again/duplicated.toml");

    const Ended itself = program({"search", "again/../again/duplicated.toml", "--out", "again"});
    QCOMPARE(itself.status, 2);
    QVERIFY2(itself.err.contains("holds the design that was searched"), qPrintable(itself.err));

    const Ended repaired = program(search + QStringList{"--set", "unique_index.enabled=true"});
    QCOMPARE(repaired.status, 0);
    QVERIFY2(repaired.err.contains("again/duplicated.toml is left from an earlier search"),
             qPrintable(repaired.err));
    QCOMPARE(written("again/duplicated.toml"), example);

    const QList<QByteArray> ownFiles{
        "format = 1\n", "# Mine\n" + example,
        QByteArray(example).replace("duplicated = 1", "duplicated = 0")};
    for (const QByteArray& own : ownFiles) {
      std::ofstream(folder_.filePath("again/duplicated.toml").toStdString()) << own.toStdString();
      QCOMPARE(program(search).status, 2);
      QCOMPARE(written("again/duplicated.toml"), own);
    }
  }

  void repairsAreGivenAsOverrides() {
    const Ended search =
        program({"search", design("10-payment-index"), "--faults", "1", "--repairs", "--json"});
    const QString change = search.json().value("found")[0]["repairs"][0]["set"].toString();
    QCOMPARE(change, "provider_key.enabled=true");
    QCOMPARE(program({"search", design("10-payment-index"), "--set", change}).status, 0);
  }

  void kindsAndAHorizonNarrowTheSearch() {
    const QStringList search{"search", design("07-record"), "--faults", "1", "--json"};
    const Ended clicks = program(search + QStringList{"--kinds", "second-click"});
    QCOMPARE(clicks.status, 1);
    const QJsonArray ways = clicks.json().value("found")[0]["ways"].toArray();
    QCOMPARE(ways.size(), 1);
    QCOMPARE(ways[0]["kinds"], QJsonValue(QJsonArray{"second_click"}));
    QCOMPARE(ways[0]["faults"], 1);
    QCOMPARE(ways[0]["cause"], "expired");
    QCOMPARE(ways[0]["scenario"], clicks.json().value("found")[0]["scenario"]);
    QCOMPARE(program(search + QStringList{"--kinds", "second_click", "--horizon", "10min"}).status,
             0);
  }

  void aJobChoosesWhatFails() {
    const QStringList search{"search", design("09-token-lock-index"), "--faults", "1"};
    QCOMPARE(program(search + QStringList{"--strict"}).status, 0);
    QCOMPARE(program(search + QStringList{"--max-runs", "5"}).status, 0);
    QCOMPARE(program(search + QStringList{"--max-runs", "5", "--strict"}).status, 3);
    QCOMPARE(program(search + QStringList{"--fail-on", "lost,false_failure", "--junit", "gate.xml"})
                 .status,
             1);
    QVERIFY(written("gate.xml").contains(R"(tests="2" failures="1" errors="0")"));
    QVERIFY(written("gate.xml").contains("When the response is lost"));
    QCOMPARE(program({"search", design("04-lock"), "--faults", "1", "--fail-on", "lost"}).status,
             0);
  }

  void onlyTheSavedWaysAreAccepted() {
    const QStringList search{"search", design("04-lock"), "--faults", "1"};
    const QStringList accepting = search + QStringList{"--accept", "known"};
    QCOMPARE(program(search + QStringList{"--out", "known"}).status, 1);
    QCOMPARE(program(accepting).status, 0);
    QCOMPARE(program(accepting + QStringList{"--set", "lock.ttl=6s"}).status, 0);
    QCOMPARE(program(accepting + QStringList{"--set", "payment.enabled=true"}).status, 1);
    QVERIFY(
        QFile::remove(folder_.filePath("known/ways/duplicated-reload-lock-released-write.toml")));
    const Ended oneNew = program(accepting);
    QCOMPARE(oneNew.status, 1);
    QVERIFY2(oneNew.out.contains("Ways that fail: 1.\n  Duplicated: When the user reloads"),
             qPrintable(oneNew.out));
    QCOMPARE(program(search + QStringList{"--accept", "nowhere"}).status, 2);
  }

  void badInputIsNamed() {
    for (const QStringList& bad :
         {QStringList{"--faults", "9"}, QStringList{"--max-runs", "0"},
          QStringList{"--jobs", "many"}, QStringList{"--kinds", "crash,flood"},
          QStringList{"--fail-on", "correct"}, QStringList{"--horizon", "soon"},
          QStringList{"--horizon", "0"}, QStringList{"--out", "a.txt"}}) {
      const Ended ended = program(QStringList{"search", design("04-lock")} + bad);
      QCOMPARE(ended.status, 2);
      QVERIFY2(ended.err.contains(bad.front()), qPrintable(ended.err));
    }
    const QString underAFile = design("04-lock") + "/examples/";
    QCOMPARE(program({"search", design("04-lock"), "--out", underAFile}).status, 4);
  }

  // A lock is released before the retry comes, so a lost response is a duplicate.
  void oddsStandBesideAFindingWhereThereIsChance() {
    const auto search = [&](const QString& chance, const QStringList& more) {
      return program(QStringList{"search", design("04-lock"), "--faults", "1", "--set", chance} +
                     more);
    };
    const Ended lossy = search("network.response_loss=0.1%", {"--json", "--jobs", "1"});
    const QJsonValue duplicated = lossy.json().value("found")[0];
    QCOMPARE(duplicated["outcome"], "duplicated");
    QVERIFY(std::abs(duplicated["odds"]["mean"].toDouble() / 0.001 - 1) < 0.2);
    QCOMPARE(duplicated["odds"]["method"], "weighted");
    QCOMPARE(search("network.response_loss=0.1%", {"--json", "--jobs", "2"}).out, lossy.out);

    // A lost request does no work, so its retry is no duplicate.
    const QString unseen = search("network.request_loss=0.1%", {}).out;
    QVERIFY2(unseen.contains("Not seen on your traffic, where it may still be as common as 1 in "),
             qPrintable(unseen));
    QVERIFY(search("network.request_loss=0", {"--json"}).json().value("found")[0]["odds"].isNull());
  }

  void theMatrixTakesDesignsAndOverrides() {
    const Ended all = program({"matrix", "--out", "matrix.csv"});
    QCOMPARE(all.status, 0);
    QVERIFY(all.out.contains("All four layers"));
    QVERIFY(written("matrix.csv").contains("Token,reload,duplicated,"));

    const Ended own = program({"matrix", "--alone", "--add", design("08-index"), "--set",
                               "client.request_id=per_try", "--json"});
    QCOMPARE(own.json()["rows"].toArray().size(), 1);
    QCOMPARE(own.json().value("rows")[0]["cells"]["lost_message"]["outcome"], "duplicated");
    QCOMPARE(program({"matrix", "--alone"}).status, 2);
  }
};

IDEMSIM_SUITE(SearchCommandTest)

}  // namespace idemsim

#include "search_command_test.moc"

#include <unistd.h>

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>
#include <csignal>

#include "simulation/files/staged_file.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class OutputsTest : public QObject {
  Q_OBJECT

  // A folder with a.toml in it, where programs run with no display.
  struct Shell {
    Shell() {
      writeFileAtomically(folder / "a.toml",
                          "format = 1\n"
                          "title = '<script>alert(1)</script> 订单 %1'\n"
                          "fault = [{ kind = 'drop', point = 'response' }]\n"
                          "lock.ttl = '1.5s'\n"
                          "sweep = { vary = 'client.tries=1,2', runs = 2 }\n"
                          "expect.outcomes.duplicated = 0\n");
      process.setWorkingDirectory(test::qt(folder.path().string()));
      environment.remove("QT_QPA_PLATFORM");
      environment.remove("DISPLAY");
      environment.insert("LC_ALL", "C.UTF-8");
    }

    void start(const QString& line) {
      QStringList words = QProcess::splitCommand(line);
      std::replace(words.begin(), words.end(), QString("idemsim"), QString(IDEMSIM_PROGRAM));
      const QString program = words.takeFirst();
      process.setProcessEnvironment(environment);
      process.start(program, words);
    }
    int run(const QString& line) {
      start(line);
      return process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit
                 ? process.exitCode()
                 : -1;
    }
    std::string output(const QString& line) {
      run(line);
      return process.readAllStandardOutput().toStdString();
    }
    std::string errors() { return process.readAllStandardError().toStdString(); }

    test::ScratchFolder folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QProcess process;
  };

  // The relay publishes twice. The inbox saves the parcel, and nothing saves the email.
  static constexpr std::string_view kShop =
      "format = 1\nservice.steps = ['write', 'outbox']\nbroker = {}\n"
      "consumer.steps = ['email', 'ship']\neffect.email.at = 'outside'\neffect.ship.at = "
      "'database'\n"
      "layer.inbox = { kind = 'unique_index', on = 'ship' }\n"
      "names = { email = '=<b>&%1', inbox = 'Seen' }\n"
      "fault = [{ kind = 'crash', point = 'outbox.mark' }]\nexpect.effects.email.duplicated = 0\n";

 private Q_SLOTS:
  void mapsSlidesAndDiagramsKeepTheUsersWordsAsText() {
    Shell shell;
    writeFileAtomically(shell.folder / "shop.toml", std::string(kShop));
    const QString outputs =
        " --set \"names.service=end; #1 %%{x}%%\" --out a.map.svg --out a.map.png --out "
        "a.slide.png "
        "--out a.slides.pdf --out a.mmd";
    // The second replaces what the first wrote.
    QCOMPARE(shell.run("idemsim run shop.toml" + outputs), 0);
    QCOMPARE(shell.run("idemsim explain shop.toml --at 2.5s --map" + outputs), 0);
    QStringList words;
    QXmlStreamReader svg(test::qt(test::bytesIn(shell.folder / "a.map.svg")));
    while (!svg.atEnd()) {
      if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
        words << svg.readElementText();
    }
    QVERIFY(!svg.hasError() && words.contains("=<b>&%1") && words.contains("2 × =<b>&%1"));
    QCOMPARE(QImage(test::qt((shell.folder / "a.slide.png").string())).size(), QSize(2560, 1440));
    const qsizetype moments =
        test::qt(shell.output("idemsim explain shop.toml")).section("\n\n", 2).count('\n');
    QVERIFY(moments > 3);
    QVERIFY(test::qt(shell.output("pdfinfo a.slides.pdf"))
                .contains(QRegularExpression(QString("Pages: +%1\n").arg(moments))));

    QStringList diagram = test::qt(test::bytesIn(shell.folder / "a.mmd")).trimmed().split('\n');
    QCOMPARE(diagram.takeFirst(), "sequenceDiagram");
    const QRegularExpression statement(
        R"(^  (participant P\d+ as|P\d+--?(>>|x)P\d+:|Note over P\d+(,P\d+)?:) ([^#;<>%{}&]|#\d+;)+$)");
    for (const QString& line : diagram)
      QVERIFY2(statement.match(line).hasMatch(), qPrintable(line));
    QVERIFY(diagram.contains("  participant P2 as end#59; #35;1 #37;#37;#123;x#125;#37;#37; 1"));
  }

  void openingAtAMomentRefusesWhatIsNotThere() {
    Shell shell;
    for (const char* wrong :
         {"a.toml --intent 2", "a.toml --at soon", "--intent 1", "a.toml --lesson 1.1"}) {
      QCOMPARE(shell.run(QString("idemsim ") + wrong), 2);
      VERIFY_CONTAINS(shell.errors(),
                      QString(wrong).section("--", 1).section(' ', 0, 0).toStdString());
    }
  }

  void refusesABadTargetBeforeAnyWork() {
    Shell shell;
    const QString endless = "idemsim run a.toml --set traffic.intents=100000000 --out a.csv --out ";
    QCOMPARE(shell.run(endless + "a.txt"), 2);
    VERIFY_CONTAINS(shell.errors(), ".xlsx");
    QCOMPARE(shell.run(endless + "absent/a.csv"), 4);
    VERIFY_CONTAINS(shell.errors(), "absent/a.csv");
    COMPARE_TEXT(shell.folder.listing(), "a.toml");
  }

  void noCommandReplacesAnInput() {
    Shell shell;
    const std::string scenario = test::bytesIn(shell.folder / "a.toml");
    std::filesystem::create_directory(shell.folder / "tables");
    for (const char* name : {"b.toml", "b.json", "b.html", "b.svg", "b.xlsx", "tables/runs.csv"})
      std::filesystem::create_hard_link(shell.folder / "a.toml", shell.folder / name);
    for (const char* command :
         {"check --junit a.toml b.toml", "run a.toml --out b.json", "run a.toml --out tables/",
          "sweep a.toml --out b.svg", "search a.toml --out b.xlsx", "handout b.html",
          "mark lock-ttl tables --out b.xlsx"}) {
      QVERIFY2(shell.run(QString("idemsim ") + command) == 2, command);
      VERIFY_CONTAINS(shell.errors(), "was not replaced, since it holds a scenario.");
    }
    QCOMPARE(std::filesystem::hard_link_count(shell.folder / "a.toml"), 7U);
    COMPARE_TEXT(test::bytesIn(shell.folder / "a.toml"), scenario);
  }

  void everyOutputCanBeWrittenOverItself() {
    Shell shell;
    QString command = "idemsim run a.toml --events";
    for (const char* ending :
         {"/", ".csv", ".json", ".sqlite", ".xlsx", ".trace.json", ".html", ".pdf", ".png", ".svg"})
      command += QString(" --out r") + ending;
    for (int round = 0; round < 2; ++round) {
      QCOMPARE(shell.run(command), 0);
      QCOMPARE(shell.run("idemsim check a.toml --junit junit.toml"), 1);
    }
  }

  void everyOutputHasOwnEffectsAndLayers() {
    Shell shell;
    writeFileAtomically(shell.folder / "shop.toml", kShop);
    QString command = "idemsim run shop.toml";
    for (const char* ending :
         {"/", ".csv", ".json", ".sqlite", ".xlsx", ".trace.json", ".html", ".pdf", ".png", ".svg"})
      command += QString(" --out r") + ending;
    const QString summary = test::qt(shell.output(command)).simplified();
    QVERIFY2(summary.contains("=<b>&%1 0 1 0 ship 1 0 0") && summary.contains("Seen 1 1 0 0 0"),
             qPrintable(summary));
    const auto bytes = [&](const char* name) { return test::bytesIn(shell.folder / name); };
    for (const char* row : {"effects.email.duplicated,1,count", "layers.inbox.caught,1,count"})
      VERIFY_CONTAINS(test::qt(bytes("r/metrics.csv")).remove('"').toStdString(), row);
    VERIFY_CONTAINS(bytes("r/settings.csv"), "'=<b>&%1");
    for (const char* name : {"r.csv", "r.json", "r.sqlite", "r.trace.json"})
      VERIFY_CONTAINS(bytes(name), "email");
    for (const char* name : {"r.html", "r.svg"}) {
      VERIFY_CONTAINS(bytes(name), "=&lt;b&gt;&amp;%1");
      VERIFY_CONTAINS(bytes(name), "Seen");
      QVERIFY(!test::qt(bytes(name)).contains("<b>"));
    }
    VERIFY_CONTAINS(shell.output("pdftotext r.pdf -"), "=<b>&%1: duplicated");
    QCOMPARE(shell.run("idemsim check shop.toml --junit junit.xml"), 1);
    VERIFY_CONTAINS(bytes("junit.xml"), "effects.email.duplicated is 1");
  }

  void aComparisonMatchesOwnPartsByName() {
    Shell shell;
    writeFileAtomically(shell.folder / "shop.toml", kShop);
    // `audit` takes the place in the catalogue that `email` has in the other file.
    writeFileAtomically(
        shell.folder / "b.toml",
        "format = 1\nservice.steps = ['audit', 'email']\neffect.audit.at = 'database'\n"
        "effect.email.at = 'outside'\n");
    const QString table =
        test::qt(shell.output(
                     "idemsim compare shop.toml b.toml --out c.html --out c.svg --out c.sqlite"))
            .simplified();
    for (const char* line : {"=<b>&%1: duplicated 1 0 −1", "=<b>&%1: once 0 1 +1",
                             "Seen: caught 1 0 −1", "ship: once 1", "audit: once 1"})
      QVERIFY2(table.contains(line), qPrintable(table));
    VERIFY_CONTAINS(test::bytesIn(shell.folder / "c.html"), "Seen: caught");
  }

  void theReportHasEveryPartAndNoScript() {
    Shell shell;
    QCOMPARE(shell.run("idemsim run a.toml --out r.html --out r.pdf"), 0);
    const std::string html = test::bytesIn(shell.folder / "r.html");
    const std::string pdf = shell.output("pdftotext r.pdf -");
    for (const char* part :
         {"Decision", "Recommended values", "Repairs", "Every setting that matters", "lock.ttl",
          "Outcomes", "Layers", "client.tries meets the goals", "What search found",
          "The worst timeline", "What is not modelled", "idemsim run scenario.toml", "订单"}) {
      VERIFY_CONTAINS(html, part);
      VERIFY_CONTAINS(pdf, part);
    }
    VERIFY_CONTAINS(pdf, "<script>alert(1)</script>");
    VERIFY_CONTAINS(html, "src=\"data:image/png");
    QVERIFY(!test::qt(html).contains(QRegularExpression("<script|href=|src=.(?!data:)")));
  }

  void oddsGoIntoAReportAndIntoTablesThatAreExplained() {
    Shell shell;
    const QString lossy = " a.toml --set network.request_loss=10% --out ";
    QCOMPARE(shell.run("idemsim odds --seconds 1" + lossy + "r.html --out odds.json"), 0);
    VERIFY_CONTAINS(test::bytesIn(shell.folder / "r.html"), "The odds of each way to harm");
    QCOMPARE(shell.run("idemsim sweep" + lossy + "sweep.json"), 0);
    QCOMPARE(shell.run("idemsim search" + lossy + "search.json"), 1);
    const std::string manual = test::bytesIn(test::sourcePath("docs/results.md"));
    QStringList explained;
    for (const char* name : {"odds.json", "sweep.json", "search.json"}) {
      const auto file = QJsonDocument::fromJson(test::bytesIn(shell.folder / name).c_str());
      for (const QJsonValue row : file["dictionary"].toArray()) {
        QVERIFY(!row["meaning"].toString().isEmpty());
        explained << row["table_name"].toString() + '.' + row["column_name"].toString();
        VERIFY_CONTAINS(manual, '`' + row["table_name"].toString().toStdString() + '`');
      }
    }
    for (const char* column : {"odds.verdict", "odds_ways.words", "ways.way", "sweep.verdict",
                               "sweep.method", "sweep.per_incident"})
      QVERIFY2(explained.contains(column), column);
  }

  void theReportReproducesItself() {
    Shell shell;
    QCOMPARE(
        shell.run("idemsim run a.toml --seed 5 --set network.request_loss=10% --out first.html"),
        0);
    const QString html = test::qt(test::bytesIn(shell.folder / "first.html"));
    const auto code = [&](int nth) {
      const QString block = html.section("<pre>", nth, nth).section("</pre>", 0, 0);
      return QTextDocumentFragment::fromHtml("<pre>" + block + "</pre>").toPlainText();
    };
    writeFileAtomically(shell.folder / "scenario.toml", code(-2).toStdString());
    for (const QString& command : code(-1).split('\n'))
      QCOMPARE(shell.run(command), command.contains("search") ? 1 : 0);
    QVERIFY(test::bytesIn(shell.folder / "report.html") == html.toStdString());
  }

  void drawsARunAndAComparison() {
    Shell shell;
    for (const QString command : {"run a.toml", "compare a.toml --change lock.release=never"}) {
      QCOMPARE(shell.run("idemsim " + command + " --out a.png --out a.svg"), 0);
      QVERIFY(QImage(test::qt((shell.folder / "a.png").string())).width() > 1000);
      VERIFY_CONTAINS(test::bytesIn(shell.folder / "a.svg"), "Server 2");
      QVERIFY(test::bytesIn(shell.folder / "a.svg").find("<script") == std::string::npos);
    }
  }

  void comparesTwoDesigns() {
    Shell shell;
    const QString command = "idemsim compare a.toml --seed 3 --change unique_index.enabled=true";
    VERIFY_CONTAINS(shell.output(command), "Unique index off → on");
    const QJsonDocument json =
        QJsonDocument::fromJson(shell.output(command + " --json --change seed=4").c_str());
    QVERIFY(json["before"]["outcomes"]["duplicated"] == 1 && json["before"]["seed"] == 3);
    QVERIFY(json["after"]["outcomes"]["correct"] == 1 && json["after"]["seed"] == 4);
    QCOMPARE(shell.run("idemsim compare a.toml"), 2);
  }

  void numbersIgnoreTheLocale() {
    Shell shell;
    QCOMPARE(shell.run("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8"), 0);
    // The picture comes first, since it is starting Qt that applies the locale.
    const QString command =
        "idemsim run a.toml --set network.latency=1.25ms --out %1.svg --out %1.xlsx --out %1.json "
        "--out %1.csv";
    QCOMPARE(shell.run(command.arg("plain")), 0);
    shell.environment.insert("LOCPATH", test::qt(shell.folder.path().string()));
    shell.environment.insert("LC_ALL", "de_DE.UTF-8");
    COMPARE_TEXT(shell.output("locale decimal_point"), ",\n");
    QCOMPARE(shell.run(command.arg("german")), 0);
    for (const std::string ending : {".xlsx", ".json", ".csv"}) {
      QVERIFY2(test::bytesIn(shell.folder / ("plain" + ending)) ==
                   test::bytesIn(shell.folder / ("german" + ending)),
               ending.c_str());
    }
  }

  void aSignalLeavesTheOldFileWhole() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
      Shell shell;
      writeFileAtomically(shell.folder / "a.json", "old");
      shell.start(
          "env --default-signal idemsim run a.toml --set traffic.intents=100000 --events --out "
          "a.json");
      // Only the export itself has more than one temporary file.
      QTRY_VERIFY_WITH_TIMEOUT(test::qt(shell.folder.listing()).count(".idemsim") > 1, 60'000);
      kill(static_cast<pid_t>(shell.process.processId()), signal);
      QVERIFY(shell.process.waitForFinished());
      COMPARE_TEXT(test::bytesIn(shell.folder / "a.json"), "old");
      if (signal != SIGKILL) COMPARE_TEXT(shell.folder.listing(), "a.json a.toml");
    }
  }

  void underNohupAHangupStopsNothing() {
    Shell shell;
    shell.start("nohup idemsim run a.toml --set traffic.intents=20000 --events --out a.json");
    QTRY_VERIFY_WITH_TIMEOUT(test::qt(shell.folder.listing()).count(".idemsim") > 1, 60'000);
    kill(static_cast<pid_t>(shell.process.processId()), SIGHUP);
    QVERIFY(shell.process.waitForFinished(-1));
    COMPARE_TEXT(shell.folder.listing(), "a.json a.toml");
  }

  void aLimitOnFileSizeIsAFailedWrite() {
    Shell shell;
    QCOMPARE(shell.run("prlimit --fsize=100 idemsim run a.toml --out a.json"), 4);
    COMPARE_TEXT(shell.folder.listing(), "a.toml");
  }

  void checkFailsOnAFolderThatItCannotRead() {
    namespace fs = std::filesystem;
    Shell shell;
    // Root reads everything, so this runs as nobody, who may not reach the build folder.
    const QString program = geteuid() == 0 ? "setpriv --reuid=65534 ./program" : "./program";
    fs::copy_file(IDEMSIM_PROGRAM, shell.folder / "program");
    fs::create_directories(shell.folder / "cases/shut");
    for (const char* name : {".", "program", "a.toml", "cases"})
      fs::permissions(shell.folder / name, fs::perms::all);
    fs::permissions(shell.folder / "cases/shut", fs::perms::none);
    for (const char* folder : {"cases", "cases/shut"}) {
      VERIFY_CONTAINS(
          shell.output(program + " check a.toml --set unique_index.enabled=true " + folder),
          "1 passed, 1 failed.");
      QCOMPARE(shell.process.exitCode(), 2);
      VERIFY_CONTAINS(shell.errors(), "cases/shut: The folder cannot be read: Permission denied.");
    }
    fs::permissions(shell.folder / "cases/shut", fs::perms::owner_all);
  }

  void aPrintedCommandWorksWhenPasted() {
    Shell shell;
    const auto pasted = [&](const QString& command) {
      std::ofstream(shell.folder / "pasted") << "idemsim() { '" IDEMSIM_PROGRAM "' \"$@\"; }\n"
                                             << command.toStdString();
      return shell.run("bash pasted");
    };
    for (const char* name : {"-a.toml", "it's $HOME.toml", "caf\xE9\n'\\.toml"})
      std::filesystem::copy_file(shell.folder / "a.toml", shell.folder / name);
    QCOMPARE(pasted("idemsim check --set 'client.retry_on=timeout, error' --junit j.xml -- *.toml"),
             1);
    QStringList commands = test::qt(shell.process.readAllStandardOutput().toStdString())
                               .split('\n')
                               .filter("First seen");
    QCOMPARE(commands.size(), 4);
    commands.replaceInStrings(QRegularExpression("^.*?: "), "");
    VERIFY_CONTAINS(test::bytesIn(shell.folder / "j.xml"), "caf\uFFFD");

    const QString repairs = test::qt(shell.output("idemsim search a.toml --faults 1 --repairs"));
    QVERIFY2(repairs.contains("--set 'client.retry_on="), qPrintable(repairs));
    for (const auto& repair : QRegularExpression("\\((--set .*)\\)").globalMatch(repairs))
      commands << "idemsim run a.toml " + repair.captured(1);
    commands.removeDuplicates();
    for (const QString& command : commands) QVERIFY2(pasted(command) == 0, qPrintable(command));
  }

  void runsFromAnInstalledPrefix() {
    Shell shell;
    const QString build = QFileInfo(IDEMSIM_PROGRAM).path();
    QCOMPARE(
        shell.run(QString(R"(cmake --install "%1" --component Unspecified --prefix "a prefix")")
                      .arg(build)),
        0);
    const QString prefix = test::qt((shell.folder / "a prefix").string());
    QCOMPARE(
        shell.run(QString(R"("%1/bin/idemsim" check "%1/share/idemsim/scenarios")").arg(prefix)),
        0);
    for (const char* file :
         {"man/man1/idemsim.1.gz", "applications/idemsim.desktop",
          "icons/hicolor/scalable/apps/idemsim.svg", "bash-completion/completions/idemsim"}) {
      QVERIFY2(QFile::exists(prefix + "/share/" + file), file);
    }
  }

  void theManPageHasEveryCommandAndOption() {
    Shell shell;
    const QString page =
        test::qt(test::bytesIn(test::sourcePath("resources/packaging/idemsim.1.in"))).remove('\\');
    const auto matches = [&](const QString& command, const char* pattern) {
      QStringList found;
      for (const auto& match : QRegularExpression(pattern).globalMatch(
               test::qt(shell.output("idemsim " + command + " --help"))))
        found << match.captured(1);
      return found;
    };
    const QStringList commands = matches("", "\n  ([a-z]+) ");
    QVERIFY(commands.contains("run"));
    for (const QString& command : commands + QStringList{""}) {
      QVERIFY2(command.isEmpty() || page.contains("fBidemsim " + command + "fR"),
               qPrintable(command));
      for (const QString& option : matches(command, "\n  (--[a-z-]+)"))
        QVERIFY2(page.contains(option), qPrintable(option));
    }
  }
};

IDEMSIM_SUITE(OutputsTest)
}  // namespace idemsim
#include "outputs_test.moc"

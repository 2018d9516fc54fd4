#include <nlohmann/json.hpp>

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <csignal>

#include "simulation/files/staged_file.h"
#include "simulation/scenario/files.h"
#include "tests/support/suite.h"
#include "ui/common/words.h"

namespace idemsim::test {

class SweepCommandTest : public QObject {
  Q_OBJECT

  // The program, in a folder of its own with a scenario "s.toml".
  struct Shell {
    Shell() {
      write("s.toml",
            "format = 1\n[traffic]\nintents = 50\n[network]\nresponse_loss = 0.2\n"
            "[sweep]\nvary = 'client.tries=1,3'\n[expect]\noutcomes.duplicated.max = 1\n");
      program.setWorkingDirectory(folder.path());
    }
    std::filesystem::path path(const QString& name) const { return pathOf(folder.filePath(name)); }
    void write(const QString& name, const std::string& text) const {
      writeFileAtomically(path(name), text);
    }
    void start(const QString& arguments) {
      program.start(IDEMSIM_PROGRAM, QProcess::splitCommand(arguments + " --language en"));
    }
    int run(const QString& arguments) {
      start(arguments);
      program.waitForFinished(-1);
      out = program.readAllStandardOutput().toStdString();
      errors = program.readAllStandardError().toStdString();
      return program.exitCode();
    }

    QTemporaryDir folder;
    QProcess program;
    std::string out;
    std::string errors;
  };

 private Q_SLOTS:
  void withNoVaryItRunsTheSavedSweep() {
    Shell shell;
    QCOMPARE(shell.run("sweep s.toml"), 0);
    VERIFY_CONTAINS(shell.out, "client.tries meets the goals at 1.");
    VERIFY_CONTAINS(shell.out, "none seen (at most");
  }

  void jsonHasACellForEachPairOfValues() {
    Shell shell;
    QCOMPARE(shell.run("sweep s.toml --vary unique_index.enabled=false,true --vary "
                       "client.timeout=1s..3s:3 --runs 2 --jobs 2 --json"),
             0);
    const nlohmann::json cells = nlohmann::json::parse(shell.out).at("cells");
    QCOMPARE(cells.size(), 6U);
    QVERIFY(cells.at(2).at("set").at("client.timeout") == "3s");
    QVERIFY(cells.at(2).at("meets") == false && cells.at(3).at("meets") == true);
    QVERIFY(cells.at(3).at("metrics").at("shares.duplicated").at("high") > 0);
  }

  void itWritesTablesAndPictures() {
    Shell shell;
    QCOMPARE(shell.run("sweep s.toml --out a.csv --out a.svg --out a.html"), 0);
    VERIFY_CONTAINS(readTextFile(shell.path("a.csv")), "run_id,cell,key_1,value_1");
    VERIFY_CONTAINS(readTextFile(shell.path("a.svg")), "Harm when too high");
    VERIFY_CONTAINS(readTextFile(shell.path("a.html")), "meets the goals at 1.");
  }

  void eachFailureHasItsExitCode() {
    Shell shell;
    QCOMPARE(shell.run("sweep s.toml --vary lock.ttl=1s..9s:100 --vary client.timeout=1s..9s:100"),
             2);
    VERIFY_CONTAINS(shell.errors, "at most 2,500 cells");
    QCOMPARE(shell.run("sweep s.toml --runs 0"), 2);
    QCOMPARE(shell.run("sweep s.toml --vary limits.in_flight=1000,1"), 3);
    VERIFY_CONTAINS(shell.errors, "limits.in_flight=1,");
    QCOMPARE(shell.run("sweep s.toml --out s.toml/a.csv"), 4);
    shell.write("s.toml", "format = 1\n[sweep]\nvary = 'lock.ttl=5'\n");
    QCOMPARE(shell.run("sweep s.toml"), 2);
    VERIFY_CONTAINS(shell.errors, "s.toml:3: sweep.vary: lock.ttl: 5 needs a unit");
  }

  void ctrlCLeavesTheOldFile() {
    Shell shell;
    shell.write("a.csv", "old");
    shell.program.setReadChannel(QProcess::StandardError);
    shell.start("sweep s.toml --set traffic.intents=20000 --runs 10000 --jobs 1 --out a.csv");
    QVERIFY(shell.program.waitForReadyRead(120'000));  // Its first report of progress.
    ::kill(static_cast<pid_t>(shell.program.processId()), SIGINT);
    QVERIFY(shell.program.waitForFinished());
    QCOMPARE(shell.program.exitCode(), 130);
    COMPARE_TEXT(readTextFile(shell.path("a.csv")), "old");
    QCOMPARE(QDir(shell.folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
  }

  void whatFitPrintsCanBePasted() {
    Shell shell;
    shell.write("l.csv", "took\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n");
    QCOMPARE(shell.run("fit l.csv"), 2);
    QCOMPARE(shell.run("fit l.csv --column took --unit s"), 0);
    VERIFY_CONTAINS(shell.out, R"({ dist = "percentiles", p50 = "5s", p90 = "9s", tail = )");
    shell.write("s.toml", "format = 1\n[service]\nwork = " + shell.out);
    QCOMPARE(shell.run("run s.toml"), 0);
  }
};

IDEMSIM_SUITE(SweepCommandTest)

}  // namespace idemsim::test

#include "sweep_command_test.moc"

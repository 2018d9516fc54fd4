#include <QProcess>
#include <csignal>

#include "simulation/kernel/platform.h"
#include "simulation/scenario/settings.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"
#include "ui/history/recovery.h"
#include "ui/window/event_loop.h"

namespace idemsim::test {

class InterruptionTest : public QObject {
  Q_OBJECT

  static LoopEnd terminate(Recovery& recovery) {
    catchSignals();
    std::ignore = std::raise(SIGTERM);
    return runEventLoop(recovery);
  }
  static QStringList copies() { return unsavedFolder().entryList(QDir::Files); }

 private Q_SLOTS:
  void init() {
    QVERIFY(unsavedFolder().absolutePath().startsWith(QDir::tempPath()) &&
            unsavedFolder().removeRecursively());
  }

  void eachSignalEndsTheProgramInGoodOrder() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
      init();
      QProcess program;
      program.start("env", {"--default-signal", IDEMSIM_PROGRAM, "--set", "seed=9"});
      QTRY_VERIFY_WITH_TIMEOUT(!unsavedFolder().entryList({"*.json"}).isEmpty(), 60'000);
      kill(static_cast<pid_t>(program.processId()), signal);
      QVERIFY(program.waitForFinished());
      QCOMPARE(program.exitStatus(), QProcess::NormalExit);
      QCOMPARE(program.exitCode(), 130);
      QCOMPARE(copies().size(), 1);
      QVERIFY(OrphanedCopy::newest().has_value());
    }
  }

  void anOpenQuestionAndAnExportAreGivenUpButNotTheLastEdit() {
    const ScratchFolder folder;
    {
      DrivenWindow app;
      Recovery recovery(app.workspace());
      app.states().exporter.start(exportableRuns({scenarioFrom("traffic.intents = 1000000000")},
                                                 standardCatalogue(), Events::left_out),
                                  ExportFormat::csv, qt((folder / "a.csv").string()));
      QTRY_VERIFY(!folder.listing().empty());
      QVERIFY(!app.window().close() && !app.message().isEmpty());
      // The second comes too soon after the first to be copied at once.
      app.workspace().set("seed", "8");
      app.workspace().set("seed", "9");
      QCOMPARE(terminate(recovery), LoopEnd::interrupted);
    }
    COMPARE_TEXT(folder.listing(), "");

    // Twice, since an interruption must not be blamed on the work that was restored.
    for (int launch = 0; launch < 2; ++launch) {
      DrivenWindow app;
      Recovery recovery(app.workspace());
      recovery.offer(&app.window());
      QVERIFY(app.message().endsWith("Restore them?"));
      app.answer("Restore");
      QCOMPARE(app.workspace().scenario()[settings::kSeed], 9);
      terminate(recovery);
    }
  }

  void withNothingUnsavedNothingIsLeft() {
    {
      DrivenWindow app;
      Recovery recovery(app.workspace());
      QCOMPARE(terminate(recovery), LoopEnd::interrupted);
    }
    QCOMPARE(copies(), QStringList());
  }
};

IDEMSIM_SUITE(InterruptionTest)
}  // namespace idemsim::test

#include "interruption_test.moc"

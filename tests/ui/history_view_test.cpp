#include "ui/history/history_view.h"

#include <sqlite3.h>

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QTreeView>

#include "simulation/files/staged_file.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"
#include "ui/common/data_folder.h"
#include "ui/common/words.h"
#include "ui/experiments/tune_state.h"
#include "ui/history/history_store.h"
#include "ui/history/recovery.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

class HistoryViewTest : public QObject {
  Q_OBJECT

  struct Window {
    Window() {
      workspace.open(Document::untitled(
          test::scenarioFrom("title = 'Retry'\nfault = [{ kind = 'drop', point = 'response' }]")));
      view.resize(1200, 600);
      view.show();
    }

    void press(const char* name) const {
      QTest::mouseClick(view.findChild<QPushButton*>(name), Qt::LeftButton);
    }
    void keepAs(const QString& name) {
      QTRY_VERIFY(!workspace.isStale());
      press("keepRun");
      QCoreApplication::processEvents();
      auto* editor =
          list->findChildren<QLineEdit*>().value(list->findChildren<QLineEdit*>().size() - 1);
      QVERIFY(editor != nullptr && editor->isVisible());
      QTest::keyClicks(editor, name);
      QTest::keyClick(editor, Qt::Key_Return);
      const History history(pathOf(HistoryStore::path()));
      QTRY_COMPARE(test::qt(history.entry(history.search().at(0))->name), name);
    }
    QStringList texts(int column) const {
      QStringList all;
      for (int row = 0; row < list->model()->rowCount(); ++row)
        all << list->model()->index(row, column).data().toString();
      return all;
    }

    Workspace workspace{standardCatalogue()};
    TuneState sweep{workspace};
    HistoryStore store{workspace, sweep};
    HistoryView view{workspace, store, sweep.job()};
    QTreeView* list = view.findChild<QTreeView*>("keptEntries");
  };

  static bool answer(const QWidget& window, QMessageBox::ButtonRole role) {
    for (QMessageBox* box : window.findChildren<QMessageBox*>()) {
      for (QAbstractButton* button : box->buttons()) {
        if (!box->isVisible() || box->buttonRole(button) != role) continue;
        QTest::mouseClick(button, Qt::LeftButton);
        return true;
      }
    }
    return false;
  }

  // What a killed window leaves: its copy of the work, with nobody holding the lock.
  static void crashWhile(const std::function<void(Workspace&, Recovery&)>& work) {
    Workspace workspace(standardCatalogue());
    Recovery recovery(workspace);
    work(workspace, recovery);
    const QDir unsaved = unsavedFolder();
    for (const QString& name : unsaved.entryList({"*.json"}))
      QFile::copy(unsaved.filePath(name), unsaved.filePath("crashed.json"));
  }

  static bool offers(Recovery& recovery, QMessageBox::ButtonRole role) {
    QWidget window;
    recovery.offer(&window);
    return answer(window, role);
  }

 private Q_SLOTS:
  void init() {
    QVERIFY(dataFolder().absolutePath().startsWith(QDir::tempPath()) &&
            dataFolder().removeRecursively());
  }

  void keepsNamesSearchesComparesReopensAndDeletes() {
    Window window;
    window.keepAs("Plain");
    window.workspace.set("unique_index.enabled", "true");
    window.keepAs("<b>Indexed");
    QTRY_COMPARE(window.texts(0), (QStringList{"<b>Indexed", "Plain"}));
    QCOMPARE(window.texts(1), (QStringList{"Correct: 1 of 1", "Duplicated: 1 of 1"}));

    QTest::keyClick(window.list, Qt::Key_A, Qt::ControlModifier);
    QCOMPARE(window.view.findChild<QPlainTextEdit*>("keptText")->toPlainText(),
             "Unique index off → on");
    const QAbstractItemModel* figures = window.view.findChild<QTableView*>("keptFigures")->model();
    QCOMPARE(figures->match(figures->index(0, 0), Qt::DisplayRole, "Duplicated")
                 .at(0)
                 .siblingAtColumn(3)
                 .data(),
             "−1");
    window.press("compareKept");
    QTRY_VERIFY(window.workspace.pinned().record != nullptr);
    QVERIFY(window.workspace.pinned().record->metrics.worstOutcome() == Outcome::duplicated);

    auto* search = window.view.findChild<QLineEdit*>("historySearch");
    QTest::keyClicks(search, "plain");
    QCOMPARE(window.texts(0), QStringList{"Plain"});
    window.press("openKept");
    QVERIFY(!window.workspace.scenario().isOn("unique_index"));
    window.press("deleteKept");
    QVERIFY(answer(window.view, QMessageBox::DestructiveRole));
    search->clear();
    QCOMPARE(window.texts(0), QStringList{"<b>Indexed"});
  }

  void keepsASweepAndReopensItInTune() {
    Window window;
    window.workspace.set("sweep.vary", "client.tries=1,2");
    window.sweep.run();
    QTRY_VERIFY(window.sweep.result() != nullptr);
    window.view.keep(EntryKind::sweep);
    // With a second try, the lost response doubles the one order in every run.
    const History history(pathOf(HistoryStore::path()));
    const std::vector<KeptMetric> kept = history.metrics(history.search("sweep").at(0));
    QVERIFY(std::ranges::any_of(kept, [](const KeptMetric& metric) {
      return metric.cell == "client.tries=2" && metric.path == "outcomes.duplicated" &&
             metric.value == 1;
    }));
    const QSignalSpy requests(&window.workspace, &Workspace::viewRequested);
    window.press("openKept");
    QCOMPARE(requests.value(0).value(0), "tune");
  }

  void aRunIsKeptOnlyIfItIsThePresentScenarios() {
    test::DrivenWindow app;
    app.add("marker");
    app.press(Qt::Key_K, Qt::ControlModifier);
    VERIFY_CONTAINS(app.message().toStdString(), "needs a broker");
    app.answer("OK");
    app.press(Qt::Key_Z, Qt::ControlModifier);
    app.window().showView("learn");
    app.press(Qt::Key_K, Qt::ControlModifier);
    VERIFY_CONTAINS(app.message().toStdString(), "Nothing was kept.");
    app.answer("OK");
    QVERIFY(History(pathOf(HistoryStore::path())).search().empty());
    app.window().showView("explore");
    app.press(Qt::Key_K, Qt::ControlModifier);
    QCOMPARE(app.find<QAbstractItemView>("keptEntries").model()->rowCount(), 1);
  }

  void aSweepKeepsTheNameAndCommentsOfItsOwnFile() {
    const test::ScratchFolder folder;
    Window window;
    const auto open = [&](const char* name, const char* text) {
      std::ofstream(folder / name) << text;
      window.workspace.open(
          Document::read(test::qt((folder / name).string()), standardCatalogue()));
    };
    open("swept.toml", "format = 1 # swept\nsweep.vary = 'client.tries=1,2'\n");
    window.sweep.run();
    QTRY_VERIFY(window.sweep.result() != nullptr);
    open("other.toml", "format = 1 # other\nseed = 5\n");
    window.press("keepSweep");
    QCOMPARE(window.texts(0), QStringList{"swept.toml"});
    QVERIFY(window.view.findChild<QPlainTextEdit*>("keptText")->toPlainText().contains("# swept"));
  }

  void anotherWindowSeesWhatIsKept() {
    Window one;
    const Window other;
    one.keepAs("Shared");
    QTRY_COMPARE(other.texts(0), QStringList{"Shared"});
  }

  void ofTenThousandEntriesOnlyThoseInSightAreRead() {
    const std::filesystem::path path = pathOf(HistoryStore::path());
    const History made(path);
    // Whatever reads the oldest entry finds the file damaged.
    SqliteConnection(path, SQLITE_OPEN_READWRITE).execute(R"(
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
      INSERT INTO entries (kind, name, version, seed, scenario)
      SELECT 'run', 'Run ' || i, '1', iif(i = 1, 'no number', i), 'format = 1' FROM n;
      INSERT INTO metrics SELECT id, '', 'outcomes.lost', id, NULL, NULL FROM entries)");
    const Window window;
    window.list->selectAll();
    QTest::qWait(1);
    const QAbstractItemModel& rows = *window.list->model();
    QCOMPARE(rows.rowCount(), 10'000);
    QCOMPARE(rows.index(1, 1).data(), "Lost: 9,999 of 9,999");
    QVERIFY(window.view.findChild<QLabel*>("historyStatus")->text().startsWith("Kept in"));
    QVERIFY(rows.index(9'999, 0).data().toString().contains("damaged"));
    window.view.findChild<QLineEdit*>("historySearch")->setText("run 777");
    QCOMPARE(window.list->selectionModel()->selectedRows().size(), 19);
  }

  void aShareThatIsNotWholeDoesNotShowAsWhole() {
    History(pathOf(HistoryStore::path())).keep({}, {{"", "shares.correct", 49'994 / 50'000.0}});
    const Window window;
    window.list->selectAll();
    const QAbstractItemModel* figures = window.view.findChild<QTableView*>("keptFigures")->model();
    QVERIFY(figures->index(0, 1).data().toString().startsWith("99.9"));
  }

  void aDamagedFileIsNamedAndLeftUntouched() {
    QVERIFY(dataFolder().mkpath("."));
    writeFileAtomically(pathOf(HistoryStore::path()), "Whatever this was, it is no database now.");
    const Window window;
    QVERIFY(window.view.findChild<QLabel*>("historyStatus")
                ->text()
                .startsWith(HistoryStore::path() + ": This history file is damaged"));
    QTRY_VERIFY(!window.workspace.isStale());
    window.press("keepRun");
    QVERIFY(window.view.findChild<QMessageBox*>() != nullptr);
    COMPARE_TEXT(test::bytesIn(pathOf(HistoryStore::path())),
                 "Whatever this was, it is no database now.");
  }

  void unsavedWorkComesBackAfterACrash() {
    const test::ScratchFolder folder;
    const QString path = test::qt((folder / "a.toml").string());
    writeFileAtomically(folder / "a.toml", "format = 1 # mine\n");
    crashWhile([&](Workspace& workspace, Recovery& /*recovery*/) {
      workspace.open(Document::read(path, standardCatalogue()));
      workspace.set("seed", "9");
      workspace.openExample(test::scenarioFrom("[lock]"));
      const QString copy = unsavedFolder().entryInfoList({"*.json"}).at(0).filePath();
      QTRY_VERIFY(test::qt(test::bytesIn(pathOf(copy))).contains("shelved"));
    });
    Workspace workspace(standardCatalogue());
    Recovery recovery(workspace);
    QVERIFY(offers(recovery, QMessageBox::RejectRole));
    QVERIFY(offers(recovery, QMessageBox::AcceptRole));
    workspace.leaveExample();
    QVERIFY(workspace.hasUnsavedWork() && workspace.document().path == path);
    COMPARE_TEXT(workspace.document().text(standardCatalogue()), "format = 1 # mine\nseed = 9\n");

    // The work of a window that is still open is not on offer.
    Workspace second(standardCatalogue());
    Recovery secondRecovery(second);
    QVERIFY(!offers(secondRecovery, QMessageBox::AcceptRole));
    workspace.save(path);
    QVERIFY(QDir(dataFolder().filePath("unsaved")).isEmpty());
  }

  void workThatCrashesOnOpeningCanBeSavedAsText() {
    const test::ScratchFolder folder;
    crashWhile([&](Workspace& workspace, Recovery& /*recovery*/) {
      std::ofstream(folder / "a.toml") << "format = 1 # mine\n";
      workspace.open(Document::read(test::qt((folder / "a.toml").string()), standardCatalogue()));
      workspace.set("seed", "9");
    });
    crashWhile([](Workspace& /*workspace*/, Recovery& recovery) {
      QVERIFY(offers(recovery, QMessageBox::AcceptRole));
    });
    test::DrivenWindow app;
    Recovery recovery(app.workspace());
    recovery.offer(&app.window());
    QVERIFY(app.message().startsWith("idemsim ended again"));
    app.answer("Save the text…");
    QCOMPARE(unsavedFolder().entryList({"*.json"}).size(), 1);
    app.choosePath(folder / "back.toml");
    COMPARE_TEXT(test::bytesIn(folder / "back.toml"), "format = 1 # mine\nseed = 9\n");
    QVERIFY(!app.workspace().hasUnsavedWork() && unsavedFolder().entryList({"*.json"}).isEmpty());
  }

  void workThatThisVersionCannotReadStillGivesItsText() {
    const test::ScratchFolder folder;
    QVERIFY(unsavedFolder().mkpath("."));
    std::ofstream(pathOf(unsavedFolder().filePath("left.json"))) << R"({"scenario": "format = 9"})";
    test::DrivenWindow app;
    Recovery recovery(app.workspace());
    recovery.offer(&app.window());
    app.answer("Restore");
    QVERIFY(app.message().startsWith("The changes were not restored."));
    app.answer("OK");
    QTRY_VERIFY(app.window().findChild<QMessageBox*>() == nullptr);
    recovery.offer(&app.window());
    app.answer("Save the text…");
    app.choosePath(folder / "back.toml");
    COMPARE_TEXT(test::bytesIn(folder / "back.toml"), "format = 9");
  }

  void discardedWorkIsNotOfferedAgain() {
    crashWhile([](Workspace& workspace, Recovery& /*recovery*/) { workspace.set("seed", "9"); });
    Workspace workspace(standardCatalogue());
    Recovery recovery(workspace);
    QVERIFY(offers(recovery, QMessageBox::DestructiveRole));
    QVERIFY(!offers(recovery, QMessageBox::AcceptRole) && !workspace.hasUnsavedWork());
  }
};

IDEMSIM_SUITE(HistoryViewTest)
}  // namespace idemsim

#include "history_view_test.moc"

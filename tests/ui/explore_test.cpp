#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QCompleter>
#include <QDropEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QTreeWidget>

#include "simulation/scenario/files.h"
#include "simulation/scenario/settings.h"
#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"
#include "ui/charts/bar_chart.h"
#include "ui/explore/explore_view.h"
#include "ui/settings/setting_field.h"

namespace idemsim {
namespace {

const char* const kManyIntents = "resources/scenarios/6-together/2-no-defence-at-scale.toml";

void chooseInFileDialog(test::DrivenWindow& app, const QString& path) {
  auto* dialog = app.window().findChild<QFileDialog*>();
  QVERIFY(dialog != nullptr);
  auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
  name->setText(path);
  QTest::keyClick(name, Qt::Key_Return);
  QTRY_VERIFY(app.window().findChild<QFileDialog*>() == nullptr);
  app.settle();
}

void answerPrompt(test::DrivenWindow& app, QMessageBox::StandardButton answer) {
  const auto* box = app.window().findChild<QMessageBox*>();
  QVERIFY(box != nullptr);
  QTest::mouseClick(box->button(answer), Qt::LeftButton);
  QTRY_VERIFY(app.window().findChild<QMessageBox*>() == nullptr);
  app.settle();
}

}  // namespace

class ExploreTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void opensOnAPresetThatHasRun() {
    test::DrivenWindow app;
    QCOMPARE(app.text("outcome"), "Duplicated");
    // That is 1366 by 768 at 150%.
    const QSize least = app.window().minimumSizeHint();
    QVERIFY2(least.width() <= 910 && least.height() <= 512, qPrintable(QDebug::toString(least)));
  }

  void everyPresetMeetsItsGoals() {
    QVERIFY(presetPaths().size() >= 12);
    for (const QString& path : presetPaths()) {
      const Scenario scenario = Document::read(path, standardCatalogue()).scenario;
      QVERIFY(!scenario.goals.empty());
      COMPARE_TEXT(test::shortcomings(scenario), "");
    }
  }

  void editSaveReopenAndExport() {
    const QTemporaryDir folder;
    test::DrivenWindow app;
    app.type("lock.ttl", "5 s");
    app.settle();
    // The retry now finds the lock held, and the caller never hears of the one order.
    QCOMPARE(app.text("outcome"), "Unconfirmed");
    QVERIFY(app.window().isWindowModified());

    app.press(Qt::Key_S, Qt::ControlModifier);
    chooseInFileDialog(app, folder.filePath("mine.toml"));
    VERIFY_CONTAINS(readTextFile(pathOf(folder.filePath("mine.toml"))), "ttl = \"5s\"");
    QVERIFY(!app.window().isWindowModified());

    app.window().findChild<QAction*>("preset:2-unique-index")->trigger();
    app.settle();
    QCOMPARE(app.text("outcome"), "Correct");
    app.press(Qt::Key_O, Qt::ControlModifier);
    chooseInFileDialog(app, folder.filePath("mine.toml"));
    QCOMPARE(app.text("outcome"), "Unconfirmed");

    for (const ExploreTab tab : enumeratorsThrough<ExploreTab::layers>()) {
      app.turnTo(tab);
      savePicture(
          std::get<Exportable>(app.find<ExploreView>("explore_split").exportOffer()).picture(),
          pathOf(folder.filePath("view.png")));
      const QImage image(folder.filePath("view.png"));
      QVERIFY(image.width() > 1000 && !image.allGray());
    }
  }

  void badInputIsShownBesideItsFieldAndKept() {
    test::DrivenWindow app;
    const Scenario before = app.workspace().scenario();
    app.type("lock.ttl", "5");
    QVERIFY(app.text("lock.ttl:problem").contains("needs a unit"));
    QVERIFY(app.workspace().scenario() == before);
    app.add("unique_index");
    app.deselect();
    QCOMPARE(app.text("lock.ttl"), "5");

    app.add("marker");
    QVERIFY(app.text("marker:problem").contains("needs a broker"));
    QVERIFY(app.text("status").contains("old"));
    app.press(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(!app.workspace().isStale());
  }

  void aBadFileLeavesTheWorkAlone() {
    QTemporaryFile file;
    QVERIFY(file.open());
    file.write("format = 1\n[lock]\ntll = '5s'\n");
    file.close();
    test::DrivenWindow app;
    app.add("token");
    app.window().files().open(file.fileName());
    const QString message = app.window().findChild<QMessageBox*>()->text();
    QVERIFY2(message.contains(":3:") && message.contains("Did you mean \"ttl\""),
             qPrintable(message));
    QVERIFY(app.workspace().scenario().isOn("token"));
  }

  void asksBeforeUnsavedWorkIsLost() {
    test::DrivenWindow app;
    app.add("token");
    app.workspace().openExample({});
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(
        qString(test::sourcePath("tests/cases/core/marker-crash.toml").string()))});
    for (const auto answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
      QDragEnterEvent enter({600, 20}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
      QDropEvent drop({600, 20}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
      QApplication::sendEvent(&app.window(), &enter);
      QApplication::sendEvent(&app.window(), &drop);
      answerPrompt(app, answer);
      QCOMPARE(app.workspace().scenario().isOn("token"), answer == QMessageBox::Cancel);
    }
    QCOMPARE(app.text("outcome"), "Lost");
  }

  void theFormHasEverySetting() {
    test::DrivenWindow app;
    const Scenario plain;
    for (const Section& section : standardCatalogue().sections()) {
      for (const SettingSpec* setting : section.settings) {
        if (section.list) continue;
        SettingField field(standardCatalogue(), std::string(setting->key), {});
        field.showScenario(plain);
        const auto* editor = field.findChild<QWidget*>(qString(setting->key));
        QVERIFY(editor != nullptr && !editor->accessibleName().isEmpty() &&
                !editor->accessibleDescription().isEmpty());
      }
    }
    app.click("fault:add");
    QCOMPARE(app.text("fault.1:summary"), "Drop the response");
    app.click("fault.1:remove");
    QVERIFY(app.workspace().scenario().faults().empty());
  }

  void aNewKindDropsWhatItIgnores() {
    test::DrivenWindow app;
    app.workspace().open(Document::untitled(
        test::scenarioFrom("fault = [{ kind = 'delay', point = 'response', for = '2s' }]\n"
                           "incident = [{ kind = 'cache_failover', at = '1s', lose_last = '1s' },\n"
                           "            { kind = 'cache_down', at = '1s', for = '3s' }]")));
    app.workspace().set("fault.1.kind", "drop");
    app.workspace().set("incident.1.kind", "cache_wipe");
    app.workspace().set("incident.2.kind", "network_down");
    QVERIFY(app.workspace().scenario() ==
            test::scenarioFrom("fault = [{ kind = 'drop', point = 'response' }]\n"
                               "incident = [{ kind = 'cache_wipe', at = '1s' },\n"
                               "            { kind = 'network_down', at = '1s', for = '3s' }]"));
  }

  void aValueThatItsKindIgnoresIsNotHidden() {
    test::DrivenWindow app;
    app.workspace().open(Document::untitled(
        test::scenarioFrom("incident = [{ kind = 'cache_wipe', at = '1s', for = '3s' }]")));
    app.settle();
    app.click("incident.1:fold");
    QCOMPARE(app.text("incident.1.for"), "3s");
  }

  void theSliderIsLogarithmicAndTheWheelPassesIt() {
    test::DrivenWindow app;
    auto& slider = app.find<QSlider>("lock.ttl:slider");
    QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&slider, &wheel);
    QCOMPARE(app.text("lock.ttl"), "1s");
    QTest::keyClick(&slider, Qt::Key_Right);
    QCOMPARE(app.text("lock.ttl"), "2s");
    QTest::keyClick(&slider, Qt::Key_End);
    QCOMPARE(app.text("lock.ttl"), "7d");
  }

  void theTableSortsFiltersAndOpens() {
    test::DrivenWindow app(kManyIntents);
    app.turnTo(ExploreTab::intents);
    auto& table = app.find<QTableView>("intents");
    QCOMPARE(table.model()->rowCount(), 10'000);
    QTest::keyClicks(&app.find<QComboBox>("outcome_filter"), "Dup");
    QCOMPARE(table.model()->rowCount(), app.count(Outcome::duplicated));
    const QAbstractItemModelTester tester(table.model());
    table.sortByColumn(0, Qt::DescendingOrder);
    const auto numberAt = [&](int line) { return table.model()->index(line, 0).data().toUInt(); };
    QVERIFY(numberAt(0) > numberAt(1));
    const QPoint second = table.visualRect(table.model()->index(1, 0)).center();
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, second);
    QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, second);
    app.settle();
    QCOMPARE(indexOf(app.playback().episode()->summary.id), numberAt(1));
    QCOMPARE(app.text("outcome"), "Duplicated");
  }

  void anyBarOpensAnExample() {
    test::DrivenWindow app(kManyIntents);
    app.turnTo(ExploreTab::outcomes);
    auto& outcomes = app.find<BarChart>("outcomes");
    // Only what occurred, and the harm first.
    const std::vector<Bar>& bars = outcomes.bars().bars;
    QCOMPARE(bars.front().label, "Duplicated");
    QVERIFY(std::ranges::count(bars, 0, &Bar::count) == 0);
    QTest::mouseClick(&outcomes, Qt::LeftButton, {}, outcomes.centreOf(bars.size() - 1));
    app.settle();
    QCOMPARE(app.text("outcome"), "Correct");
  }

  void aLayerIsJudgedByItsRemoval() {
    test::DrivenWindow app("tests/cases/core/marker-crash.toml");
    app.turnTo(ExploreTab::layers);
    QTRY_VERIFY(app.window().findChild<QWidget*>("removals")->isVisible());
    QTest::qWait(1);
    QVERIFY(app.find("layers").accessibleDescription().contains(
        "Marker: wrongly stopped (left by a crash) 1"));
    auto& removals = app.find<BarChart>("removals");
    QCOMPARE(removals.bars().bars[1].label, "Without the marker: no harm");
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
      QTest::keyClick(&removals, key);
    app.settle();
    QCOMPARE(app.text("outcome"), "Correct");
    app.click("leave_example");
    QCOMPARE(app.text("outcome"), "Lost");
  }

  void pinChangeAndCompare() {
    test::DrivenWindow app;
    app.click("pin");
    app.type("lock.ttl", "5s");
    app.settle();
    QCOMPARE(app.text("changes"), "Lock: TTL 1s → 5s");
    QVERIFY(app.text("parting").contains("1.011 s, Lock (user 1, item 1) expires"));
    QCOMPARE(app.text("duplicated:before") + app.text("duplicated:after"), "10");
    QCOMPARE(app.find<TimelineView>("compared").scene().episodes.size(), 2U);
  }

  void aLongRunCanBeCancelledAndOldResultsSaySo() {
    test::DrivenWindow app;
    app.click("traffic:fold");
    app.type("traffic.intents", "1000000000");
    QTRY_VERIFY(app.window().findChild<QWidget*>("status")->isVisible());
    QVERIFY(app.text("status").contains("old"));
    QTRY_VERIFY(
        std::ranges::any_of(app.window().findChildren<QWidget*>("cancel"), &QWidget::isVisible));
    app.click("cancel");
    QVERIFY(app.workspace().isStale());
    QCOMPARE(app.workspace().record()->metrics.intents, 1);
  }

  void aHarmedIntentAmongAMillionOpensByReplay() {
    test::DrivenWindow app;
    app.window().files().open(qString(test::sourcePath("tests/bench/pipeline.toml").string()));
    // Events are still handled while it runs.
    QTest::qWait(20);
    QVERIFY(app.workspace().runJob().isRunning());
    app.settle();
    const IntentId late = app.workspace().record()->nextHarmed(IntentId{900'000});
    QVERIFY(late > IntentId{900'000});
    app.workspace().openIntent(late);
    app.settle();
    QCOMPARE(app.playback().story().outcome,
             app.workspace().record()->rowOf(late)->summary.outcome);
  }

  void aReplayOfTheOldRunNeverStandsBesideTheNewResults() {
    test::DrivenWindow app(kManyIntents);
    app.workspace().set("traffic.intents", "300000");
    app.settle();
    for (const auto& [intents, chosen] : {std::pair{"200000", 199'000U}, {"10", 198'000U}}) {
      app.workspace().set("traffic.intents", intents);
      app.workspace().openIntent(IntentId{chosen});
      app.settle();
      const Episode& episode = *app.playback().episode();
      QVERIFY(!app.workspace().isStale());
      QCOMPARE(episode.legend->intents, intentCount(app.workspace().scenario()));
      QCOMPARE(indexOf(episode.summary.id) == chosen, episode.legend->intents > chosen);
    }
  }

  void aFailedReplayIsNamedAndLeavesTheRunAlone() {
    test::DrivenWindow app;
    app.workspace().selectIntent(IntentId{7});
    app.settle();
    QVERIFY(app.text("status").startsWith("Intent 7 cannot be shown"));
    app.workspace().selectIntent(IntentId{1});
    app.settle();
    QVERIFY(!app.window().findChild<QWidget*>("status")->isVisible());
  }

  void compareFollowsAnIntentThatWasChosenOnAnotherTab() {
    test::DrivenWindow app;
    app.click("pin");
    app.workspace().set("traffic.intents", "5");
    app.settle();
    app.workspace().openIntent(IntentId{4});
    app.settle();
    app.turnTo(ExploreTab::compare);
    QCOMPARE(app.text("parting"), "These are different intents: 1 before, and 4 after.");
  }

  void itOpensAtAMoment() {
    test::DrivenWindow app(kManyIntents);
    app.workspace().openMoment(IntentId{40}, 100_ms);
    app.settle();
    QCOMPARE(app.playback().episode()->summary.id, IntentId{40});
    // The axis counts from this intent's click, which is seconds into the run.
    QVERIFY2(app.text("moment").contains(QRegularExpression("^[0-9.]{1,4} ms .*“work”")),
             qPrintable(app.text("moment")));
    app.states().learn().goToStep("5.4");
    QCOMPARE(app.states().learn().chapter().number, 5);
    QCOMPARE(app.states().learn().part(), 3U);
    for (const char* wrong : {"5.0", "5.99", "99", "five", "5.4.3", ""})
      QVERIFY_THROWS_EXCEPTION(BadInput, app.states().learn().goToStep(wrong));
  }

  void theDataTabListsItsTablesAndColumns() {
    test::DrivenWindow app;
    app.turnTo(ExploreTab::data);
    auto& tree = app.find<QTreeWidget>("columns");
    QTRY_VERIFY(!tree.findItems("intents", Qt::MatchExactly).isEmpty());
    const QTreeWidgetItem* intents = tree.findItems("intents", Qt::MatchExactly).front();
    QCOMPARE(intents->child(0)->text(0) + " " + intents->child(0)->text(1), "run_id integer");
  }

  void tuneStartsNoLongSweepUnasked() {
    test::DrivenWindow app;
    for (const char* toml : {"traffic.intents = 100000\nlock = {}",
                             "lock = {}\ngoals.shares.lost = '1 in 10 million'"}) {
      app.workspace().open(Document::untitled(test::scenarioFrom(toml)));
      app.window().showView("tune");
      app.settle();
      QVERIFY(app.states().sweep.soFar() == nullptr &&
              app.text("sweepStatus").contains("press Run"));
    }
    auto& keys = app.find<QComboBox>("sweep.vary");
    keys.lineEdit()->selectAll();
    QTest::keyClicks(keys.lineEdit(), "response lo");
    QVERIFY2(keys.completer()->currentCompletion().startsWith("Network"),
             qPrintable(keys.completer()->currentCompletion()));
    QTest::keyClick(keys.completer()->popup(), Qt::Key_Down);
    QTest::keyClick(keys.completer()->popup(), Qt::Key_Return);
    QTRY_VERIFY(
        app.workspace().scenario()[settings::sweep::kVary].starts_with("network.response_loss="));
  }

  void lookChangesKeepTheState() {
    test::DrivenWindow app;
    app.add("token");
    app.timeline().setFocus();
    app.press(Qt::Key_Right);
    const EventIndex cursor = app.playback().cursor();
    app.press(Qt::Key_D, Qt::ControlModifier);
    QTRY_COMPARE(currentShade(), Shade::dark);
    app.press(Qt::Key_Equal, Qt::ControlModifier);
    QTRY_COMPARE(app.timeline().font().pixelSize(), kUsualTextPixels + 1);
    QCOMPARE(app.playback().cursor(), cursor);
    QVERIFY(app.workspace().scenario().isOn("token") && app.workspace().undoStack().canUndo());
  }
};

IDEMSIM_SUITE(ExploreTest)

}  // namespace idemsim

#include "explore_test.moc"

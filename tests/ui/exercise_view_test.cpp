#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTemporaryDir>

#include "tests/ui/learn_window.h"
#include "ui/player/timeline_view.h"

namespace idemsim::test {

class ExerciseViewTest : public LearnWindow {
  Q_OBJECT

 private Q_SLOTS:
  void init() { startAfresh(); }
  void cleanup() { closeWindow(); }

  void thePlaceAndTheDraftsOutliveTheWindow() {
    goTo("lock-ttl");
    type("lock.ttl", "9s");
    launch();
    QCOMPARE(find<QLineEdit>("lock.ttl").text(), "9s");
    QVERIFY(state().progress().isFinished(state().chapter()));
    trigger("reset_answer");
    QCOMPARE(find<QLineEdit>("lock.ttl").text(), "3s");
  }

  void aHandlerIsWrittenAndJudged() {
    goTo("mend-handler");
    QCOMPARE(wordsOf("verdict"), "4 of 6 passed.");
    click("hint");
    find<QPlainTextEdit>("script").setPlainText("function handle(req)\n  if then\n");
    QCOMPARE(wordsOf("verdict"), "Edited since it was checked");
    launch();
    QVERIFY(find<QPlainTextEdit>("script").toPlainText().contains("if then") &&
            wordsOf("hints").contains("Hint 1"));
    QVERIFY2(wordsOf("misses").contains("ine 2"), qPrintable(wordsOf("misses")));
    find<QPlainTextEdit>("script").setPlainText(
        "function handle(req)\n local k = req.user .. req.id\n charge{ key = k }\n write{ unique = "
        "k }\n return SUCCESS\nend");
    click("check");
    QCOMPARE(wordsOf("verdict"), "Passed");
  }

  void aFieldKeepsTheClickersKeys() {
    goTo("repair-consumer");
    trigger("present");
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    find<QLineEdit>("marker.ttl").setFocus();
    press(Qt::Key_Down);
    COMPARE_TEXT(state().chapter().id, "repair-consumer");
    find<QWidget>("hint").setFocus();
    press(Qt::Key_Down);
    COMPARE_TEXT(state().chapter().id, "09-layers");
  }

  void supportDesk() {
    goTo("support-desk");
    click("check");
    QCOMPARE(wordsOf("verdict"), "0 of 6 passed.");
    QVERIFY(exercise().playback().episode() == nullptr);
    for (int ticket = 1; ticket <= 6; ++ticket) {
      const Diagnosis& right = exercise().exercise().tickets[indexOf(ticket - 1)].stated;
      chooseData(QString("cause%1").arg(ticket), qString(right.cause));
      choose(QString("order%1").arg(ticket), right.orderExists == true || ticket == 3 ? 2 : 1);
    }
    click("check");
    QCOMPARE(exercise().playback().episode()->summary.id, IntentId{3});
    QCOMPARE(wordsOf("debrief"), "");
    choose("order3", 1);
    click("check");
    QCOMPARE(wordsOf("verdict"), "Passed");
  }

  void lockTtl() {
    goTo("lock-ttl");
    QVERIFY(window_->findChild<QWidget*>("client.tries") == nullptr);
    QVERIFY(wordsOf("misses").startsWith("The order comes out right"));
    QVERIFY(find<QLabel>("outcome").palette().color(QPalette::WindowText) != theme().good);
    click("hint");
    QVERIFY(wordsOf("hints").contains("Hint 1") && !wordsOf("hints").contains("Hint 2"));
    type("lock.ttl", "30s");
    QCOMPARE(wordsOf("verdict"), "1 of 2 passed.");
    QCOMPARE(wordsOf("outcome"), "Blocked");
    type("lock.ttl", "10s");
    QCOMPARE(wordsOf("verdict"), "Passed");
  }

  void repairTheConsumer() {
    goTo("repair-consumer");
    click("unique_index.enabled");
    QCOMPARE(wordsOf("outcome"), "Lost");
    chooseData("marker.mode", "two_state");
    QCOMPARE(wordsOf("verdict"), "Passed");
  }

  void breakIt() {
    goTo("break-it");
    click("add_fault");
    chooseData("fault.1.kind", "slow");
    QCOMPARE(wordsOf("verdict"), "Cannot be judged");
    chooseData("fault.1.point", "work");
    type("fault.1.for", "8s");
    QCOMPARE(wordsOf("verdict"), "Not passed");
    type("intent.1.clicks", "6s");
    QCOMPARE(wordsOf("verdict"), "Passed");
    click("remove");
    QCOMPARE(wordsOf("verdict"), "Not passed");
  }

  void aDesignIsReviewedHandedInAndMarked() {
    const QTemporaryDir folder;
    goTo("design-review");
    choosePath("save_answer", folder.filePath("first.toml"));
    chooseData("client.request_id", "per_intent");
    for (const char* part : {"token", "result_cache", "lock", "unique_index"})
      click(QString(part) + ".enabled");
    QCOMPARE(wordsOf("verdict"), "Passed");
    choosePath("save_answer", folder.filePath("second.toml"));
    choosePath("mark_folder", folder.path());
    auto& marks = find<QTableWidget>("marks");
    QTRY_COMPARE_WITH_TIMEOUT(marks.rowCount(), 2, 120'000);
    QCOMPARE(marks.item(0, 1)->text() + ", " + marks.item(1, 1)->text(), "Not passed, Passed");
    Q_EMIT marks.cellActivated(0, 0);
    QVERIFY(window_->workspace().scenario().isOn("token"));
  }

  void aNewKindOfFaultDropsItsLength() {
    goTo("break-it");
    click("add_fault");
    chooseData("fault.1.kind", "slow");
    type("fault.1.for", "2s");
    QVERIFY(qString(exercise().answerText()).contains("for = \"2s\""));
    chooseData("fault.1.kind", "drop");
    QVERIFY(!qString(exercise().answerText()).contains("for = \"2s\""));
  }

  void aCancelledJudgementLeavesNoEarlierVerdict() {
    goTo("design-review");
    QCOMPARE(dynamic_cast<TimelineView&>(find<QWidget>("timeline")).scene().episodes.size(), 1U);
    find<QAbstractButton>("token.enabled").click();
    exercise().job().cancel();
    QCOMPARE(wordsOf("verdict") + ": " + wordsOf("misses"),
             "Cannot be judged: The run was cancelled.");
    QVERIFY(exercise().playback().episode() == nullptr);
  }
};

IDEMSIM_SUITE(ExerciseViewTest)

}  // namespace idemsim::test

#include "exercise_view_test.moc"

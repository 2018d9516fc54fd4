#include <QAbstractItemView>
#include <QInputDialog>
#include <QTextBlock>
#include <QTextLayout>
#include <QToolButton>
#include <QTreeWidget>

#include "simulation/replay/replay.h"
#include "simulation/scenario/handler_code.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"
#include "ui/common/theme.h"
#include "ui/editor/code_edit.h"
#include "ui/map/map_picture.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim::test {

class CodeEditorTest : public QObject {
  Q_OBJECT

  static constexpr const char* kLockAndLook = "resources/scenarios/9-handlers/4-lock-and-look.toml";

  static CodeEdit& editorOf(DrivenWindow& app) { return app.find<CodeEdit>("code_edit"); }

  static void retype(DrivenWindow& app, const QString& from, const QString& to) {
    editorOf(app).setPlainText(editorOf(app).toPlainText().replace(from, to));
    QTRY_VERIFY(qt(app.workspace().scenario()[settings::service::kCode]).contains(to));
    app.settle();
  }

 private Q_SLOTS:
  void editAsCodeGivesWhatTheCodePaneShowed() {
    DrivenWindow app("resources/scenarios/3-locks/2-foreign-unlock.toml");
    const std::int64_t writes = app.workspace().record()->metrics.counts[Counter::writes].count;
    QString listed;
    const auto& pane = app.find<QTreeWidget>("code");
    for (int line = 0; line + 1 < pane.topLevelItemCount(); ++line)
      listed += pane.topLevelItem(line)->text(1) + '\n';
    app.click("edit_as_code");
    QTRY_VERIFY(hasCode(app.workspace().scenario()));
    app.settle();
    QCOMPARE(editorOf(app).toPlainText(), listed);
    QCOMPARE(app.workspace().record()->metrics.counts[Counter::writes].count, writes);
    app.workspace().undoStack().undo();
    QVERIFY(app.workspace().scenario().isOn("lock"));
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, editorOf(app));
  }

  void thePictureFollowsTheTyping() {
    DrivenWindow app(kLockAndLook);
    QCOMPARE(app.count(Outcome::duplicated), 1);
    // The lock that expired, and the work that was slow.
    QCOMPARE(editorOf(app).marks().at(LineNumber{3}).wash, theme().tint(theme().bad, 0.2));
    QCOMPARE(editorOf(app).marks().at(LineNumber{8}).wash, theme().tint(theme().caution, 0.2));
    QCOMPARE(editorOf(app).marks().at(LineNumber{9}).sign, "▶1");
    retype(app, "row =", "unique =");
    QCOMPARE(app.count(Outcome::correct), 1);
  }

  void mistakesAndLimitsAreAtTheirLines() {
    DrivenWindow app(kLockAndLook);
    QString present = "work()";
    for (const QString wrong : {"wrok()", "work(req.token .. 1)", "while true do end"}) {
      retype(app, std::exchange(present, wrong), wrong);
      QVERIFY2(app.text("code_mistakes").startsWith("Line 8: "),
               qPrintable(app.text("code_mistakes")));
      QCOMPARE(editorOf(app).marks().at(LineNumber{8}).sign, "✕");
    }
    retype(app, present, "work()");
    QVERIFY(!app.workspace().isStale());
  }

  void namesAreCompletedExplainedAndColoured() {
    DrivenWindow app(kLockAndLook);
    CodeEdit& edit = editorOf(app);
    edit.goToLine(LineNumber{1});
    QTest::keyClick(&edit, Qt::Key_Return);
    QTest::keyClicks(&edit, "sleep(param.l");
    QWidget* popup = QApplication::activePopupWidget();
    QVERIFY(popup != nullptr);
    QTest::keyClick(popup, Qt::Key_Return);
    const QTextBlock line = edit.textCursor().block();
    QCOMPARE(line.text(), "  sleep(param.lock_ttl");
    QVERIFY(app.text("code_help").startsWith("sleep(duration): "));
    QCOMPARE(line.layout()->formats().front().format.foreground().color(), theme().accent);
  }

  void anEmptiedFieldKeepsTheEditor() {
    DrivenWindow app(kLockAndLook);
    editorOf(app).setFocus();
    editorOf(app).clear();
    app.press(Qt::Key_A, Qt::ControlModifier);
    QVERIFY(hasCode(app.workspace().scenario()));
    app.click("code_remove");
    QVERIFY(!hasCode(app.workspace().scenario()));
  }

  void aParameterIsAddedAndSet() {
    DrivenWindow app(kLockAndLook);
    QMenu* menu = app.find<QToolButton>("code_params").menu();
    Q_EMIT menu->aboutToShow();
    menu->findChild<QAction*>("add_param")->trigger();
    auto* dialog = app.window().findChild<QInputDialog*>();
    dialog->setTextValue("tries = 3");
    dialog->accept();
    QVERIFY(app.workspace().scenario().params.back() == (Param{"tries", ValueType::count}));
    app.settle();
    app.type("param.lock_ttl", "10s");
    app.settle();
    QCOMPARE(app.count(Outcome::duplicated), 0);
  }

  void aScriptEditedOutsideIsReloadedAndSavedWithin() {
    const ScratchFolder folder;
    std::ofstream(folder / "a.toml") << "format = 1\nservice.file = 'a.lua'\n";
    std::ofstream(folder / "a.lua") << "function handle() write() return SUCCESS end";
    DrivenWindow app;
    app.window().files().open(qString((folder / "a.toml").string()));
    app.settle();
    std::ofstream(folder / "a.lua") << "function handle() write() write() return SUCCESS end";
    QTRY_COMPARE(app.count(Outcome::duplicated), 1);
    QVERIFY(!app.workspace().hasUnsavedWork());
    // With no pause between the typing and the key.
    editorOf(app).goToLine(LineNumber{1});
    QTest::keyClicks(&editorOf(app), " -- mine");
    app.press(Qt::Key_S, Qt::ControlModifier);
    VERIFY_CONTAINS(bytesIn(folder / "a.toml"), "write() write() return SUCCESS end -- mine");
  }

  void anyHandlerCanBeDrawn() {
    for (const char* body :
         {"return SUCCESS",
          "for i = 1, 30 do cache.set(i, { i }) end sleep('1s') write() return SUCCESS",
          "memory.incr('n') cache.atomically(function() cache.get('k') end) db.keys.set('k', me) "
          "db.insert('t', 1) db.delete('t', 1) write() work() return BUSY"}) {
      const Scenario scenario =
          scenarioFrom("service.nodes = 2\npayment = {}",
                       {std::string("service.code=function handle() ") + body + " end"});
      const auto episode =
          std::make_shared<const Episode>(replayIntent(scenario, standardCatalogue(), IntentId{1}));
      for (const Picture& picture :
           {episodePicture(episode),
            intentMapPicture(scenario, standardCatalogue(), *episode, episode->lastIndex())})
        QVERIFY2(picture.size.width() > 100 && picture.size.width() < 5000 &&
                     picture.size.height() < 3000,
                 body);
    }
  }
};

IDEMSIM_SUITE(CodeEditorTest)

}  // namespace idemsim::test

#include "code_editor_test.moc"

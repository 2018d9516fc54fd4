#include <QMenu>
#include <QTreeWidget>

#include "simulation/replay/replay.h"
#include "simulation/scenario/reader.h"
#include "tests/support/random_scenario.h"
#include "tests/support/suite.h"
#include "tests/ui/drawn_words.h"
#include "tests/ui/driven_window.h"
#include "ui/player/rows_canvas.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {
namespace {

using Shape = DrawList::Shape;
using test::allWordsOn;
using test::columnOf;
using test::firstClash;

void turnWheel(QAbstractScrollArea& canvas, QPointF at, int notches) {
  QWheelEvent wheel(at, at, {}, {0, 120 * notches}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                    false);
  QApplication::sendEvent(canvas.viewport(), &wheel);
}

}  // namespace

class TimelineTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void foldedTimeKeepsARaceAndADayInView() {
    const std::vector<Instant> moments{Instant(), Instant(2_ms), Instant(4_ms), Instant(24_h)};
    const TimeScale folded(moments, TimeMode::folded);
    QVERIFY(folded.place(Instant(2_ms)) > 0.1);
    QVERIFY(folded.isFoldedAfter(2) && !folded.isFoldedAfter(0));
    QCOMPARE(folded.timeAt(folded.place(Instant(3_ms))), Instant(3_ms));
    QCOMPARE(TimeScale(moments, TimeMode::linear).place(Instant(12_h)), 0.5);
  }

  void thePictureAloneSaysWhatWentWrong_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QStringList>("labels");
    const auto row = [](const char* name, const QStringList& labels) {
      QTest::newRow(name) << name << labels;
    };
    row("core/token-two-step-race", {"clicks again", "leaked: race", "2 orders"});
    row("core/lock-foreign-unlock",
        {"expires under Server 1", "Server 1 deletes another's key", "3 orders"});
    row("core/marker-crash", {"crashes", "orphaned by the crash", "delivery 2", "wrongly stopped",
                              "never reached", "nothing was written", "24 h left"});
    row("variants/commit-after-unlock", {"uncommitted", "leaked: not yet committed"});
    row("core/four-layers", {"Server 2 caught", "ack lost", "Consumer 2 caught"});
  }

  void thePictureAloneSaysWhatWentWrong() {
    const QFETCH(QString, name);
    const QFETCH(QStringList, labels);
    test::DrivenWindow app("tests/cases/" + name.toStdString() + ".toml");
    const QString words = allWordsOn(app.timeline().currentLayout().list);
    for (const QString& label : labels) QVERIFY2(words.contains(label), qPrintable(label));
  }

  void theAxisCountsFromTheFirstClickInFewDigits() {
    Scene scene;
    scene.add(std::make_shared<const Episode>(replayIntent(
        test::scenarioFrom("intent = [{ at = '1191.330187s' }]\nlock = {}\nservice.work = '20min'"),
        standardCatalogue(), IntentId{1})));
    const TimeScale scale(scene.moments, TimeMode::folded);
    const SceneLayout layout =
        layOutScene(scene, scale, {{1040, 420}, QApplication::font(), theme()});
    QStringList times;
    QSet<double> legendLines;
    for (const Shape& words : test::wordsOn(layout.list)) {
      if (words.box.bottom() <= layout.plot.top() && words.box.left() > layout.plot.left())
        times << words.text;
      if (words.box.top() >= layout.plot.bottom()) legendLines << words.box.top();
    }
    QCOMPARE(times.front(), "0 s");
    QVERIFY2(times.contains("20 min") && times.last().startsWith('+'),
             qPrintable(times.join(", ")));
    for (const QString& time : times) QVERIFY2(time.size() <= 9, qPrintable(time));
    QCOMPARE(legendLines.size(), 1);
  }

  void aLongerBarLooksLongerOrShowsItsFold() {
    int folded = 0;
    for (const Scenario& scenario : test::RandomScenarios(60)) {
      Scene scene;
      scene.add(std::make_shared<const Episode>(
          replayIntent(scenario, standardCatalogue(), IntentId{1})));
      const TimeScale scale(scene.moments, TimeMode::folded);
      SceneView view{{1040, 0}, QApplication::font(), theme()};
      view.size.setHeight(roomyHeight(scene, view));
      const SceneLayout layout = layOutScene(scene, scale, view);
      std::map<const SceneItem*, double> widths;
      for (const Shape& shape : layout.list.shapes) {
        if (shape.subject >= 0 &&
            (shape.kind == Shape::Kind::bar || shape.kind == Shape::Kind::hatched))
          widths[&scene.items[static_cast<std::size_t>(shape.subject)]] = shape.box.width();
      }
      for (const auto& [longer, width] : widths) {
        for (const auto& [shorter, other] : widths) {
          if ((longer->to - longer->from).millis() <=
                  1.1 * (shorter->to - shorter->from).millis() ||
              width >= other)
            continue;
          QVERIFY2(std::ranges::count(layout.foldedBars, longer) == 1,
                   qPrintable(longer->label + " / " + shorter->label));
          ++folded;
        }
      }
    }
    QVERIFY(folded > 0);
  }

  void aSlowChargeIsABarWithItsLength() {
    Scene scene;
    scene.add(std::make_shared<const Episode>(replayIntent(
        test::scenarioFrom("payment = { takes = '7s', latency = '0' }\nclient.timeout = '1min'"),
        standardCatalogue(), IntentId{1})));
    const auto bar = std::ranges::find(scene.items, "charge 7 s", &SceneItem::label);
    QVERIFY(bar != scene.items.end() && bar->form == SceneItem::Form::bar &&
            bar->to - bar->from == 7_s);
  }

  void redMeansHarm() {
    for (const Scenario& scenario : test::RandomScenarios(80)) {
      const auto episode =
          std::make_shared<const Episode>(replayIntent(scenario, standardCatalogue(), IntentId{1}));
      if (isHarm(episode->summary.outcome) || !episode->neighbours.empty()) continue;
      Scene scene;
      scene.add(episode);
      QCOMPARE(std::ranges::count(scene.items, &Theme::bad, &SceneItem::tone), 0);
    }
  }

  void noLabelIsCoveredOrClipped() {
    for (const Scenario& scenario : test::RandomScenarios(40)) {
      Scene scene;
      scene.add(std::make_shared<const Episode>(
          replayIntent(scenario, standardCatalogue(), IntentId{1})));
      for (const TimeMode mode : {TimeMode::folded, TimeMode::linear}) {
        for (const Viewport viewport : {Viewport{}, Viewport{7, 0.4}}) {
          const TimeScale scale(scene.moments, mode);
          const SceneView view{{1040, 420}, QApplication::font(), theme(), viewport};
          QCOMPARE(firstClash(layOutScene(scene, scale, view).list, view.size), QString());
        }
      }
    }
  }

  void noLabelCoversAComparisonsHeading() {
    std::shared_ptr<const Episode> before;
    for (const Scenario& scenario : test::RandomScenarios(40)) {
      const auto after =
          std::make_shared<const Episode>(replayIntent(scenario, standardCatalogue(), IntentId{1}));
      if (before != nullptr) {
        const Scene scene = comparisonScene(before, after);
        const TimeScale scale(scene.moments, TimeMode::folded);
        const SceneView view{{1300, 600}, QApplication::font(), theme()};
        QCOMPARE(firstClash(layOutScene(scene, scale, view).list, view.size), QString());
      }
      before = after;
    }
  }

  void stepsByEventAndByKeyMoment() {
    test::DrivenWindow app("tests/cases/core/token-two-step-race.toml");
    QVERIFY(app.text("moment").startsWith("12 ms"));
    app.timeline().setFocus();
    app.press(Qt::Key_Left, Qt::ControlModifier);
    QVERIFY(app.text("moment").contains("“check token” of Server 2 finds it there"));
    app.press(Qt::Key_Home);
    app.press(Qt::Key_Left);
    QCOMPARE(app.playback().cursor(), EventIndex{0});
    app.press(Qt::Key_Right);
    QCOMPARE(app.playback().cursor(), EventIndex{1});
    for (const EventIndex moment : app.playback().story().keyMoments) {
      app.press(Qt::Key_PageDown);
      QCOMPARE(app.playback().cursor(), moment);
    }
    app.press(Qt::Key_PageUp);
    QCOMPARE(app.playback().cursor(), app.playback().story().keyMoments.rbegin()[1]);
    app.click("to_start");
    QCOMPARE(app.playback().cursor(), EventIndex{0});
  }

  void playsThroughTheTimeBetweenEvents() {
    test::DrivenWindow app("tests/cases/core/plain-no-fault.toml");
    app.click("to_start");
    QTest::keyClick(&app.find("speed"), Qt::Key_End);
    QCOMPARE(app.playback().speed(), 4.0);
    bool sawAMessageInFlight = false;
    connect(&app.playback(), &Playback::moved, this, [&] {
      sawAMessageInFlight = sawAMessageInFlight || app.playback().now() > app.atCursor().at;
    });
    app.press(Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(app.playback().isAtEnd(), 60'000);
    QVERIFY(sawAMessageInFlight && !app.playback().isPlaying());
  }

  void codeStateAndEventsShareTheCursor() {
    test::DrivenWindow app("tests/cases/core/token-two-step-race.toml");
    auto& code = app.find<QTreeWidget>("code");
    const auto cursorAt = [&](const QString& line) {
      return columnOf(code, 0).value(columnOf(code, 1).indexOf("  " + line));
    };
    QCOMPARE(cursorAt("local owner = cache.get(token)"), "▶1,2");
    app.click("step");
    QCOMPARE(cursorAt("local owner = cache.get(token)"), "▶2");
    QCOMPARE(cursorAt("cache.delete(token)"), "▶1");
    QVERIFY(columnOf(app.find<QTreeWidget>("state"), 1).join(' ').contains("set by Page 1"));

    QTest::mouseClick(app.timeline().viewport(), Qt::LeftButton, {},
                      app.placeOf([](const SceneItem& item) { return item.glyph == Glyph::twin; }));
    QVERIFY(columnOf(app.find<QTreeWidget>("state"), 1).contains("* 2 orders"));
    auto& events = app.find<QTreeView>("events");
    QCOMPARE(events.currentIndex().row(), static_cast<int>(app.playback().cursor()));
    QTest::keyClick(&events, Qt::Key_Home);
    QCOMPARE(app.playback().cursor(), EventIndex{0});

    QTest::keyClick(&app.find("token.check"), Qt::Key_Up);
    app.settle();
    QVERIFY(columnOf(code, 1).contains("  local spent = cache.delete_if(token, req.user)"));
  }

  void stateLinesBreakAgainWhenTheirPaneNarrows() {
    test::DrivenWindow app("tests/cases/core/token-two-step-race.toml");
    auto& state = app.find<QTreeWidget>("state");
    state.resize(2000, state.height());
    QVERIFY(columnOf(state, 1).front().contains("set by Page 1"));
    state.resize(200, state.height());
    QCOMPARE(columnOf(state, 1).front(), "Token (token 1)");
  }

  void zoomsAtThePointerPansAndFits() {
    test::DrivenWindow app;
    TimelineView& timeline = app.timeline();
    const Instant under = timeline.currentLayout().ruler.timeAt(600);
    turnWheel(timeline, {600, 100}, 3);
    QVERIFY(timeline.shownRange().zoom > 2);
    QVERIFY(std::abs(timeline.currentLayout().ruler.x(under) - 600) < 2);
    QTest::mousePress(timeline.viewport(), Qt::LeftButton, {}, {600, 100});
    QTest::mouseMove(timeline.viewport(), {500, 100});
    QTest::mouseRelease(timeline.viewport(), Qt::LeftButton, {}, {500, 100});
    QVERIFY(std::abs(timeline.currentLayout().ruler.x(under) - 500) < 2);
    QTest::keyClick(&timeline, Qt::Key_F);
    QCOMPARE(timeline.shownRange().zoom, 1.0);
    QVERIFY(
        timeline.tipAt(app.placeOf([](const SceneItem& item) { return item.glyph == Glyph::twin; }))
            .contains("commits write 2"));
    app.click("fold");
    QCOMPARE(timeline.currentLayout().ruler.scale->mode(), TimeMode::linear);
  }

  void breaksByHandAndUndoes() {
    test::DrivenWindow app("tests/cases/core/plain-no-fault.toml");
    const QPoint response = app.placeOf([](const SceneItem& item) {
      return item.form == SceneItem::Form::message && item.toLane < item.lane;
    });
    QContextMenuEvent rightClick(QContextMenuEvent::Mouse, response,
                                 app.timeline().viewport()->mapToGlobal(response));
    QApplication::sendEvent(app.timeline().viewport(), &rightClick);
    auto& menu = app.find<QMenu>("faults");
    QTest::mouseClick(&menu, Qt::LeftButton, {},
                      menu.actionGeometry(menu.actions().front()).center());
    app.settle();
    QCOMPARE(app.text("fault.1:summary"), "Drop the response");
    QCOMPARE(app.text("outcome"), "Duplicated");
    app.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(app.text("outcome"), "Correct");
    app.press(Qt::Key_Y, Qt::ControlModifier);
    QCOMPARE(app.text("outcome"), "Duplicated");
  }

  void concealedItShowsNothingPastTheCursor() {
    test::DrivenWindow app("tests/cases/core/plain-response-lost.toml");
    app.playback().setConcealed(true);
    app.playback().toStart();
    const QString words = allWordsOn(app.timeline().currentLayout().list);
    for (const char* secret : {"order", "Server", "lost", "timeout"})
      QVERIFY2(!words.contains(secret), secret);
  }

  void foldedRowsNeverHideAHarmedIntent() {
    test::DrivenWindow app;
    app.workspace().open(
        Document::untitled(test::scenarioFrom("[traffic]\nintents = 20000\n[[fault]]\nkind = "
                                              "'drop'\npoint = 'response'\nintent = 19999")));
    app.settle();
    app.turnTo(ExploreTab::all_intents);
    QTest::keyClick(&app.find("row_order"), Qt::Key_Down);
    auto& rows = app.find<RowsCanvas>("rows");
    QTest::keyClick(&rows, Qt::Key_F);
    const RowsLayout layout = rows.currentLayout(Shade::light);
    const auto harmed = std::ranges::find_if(layout.list.shapes, [&](const Shape& shape) {
      return shape.subject == 19'999 && shape.box.top() >= layout.plot.top();
    });
    QVERIFY(harmed != layout.list.shapes.end());
    QCOMPARE(firstClash(layout.list, rows.viewport()->size()), QString());
    QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, harmed->box.center().toPoint());
    app.settle();
    QCOMPARE(app.text("outcome"), "Duplicated");

    app.workspace().selectIntent(IntentId{5});
    app.settle();
    app.press(Qt::Key_N);
    QCOMPARE(app.playback().episode()->summary.id, IntentId{19'999});
    app.press(Qt::Key_Question);
    QVERIFY(app.find("keys").isWindow());
  }
};

IDEMSIM_SUITE(TimelineTest)

}  // namespace idemsim

#include "timeline_test.moc"

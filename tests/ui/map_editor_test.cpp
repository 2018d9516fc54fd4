#include "ui/designer/map_editor.h"

#include <QMenu>
#include <QScrollArea>

#include "simulation/scenario/changes.h"
#include "simulation/scenario/handler_steps.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/writer.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"
#include "ui/inspector/code_view.h"

namespace idemsim::test {

class MapEditorTest : public QObject {
  Q_OBJECT

  struct Form : DrivenWindow {
    explicit Form(std::string_view toml = "") {
      workspace().open(Document::untitled(scenarioFrom(toml)));
      settle();
      turnTo(ExploreTab::map);
    }
    bool holds(std::string_view toml) { return workspace().scenario() == scenarioFrom(toml); }
    bool shows(const QString& name) {
      return std::ranges::any_of(window().findChildren<QWidget*>(name), &QWidget::isVisible);
    }
    QString value(std::string_view key) {
      return qt(typedValue(workspace().scenario(), standardCatalogue(), key));
    }
    MapEditor& map() { return find<MapEditor>("map"); }
    QString steps(Role handler = Role::service) {
      QStringList names;
      for (const Station& station : map().map().stations) {
        if (station.role == handler && station.place) names << qt(station.id.name);
      }
      return names.join(' ');
    }
    QRectF boxOf(const std::string& name) {
      for (const MapSubject& subject : map().drawing().subjects) {
        if (subject.part && subject.part->name == name) return subject.box;
      }
      throw std::runtime_error("the map lacks " + name);
    }
    QString selected() {
      const std::optional<PartId>& part = states().explore.selection.part();
      return part ? qt(part->name) : QString();
    }
    void select(const std::string& name) {
      QTest::mouseClick(map().viewport(), Qt::LeftButton, {}, boxOf(name).center().toPoint());
      map().setFocus();
      settle();
    }
    void dragAfter(const std::string& step, const std::string& other) {
      const QPoint to = QPointF(boxOf(other).right() + 10, boxOf(other).center().y()).toPoint();
      QTest::mousePress(map().viewport(), Qt::LeftButton, {}, boxOf(step).center().toPoint());
      QTest::mouseMove(map().viewport(), to);
      QTest::mouseRelease(map().viewport(), Qt::LeftButton, {}, to);
      settle();
    }
    void remove(const std::string& name) {
      select(name);
      press(Qt::Key_Delete);
    }
    void choose(const QString& name, const QString& data) {
      auto& box = find<QComboBox>(name);
      if (box.findData(data) < 0) throw std::runtime_error("no choice is " + data.toStdString());
      box.setCurrentIndex(box.findData(data));
      Q_EMIT box.activated(box.currentIndex());
      settle();
    }
    void declare(const QString& name) {
      type("own_name", name);
      settle();
    }
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
  };

  static constexpr const char* kShop =
      "service.steps = ['work', 'write', 'outbox']\nbroker = {}\nconsumer.steps = ['ship']\n"
      "effect.ship.at = 'database'\nlayer.inbox = { kind = 'unique_index', on = 'ship' }\n";

  static HandlerSteps stepsOf(std::string_view toml,
                              const settings::Names& list = settings::service::kSteps) {
    return {scenarioFrom(toml), standardCatalogue(), list};
  }

 private Q_SLOTS:
  void theReferenceDesignIsBuiltFromNothing() {
    Form form;
    QCOMPARE(form.steps(), "work write");
    form.add("service:charge");
    form.type("payment.timeout", "500ms");
    auto& takes = *form.find("payment.takes").findChild<QLineEdit*>();
    takes.selectAll();
    QTest::keyClicks(&takes, "100ms\r");
    form.settle();
    form.dragAfter("charge", "work");
    for (const char* part :
         {"service:outbox", "provider_key", "unique_index", "consumer:new_effect"})
      form.add(part);
    form.declare("Ship");
    form.add("new_layer");
    form.declare("inbox");
    form.select("service");
    form.click("service:more");
    form.type("service.nodes", "2");
    form.settle();
    form.select("database");
    form.choose("database.kind", "postgresql");
    form.press(Qt::Key_Escape);
    for (const auto& [entry, point] : {std::pair{"fault.1", "write"}, {"fault.2", "outbox.mark"}}) {
      form.click("fault:add");
      form.choose(QString(entry) + ".kind", "crash");
      form.choose(QString(entry) + ".point", point);
    }
    const Scenario file =
        loadScenario(sourcePath("resources/scenarios/6-together/4-reference-design.toml"),
                     standardCatalogue(), {})
            .scenario;
    QVERIFY(!form.workspace().isStale());
    COMPARE_TEXT(everyMetric(form.workspace().record()->metrics), everyMetric(metricsFrom(file)));
    QVERIFY(changesBetween(file, form.workspace().scenario(), standardCatalogue()).empty());
    form.remove("inbox");
    QCOMPARE(form.count(Outcome::duplicated), 1);
  }

  void allOfItWorksByKeyboard() {
    Form form;
    form.map().setFocus();
    form.press(Qt::Key_Insert);
    auto& menu = form.find<QMenu>("additions");
    while (menu.activeAction() == nullptr || menu.activeAction()->objectName() != "lock")
      QTest::keyClick(&menu, Qt::Key_Down);
    QTest::keyClick(&menu, Qt::Key_Return);
    form.settle();
    QCOMPARE(form.selected(), "lock");
    form.press(Qt::Key_Right, Qt::AltModifier);
    QCOMPARE(form.steps(), "work lock write");
    form.press(Qt::Key_Up);
    QCOMPARE(form.selected(), "work");
    form.press(Qt::Key_Delete);
    QCOMPARE(form.steps(), "lock write");
    form.undo();
    QCOMPARE(form.steps(), "work lock write");
    for (int times = 0; times < 4; ++times) form.press(Qt::Key_Down);
    form.press(Qt::Key_Return);
    for (int times = 0; times < 4; ++times) form.press(Qt::Key_Tab);
    QCOMPARE(form.window().focusWidget()->objectName(), "lock.ttl");
  }

  void aFlowOpensAnExample() {
    Form form(
        "traffic.intents = 500\nfault = [{ kind = 'drop', point = 'response', intent = 321 }]");
    QCOMPARE(form.text("headline"), "Harmed: 1 of 500 intents.");
    form.workspace().selectIntent(IntentId{2});
    form.settle();
    const MapDrawing drawn = form.map().drawing();
    const auto harm = std::ranges::find(drawn.subjects, "1 duplicated", &MapSubject::words);
    QTest::mouseClick(form.map().viewport(), Qt::LeftButton, {}, harm->box.center().toPoint());
    form.settle();
    QCOMPARE(form.playback().episode()->summary.id, IntentId{321});
    QCOMPARE(form.text("outcome"), "Duplicated");
    form.click("whole_run");
    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return}) form.press(key);
    QCOMPARE(form.text("outcome"), "Correct");
  }

  void theMapAndTheTimelineShareTheCursor() {
    Form form("lock = {}");
    form.map().setFocus();
    form.press(Qt::Key_Home);
    for (int times = 0; times < 5; ++times) form.press(Qt::Key_Right);
    const QString moment = form.text("moment");
    form.press(Qt::Key_M);
    QVERIFY(form.timeline().isVisible());
    QCOMPARE(form.playback().cursor(), EventIndex{5});
    QCOMPARE(form.text("moment"), moment);
  }

  void presentingKeepsThePictureTheCodeAndTheSettings() {
    Form form("lock.ttl = '1s'\nservice.work = '2s'\nclient = { timeout = '1s', tries = 2 }");
    form.select("lock");
    form.press(Qt::Key_F5);
    QTRY_VERIFY(form.map().font().pixelSize() >= 20);
    QVERIFY(form.find<CodeView>("code").topLevelItemCount() > 5);
    QCOMPARE(form.text("outcome"), "Duplicated");
    form.type("lock.ttl", "5s");
    form.settle();
    QCOMPARE(form.text("outcome"), "Unconfirmed");
  }

  void settingsWithNoEffectAreOutOfSight() {
    Form form;
    QVERIFY(!form.shows("lock.enabled") && !form.shows("broker.kind"));
    form.select("service");
    form.click("service:more");
    QVERIFY(form.shows("service.nodes") && !form.shows("service.routing"));
    form.type("service.nodes", "3");
    QVERIFY(form.shows("service.routing"));
  }

  void aStepSwitchesOnWhatItNeedsInOneUndoStep_data() {
    QTest::addColumn<QString>("step");
    QTest::addColumn<QString>("result");
    QTest::newRow("layer") << "lock"
                           << "lock = {}";
    QTest::newRow("charge") << "charge"
                            << "service.steps = ['work', 'write', 'charge']\npayment = {}";
    QTest::newRow("publish") << "publish"
                             << "service.steps = ['work', 'write', 'publish']\nbroker = {}";
    QTest::newRow("transaction") << "transaction"
                                 << "service.steps = ['work', 'transaction', 'write']";
  }
  void aStepSwitchesOnWhatItNeedsInOneUndoStep() {
    QFETCH(QString, step);
    QFETCH(QString, result);
    Form form;
    form.add(step == "lock" ? step : "service:" + step);
    QVERIFY(form.holds(result.toStdString()));
    QCOMPARE(form.selected(), step);
    form.undo();
    QVERIFY(form.holds(""));
  }

  void stepsAreReorderedByKeyAndDrag() {
    Form form("lock = {}\npayment = {}");
    QCOMPARE(form.steps(), "lock work charge write");
    form.select("lock");
    form.press(Qt::Key_Left, Qt::AltModifier);
    QVERIFY(!form.workspace().undoStack().canUndo());
    form.press(Qt::Key_Right, Qt::AltModifier);
    QCOMPARE(form.value("service.steps"), "work, lock, charge, write");
    form.dragAfter("lock", "write");
    QCOMPARE(form.steps(), "work charge write lock");
    QVERIFY(form.text("steps:oversight").contains("there are none"));
    form.dragAfter("write", "service");
    QCOMPARE(form.steps(), "write work charge lock");
  }

  void aStepIsDraggedToTheOtherHandlerIfItCanGoThere() {
    Form form("broker = {}\nlock = {}\nmarker = {}");
    form.dragAfter("lock", "marker");
    QCOMPARE(form.steps(), "publish");
    QCOMPARE(form.steps(Role::consumer), "marker lock work write");
    form.dragAfter("marker", "service");
    QCOMPARE(form.steps(), "publish");
    form.remove("broker");
    QVERIFY(form.holds("lock = {}\nservice.steps = ['lock', 'work', 'write']"));
  }

  void aRemovedStepDoesNotComeBack() {
    Form form("lock = {}\npayment = {}\ndatabase.commit = 'after_unlock'");
    QCOMPARE(form.steps(), "transaction lock work charge write");
    for (const char* step : {"transaction", "lock", "work", "charge", "write"}) form.remove(step);
    QVERIFY(form.holds("service.steps = ['write']"));
  }

  void aCommitFollowsTheLastWriteAndGoesWithItsTransaction() {
    Form form("broker = {}\nservice.steps = ['transaction', 'write', 'publish']");
    form.add("service:commit");
    QCOMPARE(form.steps(), "transaction write commit publish");
    form.remove("transaction");
    QCOMPARE(form.steps(), "write publish");
    QVERIFY(
        stepsOf("broker = {}\nservice.steps = ['transaction', 'write', 'commit', 'publish']")
            .with("outbox") ==
        scenarioFrom("broker = {}\nservice.steps = ['transaction', 'write', 'outbox', 'commit']"));
  }

  void whatWrapsAStepIndentsIt() {
    QStringList rows;
    Scenario scenario = scenarioFrom("lock = {}\ntoken = {}");
    scenario.values.set(
        settings::service::kSteps,
        std::vector<std::string>{"record", "work", "lock", "transaction", "write", "mail", "work"});
    for (const StepRow& row :
         HandlerSteps(scenario, standardCatalogue(), settings::service::kSteps).rows()) {
      const std::array marks{"", "(off)", "(refused)"};
      rows << QString(row.depth, '>') + qt(row.name) + marks.at(indexOf(row.state));
    }
    QCOMPARE(rows.join(' '),
             "token >record(off) >work >lock >>transaction >>>write >>>mail(refused) >>>work");
  }

  void aStepComesFromTheOtherHandler() {
    QVERIFY(stepsOf("broker = {}\nconsumer.steps = ['work', 'write']").with("outbox") ==
            scenarioFrom(
                "broker = {}\nconsumer.steps = ['work']\nservice.steps = ['write', 'outbox']"));
    const auto offers = [](const HandlerSteps& steps, const char* name) {
      return std::ranges::count(steps.addable(), name, &StepRow::name) > 0;
    };
    const HandlerSteps consumer = stepsOf(kShop, settings::consumer::kSteps);
    QVERIFY(offers(consumer, "marker") && !offers(stepsOf(kShop), "marker"));
    QVERIFY(!offers(consumer, "publish") && !offers(consumer, "ship") &&
            !offers(consumer, "inbox"));
  }

  void anUnmetNeedOffersItsFix() {
    Form form;
    form.add("marker");
    QVERIFY(form.text("status").contains("needs a broker"));
    form.click("fix");
    QCOMPARE(form.steps(Role::consumer), "marker work write");
    QVERIFY(!form.shows("status"));

    Form shop(kShop);
    shop.remove("ship");
    QVERIFY(shop.text("layer.inbox:problem").contains("ship"));
    shop.choose("layer.inbox.on", "write");
    QVERIFY(shop.workspace().problems().empty());
  }

  void aBadNameKeepsTheDialogOpen() {
    Form form(kShop);
    for (const char* table : {"new_layer", "service:new_effect"}) {
      form.add(table);
      for (const char* name : {"", "9", "a.b", "lock", "inbox", "ship", "work"}) {
        form.find<QLineEdit>("own_name").clear();
        form.declare(name);
        QVERIFY2(form.shows("own_problem") && form.holds(kShop), name);
      }
      form.find("own_name").window()->close();
    }
  }

  void boxesAndChoicesFollowTheScenario() {
    Form form("fault = [{ kind = 'crash', point = 'write' }]");
    form.click("fault.1:fold");
    form.add("service:new_effect");
    form.choose("own_place", "outside");
    form.declare("email");
    form.type("effect.email.timeout", "2s");
    form.type("names.email", "<b>receipt");
    form.settle();
    QCOMPARE(form.map().map().stations.back().title, "<b>receipt");
    form.deselect();
    form.choose("fault.1.point", "email");
    form.select("email");
    form.choose("effect.email.at", "database");
    QVERIFY(!form.shows("effect.email.timeout"));
    QCOMPARE(form.value("effect.email.timeout"), "never");

    const Scenario whole = form.workspace().scenario();
    form.click("effect.email:remove");
    QVERIFY(!form.shows("effect.email:box") && !form.shows("names.email"));
    form.undo();
    form.settle();
    QVERIFY(form.workspace().scenario() == whole);
    QCOMPARE(form.find<QComboBox>("fault.1.point").currentText(), "email");
    form.select("email");
    QVERIFY(form.shows("effect.email.at"));
    QCOMPARE(form.text("names.email"), "<b>receipt");
  }

  void theConsumersWorkFollowsUntilItIsGiven() {
    Form form("broker = {}");
    form.select("consumer");
    auto& work = *form.find("consumer.work").findChild<QLineEdit*>();
    form.workspace().set("service.work", "3s");
    QCOMPARE(work.text(), "3s");
    form.workspace().set("consumer.work", "1s");
    form.workspace().set("service.work", "4s");
    QCOMPARE(work.text(), "1s");
    form.click("follow");
    QCOMPARE(work.text(), "4s");
    QVERIFY(!form.shows("follow"));
  }

  void onlyAKillHasANode() {
    Form form;
    form.click("incident:add");
    QVERIFY(!form.shows("incident.1.node"));
    form.choose("incident.1.kind", "kill");
    form.type("incident.1.node", "2");
    QVERIFY(form.text("incident.1:problem").contains("no such node"));
  }

  void savingKeepsTheFileAsItWasWritten_data() {
    QTest::addColumn<QString>("parts");
    QTest::newRow("headers")
        << "[effect.ship] # two\nat = 'database'\n[layer.inbox]\nkind = 'unique_index' # three\n";
    QTest::newRow("dotted")
        << "effect.ship.at = 'database' # two\nlayer.inbox.kind = 'unique_index' # three\n";
    QTest::newRow("inline") << "effect.ship = { at = 'database' } # two\nlayer.inbox = { kind = "
                               "'unique_index' } # three\n";
    QTest::newRow("nested") << "effect = { ship = { at = 'database' } } # two\nlayer = { inbox = { "
                               "kind = 'unique_index' } } # three\n";
    QTest::newRow("under one header") << "[effect]\nship.at = 'database' # two\n[layer]\ninbox = { "
                                         "kind = 'unique_index' } # three\n";
  }
  void savingKeepsTheFileAsItWasWritten() {
    QFETCH(QString, parts);
    const ScratchFolder folder;
    const std::filesystem::path file = folder / "a.toml";
    Form form;
    std::ofstream(file)
        << "format = 1\nseed   = 5 # kept\nservice.steps = ['write', 'ship'] # one\n"
        << parts.toStdString();
    form.window().files().open(qt(file.string()));
    form.settle();
    const auto savesWell = [&] {
      form.window().files().save();
      const QString text = qt(bytesIn(file));
      const bool commented =
          text.contains("# one") && text.contains("# two") && text.contains("# three");
      const bool same = Document::read(qt(file.string()), standardCatalogue()).scenario ==
                        form.workspace().scenario();
      return commented && same && text.contains("seed   = 5 # kept") ? QString() : text;
    };
    form.choose("layer.inbox.on", "ship");
    form.add("lock");
    QCOMPARE(savesWell(), "");
    form.add("service:new_effect");
    form.declare("email");
    form.add("new_layer");
    form.declare("sent");
    QCOMPARE(savesWell(), "");
    for (const char* part : {"inbox", "ship"}) form.remove(part);
    QCOMPARE(savesWell(), "");
  }

  void anOutsideEditBringsItsBoxes() {
    const ScratchFolder folder;
    const std::filesystem::path file = folder / "a.toml";
    std::ofstream(file) << "format = 1\n" << kShop;
    Form form;
    form.window().files().open(qt(file.string()));
    form.settle();
    QVERIFY(form.shows("layer.inbox.on"));
    std::ofstream(file) << "format = 1\nlayer.inbox.kind = 'lock'\n";
    QTRY_VERIFY(form.shows("layer.inbox.ttl"));
    form.settle();
    QVERIFY(!form.shows("layer.inbox.on") && !form.shows("effect.ship:box"));
    QCOMPARE(form.steps(), "inbox work write");
  }

  void nothingIsWiderThanTheFormInEitherLanguage() {
    const std::string name(32, 'w');
    Form form(kShop + ("effect." + name + ".at = 'outside'\nlayer.m" + name.substr(1) +
                       ".kind = 'record'\nconsumer.work = '1s'\n"));
    form.click("names:fold");
    for (int language = 0; language < 2; ++language) {
      QCOMPARE(form.window().size(), QSize(1366, 768));
      const QWidget* room = form.find<QScrollArea>("settings").viewport();
      for (const QAbstractButton* button : room->findChildren<QAbstractButton*>()) {
        QVERIFY2(!button->isVisible() ||
                     button->mapTo(room, button->rect().topRight()).x() < room->width(),
                 qPrintable(button->objectName()));
      }
      form.press(Qt::Key_L, Qt::ControlModifier);
      QTest::qWait(20);
    }
  }
};

IDEMSIM_SUITE(MapEditorTest)

}  // namespace idemsim::test

#include "map_editor_test.moc"

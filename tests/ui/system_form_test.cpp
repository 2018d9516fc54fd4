#include <QMenu>
#include <QScrollArea>

#include "simulation/scenario/overrides.h"
#include "simulation/scenario/writer.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"
#include "ui/settings/step_list.h"

namespace idemsim::test {

class SystemFormTest : public QObject {
  Q_OBJECT

  struct Form : DrivenWindow {
    explicit Form(std::string_view toml = "") {
      workspace().open(Document::untitled(scenarioFrom(toml)));
      settle();
    }
    bool holds(std::string_view toml) { return workspace().scenario() == scenarioFrom(toml); }
    bool shows(const QString& name) {
      return std::ranges::any_of(window().findChildren<QWidget*>(name), &QWidget::isVisible);
    }
    QString value(std::string_view key) {
      return qt(typedValue(workspace().scenario(), standardCatalogue(), key));
    }
    StepList& list(const QString& handler = "service") {
      return find<StepList>(handler + ".steps");
    }
    QString steps(const QString& handler = "service") {
      QStringList names;
      for (int row = 0; row < list(handler).count(); ++row)
        names << list(handler).item(row)->text();
      return names.join(' ');
    }
    QPoint rowAt(int row) { return list().visualItemRect(list().item(row)).center(); }
    void select(int row) {
      QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, rowAt(row));
      list().setFocus();
    }
    void add(const QString& step, const QString& handler = "service") {
      click(handler + ".steps:add");
      auto& menu = find<QMenu>(handler + ".steps:menu");
      auto* action = menu.findChild<QAction*>(step);
      if (action == nullptr) throw std::runtime_error("the menu lacks " + step.toStdString());
      QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
      settle();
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
  void aCheckoutIsBuiltFromNothing() {
    Form form;
    QCOMPARE(form.steps(), "work write");
    QVERIFY(!form.shows("consumer.steps") && !form.shows("outbox:fold"));
    form.add("outbox");
    QVERIFY(form.shows("outbox:fold"));
    form.add("new_effect", "consumer");
    form.declare("Ship");
    form.click("layer:add");
    form.declare("inbox");
    COMPARE_TEXT(writeScenario(form.workspace().scenario(), standardCatalogue()),
                 writeScenario(scenarioFrom(kShop), standardCatalogue()));
    QVERIFY(form.holds(kShop));

    form.click("fault:add");
    form.choose("fault.1.kind", "crash");
    form.choose("fault.1.point", "outbox.mark");
    QCOMPARE(form.count(Outcome::correct), 1);
    form.click("layer.inbox.enabled");
    QCOMPARE(form.count(Outcome::duplicated), 1);
  }

  void aStepSwitchesOnWhatItNeedsInOneUndoStep_data() {
    QTest::addColumn<QString>("step");
    QTest::addColumn<QString>("result");
    QTest::newRow("layer") << "lock"
                           << "service.steps = ['lock', 'work', 'write']\nlock = {}";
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
    form.add(step);
    QVERIFY(form.holds(result.toStdString()));
    QCOMPARE(form.list().currentItem()->text(), step);
    form.undo();
    QVERIFY(form.holds(""));
  }

  void stepsAreReorderedByKeyButtonAndDrag() {
    Form form("lock = {}\npayment = {}");
    QCOMPARE(form.steps(), "lock work charge write");
    form.select(0);
    form.press(Qt::Key_Up, Qt::AltModifier);
    QVERIFY(!form.shows("service.steps:usual"));
    form.press(Qt::Key_Down, Qt::AltModifier);
    QCOMPARE(form.value("service.steps"), "work, lock, charge, write");
    form.click("service.steps:down");
    QCOMPARE(form.steps(), "work charge lock write");

    QWidget* rows = form.list().viewport();
    QTest::mousePress(rows, Qt::LeftButton, {}, form.rowAt(3));
    QTest::mouseMove(rows, form.rowAt(0));
    QTest::mouseRelease(rows, Qt::LeftButton, {}, form.rowAt(0));
    QCOMPARE(form.steps(), "write work charge lock");
    QVERIFY(form.text("service.steps:oversight").contains("there are none"));
    form.click("service.steps:usual");
    QVERIFY(form.holds("lock = {}\npayment = {}"));
  }

  void aRemovedStepDoesNotComeBack() {
    Form form("lock = {}\npayment = {}\ndatabase.commit = 'after_unlock'");
    QCOMPARE(form.steps(), "transaction lock work charge write");
    form.select(0);
    for (int times = 0; times < 5; ++times) form.press(Qt::Key_Delete);
    QVERIFY(form.holds("service.steps = ['write']"));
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

  void conflictsAreShownAtTheirEditor() {
    Form form(kShop);
    form.click("broker.enabled");
    QVERIFY(form.text("service.steps:problem").contains("needs a broker"));
    QVERIFY(form.text("consumer.steps:problem").contains("needs a broker"));
    QVERIFY(!form.shows("service:problem"));
    form.undo();
    form.click("effect.ship:remove");
    QVERIFY(form.text("layer.inbox:problem").contains("ship"));
    form.choose("layer.inbox.on", "write");
    QVERIFY(form.workspace().problems().empty());
  }

  void aBadNameKeepsTheDialogOpen() {
    Form form(kShop);
    for (const char* table : {"layer", "effect"}) {
      form.click(QString(table) + ":add");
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
    form.click("names:fold");
    form.click("effect:add");
    form.choose("own_place", "outside");
    form.declare("email");
    form.type("effect.email.timeout", "2s");
    form.type("names.email", "<b>receipt");
    form.choose("fault.1.point", "email");
    QCOMPARE(form.list().item(2)->data(Qt::AccessibleTextRole), "email  <b>receipt");
    form.choose("effect.email.at", "database");
    QVERIFY(!form.shows("effect.email.timeout"));
    QCOMPARE(form.value("effect.email.timeout"), "never");

    const Scenario whole = form.workspace().scenario();
    form.click("effect.email:remove");
    QVERIFY(!form.shows("effect.email:box") && !form.shows("names.email"));
    form.undo();
    QVERIFY(form.workspace().scenario() == whole);
    QVERIFY(form.shows("effect.email.at"));
    QCOMPARE(form.text("names.email"), "<b>receipt");
    QCOMPARE(form.find<QComboBox>("fault.1.point").currentText(), "email");
  }

  void theConsumersWorkFollowsUntilItIsGiven() {
    Form form("broker = {}");
    form.click("consumer:fold");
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
    form.click("effect:add");
    form.declare("email");
    form.click("layer:add");
    form.declare("sent");
    QCOMPARE(savesWell(), "");
    for (const char* part : {"layer.inbox", "effect.ship"}) form.click(QString(part) + ":remove");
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
    QVERIFY(!form.shows("layer.inbox.on") && !form.shows("effect.ship:box"));
    QCOMPARE(form.steps(), "inbox work write");
  }

  void nothingIsWiderThanTheFormInEitherLanguage() {
    const std::string name(32, 'w');
    Form form(kShop + ("effect." + name + ".at = 'outside'\nlayer.m" + name.substr(1) +
                       ".kind = 'record'\nconsumer.work = '1s'\n"));
    for (const char* fold : {"names", "consumer", "outbox"}) form.click(QString(fold) + ":fold");
    form.click("effect." + qt(name) + ":fold");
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

IDEMSIM_SUITE(SystemFormTest)

}  // namespace idemsim::test

#include "system_form_test.moc"

#include "simulation/replay/replay.h"
#include "simulation/scenario/reader.h"
#include "tests/support/random_scenario.h"
#include "tests/support/suite.h"
#include "tests/ui/drawn_words.h"
#include "tests/ui/driven_window.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim::test {

class SystemTimelineTest : public QObject {
  Q_OBJECT

  struct Drawing {
    explicit Drawing(const Scenario& scenario, IntentId intent = IntentId{1}) {
      scene.add(
          std::make_shared<const Episode>(replayIntent(scenario, standardCatalogue(), intent)));
    }

    QString lane(std::size_t place) const {
      const Lane& named = scene.lanes.at(place);
      return named.place.isEmpty() ? named.title : named.title + " (" + named.place + ")";
    }
    QString lanes() const {
      QStringList all;
      for (std::size_t place = 0; place < scene.lanes.size(); ++place) all << lane(place);
      return all.join(" | ");
    }
    // For each item with this label, in order of time, the lane that it ends in.
    QString lanesOf(const QString& label) const {
      std::multimap<Instant, QString> found;
      for (const SceneItem& item : scene.items) {
        if (item.label == label) found.emplace(item.from, lane(item.toLane));
      }
      QStringList all;
      for (const auto& [at, name] : found) all << name;
      return all.join(" | ");
    }
    const SceneItem& first(const QString& words) const {
      for (const SceneItem& item : scene.items) {
        if (item.label == words || item.legend == words) return item;
      }
      throw std::runtime_error("nothing says " + words.toStdString());
    }

    Scene scene;
  };

  struct Panes : DrivenWindow {
    explicit Panes(const Scenario& scenario) {
      workspace().open(Document::untitled(scenario));
      settle();
    }
    // To the first such event from the cursor on.
    template <class Kind, class Wanted>
    void goTo(const Wanted& wanted) {
      for (const Event& event : playback().episode()->events) {
        const EventIndex index = playback().episode()->indexOfEvent(event);
        if (index > playback().cursor() && event.as<Kind>() != nullptr && wanted(*event.as<Kind>()))
          return playback().moveTo(index);
      }
      throw std::runtime_error("no such event follows");
    }
    QString state() {
      return columnOf(find<QTreeWidget>("state"), 1).join(' ').remove("* ").simplified();
    }
  };

  static Scenario caseOf(const char* name, const std::vector<std::string>& sets = {}) {
    return loadScenario(sourcePath(std::string("tests/cases/") + name + ".toml"),
                        standardCatalogue(), sets)
        .scenario;
  }

 private Q_SLOTS:
  void theRelayComesBetweenTheServiceAndItsMessages() {
    const Drawing drawing(caseOf("system/outbox-relay"));
    QCOMPARE(drawing.lanes(),
             "Buyer | Server 1 | Relay 1 | Relay 2 | Message 1 | Message 2 | Consumer 1 | "
             "Consumer 2 | Unique index | Outbox (Database) | write (Database) | ship (Database)");
    QCOMPARE(drawing.lanesOf("poll"), "Outbox (Database) | Outbox (Database)");
    QCOMPARE(drawing.lanesOf("mark as sent"), "Outbox (Database)");
    QCOMPARE(drawing.lanesOf("crashes"), "Relay 1");
    QCOMPARE(drawing.lanesOf("2 × ship"), "ship (Database)");
    // The look at 1 s crashes, so the row waits for the one at 2 s.
    const SceneItem& row = drawing.first("unsent");
    QVERIFY(row.from < Instant(1_s) && row.to > Instant(2_s) && row.to < Instant(3_s));
  }

  void eachNodeHasAMemoryOfItsOwn() {
    const Drawing drawing(caseOf("system/memory-three-nodes"));
    VERIFY_CONTAINS(drawing.lanes().toStdString(), "Server 1 (node 1) | Server 2 (node 2)");
    const auto leak =
        std::ranges::find(drawing.scene.items, glyphOf(Verdict::leaked), &SceneItem::glyph);
    QVERIFY(leak != drawing.scene.items.end());
    QVERIFY(drawing.lane(leak->lane).endsWith("(Memory, node 2)"));
    QCOMPARE(
        Drawing(caseOf("system-edges/memory-killed")).lanesOf("lost with its node").section('(', 1),
        "Memory, node 1)");
  }

  void aReadGoesToTheReplicaOnlyOutsideATransaction() {
    for (const char* name : {"system/replica-lag", "system-edges/result-on-replica"})
      QCOMPARE(Drawing(caseOf(name)).lanesOf("lacks the latest change"), "Replica (Database)");
    QVERIFY(!Drawing(caseOf("system-edges/transaction-reads-primary")).lanes().contains("Replica"));
    QVERIFY(!Drawing(caseOf("system/replica-lag", {"database.reads=primary"}))
                 .lanes()
                 .contains("Replica"));
  }

  void aTransactionHoldsItsKeyUntilItEnds() {
    const Drawing drawing(caseOf("system/record-in-transaction"));
    QCOMPARE(drawing.lanesOf("rolls back"), "Server 1");
    QCOMPARE(drawing.lanesOf("commits"), "Server 2");
    QCOMPARE(drawing.lanesOf("orphaned by the crash"), "");
    QCOMPARE(drawing.first("open transaction").from, drawing.first("uncommitted key").from);
    QCOMPARE(drawing.first("open transaction").to, drawing.first("crashes").from);
    QCOMPARE(drawing.first("key in the database").from, drawing.first("commits").from);
  }

  void aCallThatIsGivenUpStillLands() {
    const Drawing drawing(caseOf("system/provider-timeout"));
    QCOMPARE(drawing.lanesOf("gives up on “charge”"), "Server 1 | Server 2");
    QCOMPARE(drawing.lanesOf("charge"), "Provider | Provider");
    const SceneItem& call = drawing.first("charge");
    QCOMPARE(drawing.first("gives up on “charge”").from, call.from + 2_s);
    QVERIFY(call.to >= call.from + 5_s && call.to == drawing.first("1 charge").from);
    QVERIFY(
        Drawing(caseOf("system-edges/provider-refuses")).lanesOf("refuses").startsWith("Provider"));
  }

  void anOutsideEffectOutlivesTheRollback() {
    const Drawing drawing(caseOf("system-edges/email-outlives-rollback"));
    QCOMPARE(drawing.lanesOf("2 × email"), "email (Outside)");
    QCOMPARE(drawing.lanesOf("rolled back"), "write (Database)");
    QCOMPARE(drawing.lanesOf("commits"), "Server 2");
  }

  void aStaleWriteNamesWhoseValueWent() {
    const Scenario scenario = caseOf("system/out-of-order");
    const Drawing drawing(scenario);
    QCOMPARE(drawing.lanesOf("over the newer value of intent 2"), "Database");
    QCOMPARE(drawing.lanesOf("intent 2"), "Database");
    QCOMPARE(Panes(scenario).text("outcome"), "Stale");
  }

  void aSystemNeedsNoWrite() {
    const Drawing drawing(scenarioFrom(
        "service.steps = ['email']\neffect.email = { at = 'outside', error = '100%' }"));
    QCOMPARE(drawing.lanesOf("never happened"), "email (Outside)");
    QVERIFY(!drawing.lanes().contains("Database"));
  }

  void theUsersWordsNameEveryLane() {
    const Scenario scenario = scenarioFrom(
        "broker = {}\nlock = {}\nnames = { client = 'App', service = 'API', consumer = 'Worker', "
        "broker = 'SQS', cache = 'Redis', database = 'PG', lock = '<b>%1', write = 'refund' }");
    QCOMPARE(Drawing(scenario).lanes(),
             "App 1 | API 1 | Message 1 (SQS) | Worker 1 | <b>%1 (Redis) | refund (PG)");
    QVERIFY(Panes(scenario).text("facts").startsWith("Effects: 1 × refund."));
  }

  void theStateShowsRowsAndKeysBeforeAndAfterTheCommit() {
    Panes panes(scenarioFrom(
        "service.steps = ['transaction', 'record', 'write', 'outbox']\nrecord.store = 'database'\n"
        "broker = {}"));
    panes.playback().toStart();
    panes.goTo<event::StepStarted>([](const auto& step) { return step.point == PointId::commit; });
    QCOMPARE(panes.state().count("uncommitted"), 3);
    panes.goTo<event::Effect>(
        [](const auto& effect) { return effect.state == EffectState::applied; });
    QVERIFY2(panes.state().contains("unsent") && !panes.state().contains("uncommitted"),
             qPrintable(panes.state()));
    panes.playback().toEnd();
    QVERIFY(panes.state().contains(" sent"));
  }

  // Users 1, 3 and 5 share the first of two partitions.
  void aMessageHasItsPartitionAndOffset() {
    const Scenario scenario = scenarioFrom(
        "traffic = { intents = 5, arrivals = 'burst' }\nbroker = { kind = 'kafka', partitions = 2 "
        "}");
    QVERIFY(Drawing(scenario, IntentId{5}).lanes().contains("Message 1 (partition 0, offset 2)"));
    QVERIFY(Drawing(scenario, IntentId{2}).lanes().contains("Message 1 (partition 1, offset 0)"));
    Panes panes(scenario);
    panes.playback().toEnd();
    VERIFY_CONTAINS(panes.state().toStdString(), "(partition 0, offset 0) offset committed");
  }

  void theCodeCursorIsAtOneWorkOfThree() {
    Panes panes(
        scenarioFrom("service.steps = ['work', 'write', 'work', 'publish']\nbroker = {}\n"
                     "consumer.steps = ['work']"));
    auto& code = panes.find<QTreeWidget>("code");
    panes.playback().toStart();
    for (int nth = 0; nth < 3; ++nth) {
      panes.goTo<event::StepStarted>([](const auto& step) { return step.point == PointId::work; });
      QStringList atWork;
      for (int line = 0; line < code.topLevelItemCount(); ++line) {
        if (code.topLevelItem(line)->text(1).contains("work()"))
          atWork << code.topLevelItem(line)->text(0);
      }
      QStringList expected(3);
      expected[nth] = "▶1";
      QCOMPARE(atWork, expected);
    }
  }

  void anySystemIsDrawnWholeAndClear() {
    for (const Scenario& scenario : RandomScenarios(60, randomSystem)) {
      const Drawing drawing(scenario);
      const Scene& scene = drawing.scene;
      for (const Event& event : scene.episodes.front()->events) {
        if (event.as<event::Effect>() == nullptr) continue;
        QVERIFY(std::ranges::count(scene.items, scene.episodes.front()->indexOfEvent(event),
                                   &SceneItem::event) > 0);
      }
      for (const SceneItem& item : scene.items) {
        QVERIFY(item.lane < scene.lanes.size());
        if (item.form != SceneItem::Form::words) QVERIFY(item.from <= item.to);
        if (item.form == SceneItem::Form::call) QVERIFY(item.toLane < scene.lanes.size());
      }
      const TimeScale scale(scene.moments, TimeMode::folded);
      const SceneView view{{1040, 420}, QApplication::font(), theme()};
      QCOMPARE(firstClash(layOutScene(scene, scale, view).list, view.size), QString());
    }
  }

  void longNamesStayInTheirGutter() {
    const std::string word(40, 'W');
    const Drawing drawing(
        scenarioFrom("lock = {}", {"names.service=" + word, "names.lock=" + word,
                                   "names.cache=" + word, "names.write=" + word}));
    const TimeScale scale(drawing.scene.moments, TimeMode::folded);
    const SceneView view{{700, 420}, QApplication::font(), theme()};
    const SceneLayout layout = layOutScene(drawing.scene, scale, view);
    QCOMPARE(firstClash(layout.list, view.size), QString());
    for (const DrawList::Shape& words : wordsOn(layout.list))
      QVERIFY(words.box.left() >= layout.plot.left() || words.box.right() <= layout.plot.left() ||
              words.box.top() >= layout.plot.bottom());
  }
};

IDEMSIM_SUITE(SystemTimelineTest)

}  // namespace idemsim::test

#include "system_timeline_test.moc"

#include <QTemporaryDir>

#include "simulation/files/staged_file.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/charts/band_chart.h"
#include "ui/charts/chart_measure.h"
#include "ui/charts/heat_map.h"
#include "ui/common/words.h"
#include "ui/export/sweep_export.h"
#include "ui/settings/latency_dialog.h"
#include "ui/tuning/sweep_canvas.h"
#include "ui/tuning/sweep_form.h"
#include "ui/tuning/sweep_page.h"

namespace idemsim::test {

class TuneViewTest : public QObject {
  Q_OBJECT

  // A lock under 0.7 s expires beneath intent 1; one over 2 s outlasts the retries of intent 2.
  static constexpr std::string_view kStudy = R"(
    intent = [{}, {}]
    fault = [{ kind = "slow", point = "work", for = "700ms" },
             { kind = "crash", point = "work", intent = 2 }]
    lock = { ttl = "5s" }
    sweep = { vary = "lock.ttl=500ms,1s,1.8s,3s", runs = 2 }
    expect = { counts.expired_locks = 0, outcomes.blocked = 0 })";

  struct Desk {
    Desk() {
      workspace.open(Document::untitled(scenarioFrom(kStudy)));
      view.resize(1366, 660);
      view.show();
    }
    QString textOf(const char* name) const {
      const auto* label = view.findChild<QLabel*>(name);
      return label == nullptr ? QString() : label->text();
    }
    QString figures() const {
      QStringList lines;
      for (const auto* label : view.findChildren<QLabel*>("pointFigure")) lines << label->text();
      return lines.join('\n');
    }
    bool pointIsMarked(const char* verdict) const {
      return view.findChild<QWidget*>("point")->findChild<QWidget*>(verdict) != nullptr;
    }
    void type(const char* name, const QString& text) const {
      auto* field = view.findChild<QLineEdit*>(name);
      field->selectAll();
      QTest::keyClicks(field, text);
      QTest::keyClick(field, Qt::Key_Return);
    }
    void press(const char* name) const { view.findChild<QAbstractButton*>(name)->click(); }
    SweepCanvas& canvas() const {
      return dynamic_cast<SweepCanvas&>(*view.findChild<QWidget*>("sweepCharts"));
    }
    void click(const SweepPoint& point) const {
      canvas().grab();
      const SweepSpot spot = *std::ranges::find(canvas().spots(), point, &SweepSpot::point);
      QTest::mouseClick(&canvas(), Qt::LeftButton, {},
                        QPointF(spot.area.center().x(), spot.y).toPoint());
    }
    std::string setting(std::string_view key) const {
      return typedValue(workspace.scenario(), standardCatalogue(), key);
    }

    Workspace workspace{standardCatalogue()};
    TuneState state{workspace};
    Exporter exporter{standardCatalogue()};
    SweepPage view{workspace, state, exporter};
  };

  static void chooseItem(QComboBox* box, int index) {
    box->setCurrentIndex(index);
    Q_EMIT box->activated(index);
  }

 private Q_SLOTS:
  void nearlyEveryIntentDoesNotReadAsEveryOne() {
    const SweepResult sweep(
        planSweep(test::scenarioFrom("sweep.vary = 'client.tries=1,2'"), standardCatalogue()));
    const auto format = ChartMeasure(sweep, MetricUnit::share, PanelKind::harm).format();
    QCOMPARE(format(49'994 / 50'000.0), ">0.99");
    QCOMPARE(format(1), "1");
    QCOMPARE(format(5e-5), "1/20k");
  }

  void aPointOpensAnExampleOrBecomesTheSettings() {
    Desk desk;
    QTRY_COMPARE(desk.textOf("answer"), "lock.ttl meets the goals at 1s to 1.8s.");
    desk.click({3, "outcomes.blocked"});
    QCOMPARE(desk.textOf("pointName"), "lock.ttl=3s\nmisses a goal");
    desk.press("showExample");
    QTRY_VERIFY(!desk.workspace.isStale());
    COMPARE_TEXT(desk.setting("lock.ttl"), "3s");
    QCOMPARE(desk.workspace.playback().episode()->summary.id, IntentId{2});

    desk.view.hide();
    desk.view.show();
    COMPARE_TEXT(desk.setting("lock.ttl"), "5s");
    const auto before = desk.state.result();
    QTest::keyClick(&desk.canvas(), Qt::Key_Left);
    desk.press("adopt");
    COMPARE_TEXT(desk.setting("lock.ttl"), "1.8s");
    QVERIFY(desk.state.result() == before && !desk.state.isStale());
  }

  // The view was built for another scenario, which had none of these parts.
  void ownPartsAreVariedAndAimedAt() {
    Desk desk;
    desk.workspace.open(Document::read(
        qString(sourcePath("tests/cases/system/outbox-inbox.toml").string()), standardCatalogue()));
    auto* vary = desk.view.findChild<QComboBox*>("sweep.vary");
    chooseItem(vary, vary->findData("layer.inbox.enabled"));
    QTRY_COMPARE(desk.textOf("answer"), "layer.inbox.enabled meets the goals at true.");
    const SweepPoint doubled{0, "effects.ship.duplicated"};
    desk.canvas().grab();
    QCOMPARE(std::ranges::count(desk.canvas().spots(), doubled, &SweepSpot::point), 1);
    // A click goes by height, and the outcome's point is as high.
    desk.state.select(doubled);
    QVERIFY(desk.figures().contains("ship: duplicated: 1"));
    const auto* metric = desk.view.findChild<QComboBox*>("goal.1.metric");
    QVERIFY(metric->findData("effect_shares.ship.missing") > 0);
    QVERIFY(metric->findData("layers.inbox.leaked") > 0);
    QCOMPARE(metric->findData("effects.charge.once"), -1);

    // The old results stay on screen under a scenario that lacks their parts.
    desk.workspace.open(Document::untitled(scenarioFrom("traffic.intents = 9000000")));
    QVERIFY(desk.state.isStale());
    desk.canvas().grab();
    desk.state.select(doubled);
    QVERIFY(desk.figures().contains("ship: duplicated: 1"));
  }

  void theLatencyDialogOffersTheDelaysInUse() {
    Desk desk;
    desk.workspace.set("effect.email.at", "outside");
    desk.workspace.set("effect.ship.at", "database");
    const LatencyDialog dialog(desk.workspace, settings::service::kWork, nullptr);
    const auto* target = dialog.findChild<QComboBox*>("latencyOf");
    QVERIFY(target->findData("effect.email.takes") > 0);
    QCOMPARE(target->findData("effect.ship.takes"), -1);
    QCOMPARE(target->findData("consumer.work"), -1);
    for (const char* oneWay : {"network.latency", "database.latency", "effect.email.latency"})
      QCOMPARE(target->findData(oneWay), -1);
  }

  void editingAGoalMovesTheRange() {
    Desk desk;
    QTRY_VERIFY(desk.state.result() != nullptr);
    desk.type("goal.2.max", "1");
    QTRY_COMPARE(desk.textOf("answer"), "lock.ttl meets the goals at 1s to 3s.");
    desk.type("goal.2.max", "many");
    QVERIFY(desk.textOf("goalProblem").contains("Expected a number"));
    desk.press("goal.1.remove");
    QTRY_COMPARE(desk.textOf("answer"), "lock.ttl meets the goals at 500ms to 3s.");
    desk.press("addGoal");
    QCOMPARE(desk.workspace.scenario().aims.size(), 2U);
    QVERIFY(desk.workspace.scenario().goals == scenarioFrom(kStudy).goals);
  }

  // The work takes 2 s, so only a lock that outlasts it keeps the retry out.
  void theFirstPresetIsNotAimedAtItsOwnDuplicate() {
    Desk desk;
    desk.workspace.open(
        Document::read(":/idemsim/scenarios/3-locks/0-lock-ttl.toml", standardCatalogue()));
    desk.type("sweep.vary.values", "500ms,1s,10s");
    QTRY_COMPARE(desk.textOf("answer"), "lock.ttl meets the goals at 10s.");
    QVERIFY(desk.textOf("goalSource").contains("[expect]"));
    QVERIFY(desk.pointIsMarked("met"));
    // The retry is refused, which has no goal.
    QVERIFY2(desk.textOf("pointHarms").startsWith("Harm here: "),
             qPrintable(desk.textOf("pointHarms")));
    desk.click({1, "shares.duplicated"});
    QVERIFY(desk.pointIsMarked("missed") && !desk.pointIsMarked("met"));

    desk.press("goal.1.remove");
    QVERIFY(desk.textOf("goalProblem").contains("add another first"));
  }

  void withNoSweepTheShortestTimerIsVaried() {
    Desk desk;
    desk.workspace.open(Document::untitled(scenarioFrom("record = { ttl = '1h', lease = '9s' }")));
    QVERIFY(desk.state.subject()[settings::sweep::kVary].starts_with("record.lease="));
  }

  void aSmallShareIsTypedAndShownInWords() {
    Desk desk;
    const auto aim = [&] { return desk.workspace.scenario().aims.at(1); };
    desk.type("goal.2.max", "0.1ppm");
    COMPARE_TEXT(aim().metric, "shares.blocked");
    QVERIFY(!aim().min);
    QCOMPARE(aim().max.value_or(0), 1e-7);
    QCOMPARE(desk.view.findChild<QLineEdit*>("goal.2.max")->text(), "1 in 10 million");
    desk.type("goal.2.max", "1 in 2 billion");
    QCOMPARE(aim().max.value_or(0), 5e-10);
  }

  void aScenarioWithNoGoalsIsOfferedSome() {
    Desk desk;
    const auto* offer = desk.view.findChild<QPushButton*>("sensibleGoals");
    QVERIFY(!offer->isVisible());
    desk.workspace.open(Document::untitled(scenarioFrom("[lock]")));
    QVERIFY(offer->isVisible() && desk.textOf("goalSource").contains("Duplicated"));
    desk.press("sensibleGoals");
    COMPARE_TEXT(desk.workspace.scenario().aims.at(0).metric, "shares.duplicated");
    QVERIFY(desk.workspace.scenario().goals.empty() && !offer->isVisible());
  }

  // An index lets no duplicate through, but 200 intents cannot show 1 in 1,000. Shared workers rule
  // out weights.
  void whatIsUndecidedCanBeRunUntilItIsDecided() {
    Desk desk;
    desk.workspace.open(Document::untitled(scenarioFrom(R"(
      traffic.intents = 100
      network.response_loss = "1%"
      service.workers = 50
      unique_index = {}
      sweep = { vary = "client.tries=2,3", runs = 2 }
      goals.shares.duplicated = "0.1%")")));
    QTRY_COMPARE(desk.textOf("answer"), "No value is shown to meet these goals.");
    QVERIFY(desk.pointIsMarked("undecided"));
    const auto* decide = desk.view.findChild<QPushButton*>("decide");
    QVERIFY(decide->isVisible());
    desk.press("decide");
    QTRY_COMPARE(desk.textOf("answer"), "client.tries meets the goals at 2 to 3.");
    QVERIFY(desk.workspace.scenario()[settings::sweep::kRuns] >= 30);
    QVERIFY(!decide->isVisible());
  }

  void verdictsDifferInShapeAndOnlyMetIsShaded() {
    Theme oneInk = theme(Shade::light);
    oneInk.caution = oneInk.bad = oneInk.good;
    const auto drawn = [&](const auto& paint) {
      QImage image(300, 200, QImage::Format_RGB32);
      image.fill(oneInk.paper);
      QPainter painter(&image);
      paint(painter, image.rect());
      return image;
    };
    const auto format = [](double value) { return QString::number(value); };
    QList<QImage> images;
    for (const GoalVerdict verdict : enumeratorsThrough<GoalVerdict::missed>()) {
      QRect plot;
      const QImage curves = drawn([&](QPainter& painter, const QRectF& box) {
        const BandAxis axis{{{"1s", 0, verdict}, {"2s", 1, verdict}}};
        plot = paintBandChart(painter, box, {{}, {}, format}, axis, oneInk)[0].area.toRect();
      });
      // The shade is above the plot, where no band can blend with it.
      QCOMPARE(curves.pixelColor(plot.center()), oneInk.paper);
      QCOMPARE(curves.pixelColor(plot.center().x(), plot.top() - 3),
               verdict == GoalVerdict::met ? oneInk.tint(oneInk.good, 0.25) : oneInk.paper);
      const QImage map = drawn([&](QPainter& painter, const QRectF& box) {
        paintHeatMap(painter, box,
                     {{}, oneInk.bad, format, {"1s"}, {"2s"}, {{Interval{}, verdict}}}, oneInk);
      });
      QVERIFY(!images.contains(curves) && !images.contains(map));
      images << curves << map;
    }
  }

  void aSecondSettingMakesAMapThatIsSavedAndExported() {
    Desk desk;
    auto* against = desk.view.findChild<QComboBox*>("sweep.against");
    chooseItem(against, against->findData("client.timeout"));
    desk.type("sweep.against.values", "1s,4");
    QVERIFY(desk.textOf("sweepProblem").contains("needs a unit"));
    desk.type("sweep.against.values", "1s,4s");
    QTRY_COMPARE(desk.textOf("answer"), "The goals are met in 5 of 8 cells.");
    desk.click({7, "outcomes.blocked"});
    QCOMPARE(desk.textOf("pointName"), "lock.ttl=3s, client.timeout=4s\nmeets the goals");

    const QTemporaryDir folder;
    desk.workspace.save(folder.filePath("s.toml"));
    const Document saved = Document::read(folder.filePath("s.toml"), standardCatalogue());
    COMPARE_TEXT(saved.scenario[settings::sweep::kAgainst], "client.timeout=1s,4s");
    const QByteArray svg =
        pictureSvg(exportableSweep(desk.state.result(), standardCatalogue()).picture());
    QVERIFY(svg.contains("5 of 8 cells") && svg.contains("1.8s"));
  }

  void cellsFillInAndACancelledSweepGivesNoAnswer() {
    Desk desk;
    // The second cell would run for minutes.
    const Scenario endless =
        scenarioFrom("sweep = { vary = 'traffic.intents=1,1000000000', runs = 1 }");
    desk.workspace.edit(endless, {});
    desk.press("runSweep");
    QTRY_VERIFY(desk.state.soFar()->sweep.cells[0] != nullptr);
    desk.press("cancel");
    QVERIFY(desk.textOf("sweepStatus").contains("cancelled"));
    QVERIFY(desk.state.result() == nullptr && desk.state.soFar()->sweep.cells[1] == nullptr);
  }

  void aStudyOpensFromTheList() {
    Desk desk;
    QCOMPARE(studyPaths().size(), 6);
    chooseItem(desk.view.findChild<QComboBox*>("study"), 5);
    QCOMPARE(desk.workspace.document().title(), "Backoff under contention");
    QTRY_VERIFY_WITH_TIMEOUT(desk.textOf("answer").startsWith("The goals are met in"), 60'000);
  }

  void samplesBecomeTheScenariosLatency() {
    Desk desk;
    std::string csv = "size;took\n";
    for (int i = 1; i <= 100; ++i) csv += "7;" + std::to_string(i) + "\n";
    const QTemporaryDir folder;
    writeFileAtomically(pathOf(folder.filePath("l.csv")), csv);
    desk.press("ownLatency");
    auto* use = desk.view.findChild<QPushButton*>("useLatency");
    QVERIFY(!use->isEnabled());

    desk.view.findChild<SampleImport*>()->load(folder.filePath("l.csv"));
    QTRY_VERIFY(desk.textOf("sampleNotes").contains("which column"));
    chooseItem(desk.view.findChild<QComboBox*>("sampleColumn"), 2);
    QTRY_VERIFY(desk.textOf("sampleNotes").contains("which unit"));
    chooseItem(desk.view.findChild<QComboBox*>("sampleUnit"), 3);
    QTRY_VERIFY(use->isEnabled());
    QVERIFY(desk.textOf("tailAnswer").contains("Power tail"));
    QVERIFY(!use->window()->grab().isNull());
    QTest::keyClicks(desk.view.findChild<QLineEdit*>("p99"), "2s");
    use->click();
    COMPARE_TEXT(desk.setting("service.work.p90"), "90ms");
    COMPARE_TEXT(desk.setting("service.work.p99"), "2s");
  }

  void aToolsFileNeedsNoChoicesAndAnEndpointCanBePicked() {
    Desk desk;
    const QTemporaryDir folder;
    writeFileAtomically(pathOf(folder.filePath("s.csv")),
                        "Type,Name,Request Count,Requests/s,50%,90%,99%\n"
                        "POST,/pay,1000,4,80,300,900\nGET,/ping,9000,36,1,2,3\n"
                        ",Aggregated,10000,40,1,4,300\n");
    writeFileAtomically(pathOf(folder.filePath("p.csv")), "Time,p99\n10:00,7 ms\n10:01,9 ms\n");
    desk.press("ownLatency");
    auto* import = desk.view.findChild<SampleImport*>();
    auto* use = desk.view.findChild<QPushButton*>("useLatency");
    import->load(folder.filePath("p.csv"));
    QTRY_VERIFY(desk.textOf("sampleNotes").contains("no distribution"));
    QVERIFY(!use->isEnabled());

    import->load(folder.filePath("s.csv"));
    QTRY_VERIFY(desk.textOf("sampleCautions").contains("Name=/pay"));
    QTest::keyClicks(desk.view.findChild<QLineEdit*>("sampleWhere"), "name=/pay; type=POST");
    QTRY_VERIFY(desk.textOf("sampleNotes").contains("1,000 samples"));
    const auto* target = desk.view.findChild<QComboBox*>("latencyOf");
    QVERIFY(target->findData("service.work") >= 0);
    QCOMPARE(target->findData(".latency", Qt::UserRole, Qt::MatchEndsWith), -1);
    QTest::keyClick(desk.view.findChild<QLineEdit*>("sampleWhere"), Qt::Key_Return);
    COMPARE_TEXT(desk.setting("service.work.p50"), "80ms");
    COMPARE_TEXT(desk.setting("service.work.p99"), "900ms");
  }
};

IDEMSIM_SUITE(TuneViewTest)

}  // namespace idemsim::test

#include "tune_view_test.moc"

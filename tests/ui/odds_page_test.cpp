#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"
#include "ui/tuning/tune_view.h"

namespace idemsim::test {

class OddsPageTest : public QObject {
  Q_OBJECT

  // With no defence, an intent is duplicated just when its first response is lost.
  static constexpr std::string_view kRareLoss = R"(
    traffic = { intents = 1000, rate = 100 }
    client.tries = 2
    network.response_loss = "1 in 1 million"
    goals = { shares.duplicated = "1 in 10 million", answer_ms.p99 = "1s" })";

  struct OddsWindow : DrivenWindow {
    explicit OddsWindow(std::string_view scenario, Duration time = 2_min) {
      workspace().open(Document::untitled(scenarioFrom(scenario)));
      odds().time = time;
      states().tuning.tab = 1;
      window().showView("tune");
    }
    OddsState& odds() { return states().tuning.odds; }
    bool finish() {
      const bool ended = QTest::qWaitFor([this] { return !odds().job().isRunning(); }, 150'000);
      settle();
      return ended;
    }
    QString said(const char* name, const char* card = "shares.duplicated") {
      return find(card).findChild<QLabel*>(name)->text();
    }
  };

 private Q_SLOTS:
  void aRareHarmIsJudgedAndItsWayOpens() {
    OddsWindow app(kRareLoss);
    QVERIFY(app.finish());
    const auto result = app.odds().result();
    QVERIFY(std::abs(result->metrics.at("shares.duplicated").share.mean / 1e-6 - 1) < 0.3);
    QCOMPARE(app.text("oddsHeadline"), "Goals on these odds: 0 met, 0 undecided, 1 missed.");
    QVERIFY(app.said("oddsFigure").startsWith("1 in "));
    QVERIFY(app.said("oddsGoal").endsWith("at most 1 in 10 million\" is missed."));
    QVERIFY(app.said("oddsNotes").endsWith(" a day"));
    QVERIFY(app.text("oddsRemarks").contains("Only a sweep judges"));
    const ExportOffer offer = app.find<TuneView>("tuning").exportOffer();
    COMPARE_TEXT(std::get<Exportable>(offer).tables.at(0).kind, "odds");

    const Scenario own = app.workspace().scenario();
    app.find("shares.duplicated").findChild<QPushButton*>("openOddsWay")->click();
    app.settle();
    QVERIFY(app.timeline().isVisible());
    QCOMPARE(app.playback().episode()->summary.outcome, Outcome::duplicated);
    QVERIFY(app.workspace().document().title().startsWith("Duplicated: "));
    app.window().showView("tune");
    QVERIFY(app.workspace().scenario() == own);
    QVERIFY(app.odds().result() == result && !app.odds().job().isRunning());

    app.settle();
    app.type("goal.1.max", "10ppm");
    QVERIFY(app.finish());
    QVERIFY(app.said("oddsGoal").endsWith("is met."));
  }

  void anIncidentIsRunPlainlyAndCountedByItself() {
    OddsWindow app(R"(
      traffic = { intents = 500, rate = 100 }
      service.work = "100ms"
      incident = [{ kind = "network_down", at = "2s", for = "1s" }]
      client.timeout = "500ms")");
    QVERIFY(app.finish());
    QVERIFY(app.text("oddsRemarks").contains("since an incident strikes many intents at once"));
    QVERIFY(app.said("oddsNotes").contains(" each time ("));
  }

  void whatRanOutOfTimeIsUndecidedAndRunsLongerUntilCancelled() {
    OddsWindow app(R"(
      traffic.intents = 1000
      network.response_loss = "1%"
      unique_index = {}
      goals.shares.duplicated = "1 in 1 billion")",
                   50_ms);
    QVERIFY(app.finish());
    QVERIFY(app.said("oddsFigure").startsWith("none seen (at most "));
    QVERIFY(app.said("oddsGoal").endsWith("is undecided."));
    QVERIFY(app.text("oddsRemarks").contains("would take about"));
    const auto first = app.odds().result();
    app.click("runLonger");
    QVERIFY(app.odds().job().isRunning() && app.odds().time > 30_s);
    QVERIFY(app.find<QComboBox>("oddsTime").currentIndex() > 1);
    const auto* cancel = app.find("odds").findChild<QPushButton*>("cancel");
    QTRY_VERIFY(cancel->isVisible());
    app.click("cancel");
    QVERIFY(!app.odds().job().isRunning() && app.odds().result() == first);

    // Odds of another scenario are never left on screen.
    app.workspace().set("network.response_loss", "2%");
    app.odds().job().cancel();
    app.settle();
    QVERIFY(app.text("oddsStatus").contains("cancelled"));
    QVERIFY(app.window().findChild<QLabel*>("oddsFigure") == nullptr);
  }

  void aScenarioThatCannotRunSaysWhy() {
    OddsWindow app("");
    QVERIFY(app.finish());
    QVERIFY(app.text("oddsRemarks").contains("nothing is left to chance"));
    app.workspace().set("marker.enabled", "true");
    app.settle();
    QVERIFY(app.text("oddsProblem").contains("needs a broker"));
  }

  void theHistoryDealsInSweepsAlone() {
    OddsWindow app("");
    app.press(Qt::Key_K, Qt::ControlModifier);
    QVERIFY(app.message().startsWith("Nothing was kept."));
    Q_EMIT app.workspace().viewRequested("tune");
    QVERIFY(app.find<TuneView>("tuning").showsSweep());
  }
};

IDEMSIM_SUITE(OddsPageTest)

}  // namespace idemsim::test

#include "odds_page_test.moc"

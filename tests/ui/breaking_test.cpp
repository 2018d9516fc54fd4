#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>

#include "simulation/story/story.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/breaking/breaking_view.h"
#include "ui/breaking/designs.h"
#include "ui/breaking/matrix_state.h"
#include "ui/charts/matrix_painting.h"
#include "ui/common/words.h"
#include "ui/experiments/search_state.h"
#include "ui/export/search_exports.h"
#include "ui/findings/matrix_widget.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

class BreakingTest : public QObject {
  Q_OBJECT

  // The view on a design. Like the window, it hides when Explore is asked for.
  struct Stage {
    explicit Stage(std::string_view design) {
      workspace.open(Document::untitled(test::scenarioFrom(design)));
      connect(&workspace, &Workspace::exploreRequested, &view, &QWidget::hide);
      view.resize(1366, 680);
      view.show();
    }

    template <class Widget = QPushButton>
    Widget* find(const QString& name, const QString& within = {}) {
      const QWidget* parent = within.isEmpty() ? &view : view.findChild<QWidget*>(within);
      return parent != nullptr ? parent->findChild<Widget*>(name) : nullptr;
    }
    QString coverage() { return find<QLabel>("coverage")->text(); }

    Workspace workspace{standardCatalogue()};
    BreakingState state{standardCatalogue()};
    SearchState search{workspace};
    Exporter exporter{standardCatalogue()};
    BreakingView view{workspace, state, search, exporter};
  };

  static void clickCell(QTableWidget& table, int row, int column) {
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualItemRect(table.item(row, column)).center());
  }

 private Q_SLOTS:
  void aFindingOpensAtItsDecidingMoment() {
    Stage stage("[token]\ncheck = 'get_then_delete'");
    QTRY_VERIFY(stage.search.result() != nullptr);
    QVERIFY(stage.coverage().contains("with up to 2 faults"));
    QTest::mouseClick(stage.find("openFinding", "duplicated"), Qt::LeftButton);

    const Playback& playback = stage.workspace.playback();
    QTRY_VERIFY(!stage.workspace.isStale());
    QVERIFY(!stage.view.isVisible());
    QCOMPARE(playback.episode()->summary.outcome, Outcome::duplicated);
    QCOMPARE(playback.cursor(), tellStory(*playback.episode()).deciding);
    QCOMPARE(stage.workspace.document().title(), "Duplicated: the user clicks again after 1 ms");

    // The example has the same design, so coming back searches nothing.
    const auto before = stage.search.result();
    stage.view.show();
    QCOMPARE(stage.search.result(), before);
  }

  void theBoundsAreTheUsersAndAnEditSearchesAgain() {
    Stage stage("[lock]\n[select_first]");
    QTRY_VERIFY(stage.find("openFinding", "duplicated") != nullptr);
    QTest::keyClick(stage.find<QSpinBox>("faults"), Qt::Key_Down);
    QTest::mouseClick(stage.find("search"), Qt::LeftButton);
    QTRY_VERIFY(stage.coverage().contains("No duplicate with up to 1 fault, "));
    QVERIFY(stage.find("openFinding", "duplicated") == nullptr);

    stage.workspace.set("select_first.enabled", "false");
    QVERIFY(stage.search.resultFor(stage.workspace.scenario()) == nullptr);
    QTRY_VERIFY(stage.find("openFinding", "duplicated") != nullptr);
  }

  void anotherWayOpensAndTheHorizonLeavesItOut() {
    Stage stage("[record]\nlease = '1s'");
    QTRY_VERIFY(stage.find("otherWays", "duplicated") != nullptr);
    const auto needsADay = [&] {
      return std::ranges::any_of(stage.search.result()->ways,
                                 [](const Finding& way) { return way.wait() > 24_h; });
    };
    QVERIFY(needsADay());
    stage.find<QComboBox>("horizon")->setCurrentText("10 min");
    for (QAction* kind : stage.find("kinds")->menu()->actions())
      kind->setChecked(kind->text() == "Crash" || kind->text() == "Lost reply" ||
                       kind->text() == "Second click");
    QTest::mouseClick(stage.find("search"), Qt::LeftButton);
    QTRY_VERIFY(
        stage.coverage().contains("tried: Second click, Crash, Lost reply. Waits over 10 min"));
    QVERIFY(!needsADay());

    QVERIFY(stage.search.result()->waysTo(Outcome::duplicated).size() > 1);
    const Finding second = stage.search.result()->waysTo(Outcome::duplicated)[1];
    QTest::mouseClick(stage.find("otherWays", "duplicated"), Qt::LeftButton);
    QTest::mouseClick(stage.find("openWay", "duplicated"), Qt::LeftButton);
    QCOMPARE(stage.workspace.document().title(), shown(second.title()));
  }

  // With no defence, an intent is duplicated just when its first response is lost.
  void theOddsOnTheUsersTrafficStandBesideAFinding() {
    Stage stage("client.tries = 2\nnetwork.response_loss = '1 in 1 million'");
    QTRY_VERIFY_WITH_TIMEOUT(stage.search.odds().has_value(), 60'000);
    const QLabel* odds = stage.find<QLabel>("findingOdds", "duplicated");
    QVERIFY(odds->isVisible() && odds->text().startsWith("On your traffic, by any way: 1 in "));

    stage.workspace.set("network.response_loss", "0");
    QTRY_VERIFY(!stage.search.odds() && stage.search.result() != nullptr &&
                !stage.search.oddsJob().isRunning());
    QVERIFY(stage.find<QLabel>("findingOdds", "duplicated")->isHidden());
  }

  void aLongWaitLooksDifferentInTheMatrix() {
    const auto groundOf = [](std::string_view design) {
      const Matrix matrix = computeMatrix({test::scenarioFrom(design)}, standardCatalogue());
      QImage image(120, 40, QImage::Format_RGB32);
      QPainter painter(&image);
      paintMatrixCell(painter, image.rect(), matrix.rows[0].cells[DisturbanceKind::second_click],
                      theme());
      return image.pixelColor(5, 5);
    };
    QCOMPARE(groundOf("[record]"), theme().paper);
    QVERIFY(groundOf("[lock]") != theme().paper);
  }

  void aLongSearchCanBeCancelled() {
    Stage stage("[broker]\n[token]\n[lock]\n[marker]");
    stage.find<QSpinBox>("faults")->setValue(kMostFaults);
    stage.find<QSpinBox>("maxRuns")->setValue(kMostRuns);
    QTest::mouseClick(stage.find("search"), Qt::LeftButton);
    const auto visibleCancel = [&]() -> QPushButton* {
      for (auto* button : stage.view.findChildren<QPushButton*>("cancel")) {
        if (button->isVisible()) return button;
      }
      return nullptr;
    };
    QTRY_VERIFY(visibleCancel() != nullptr);
    QTest::mouseClick(visibleCancel(), Qt::LeftButton);
    QVERIFY(!stage.search.searchJob().isRunning());
    QVERIFY(stage.search.result() == nullptr);
  }

  void aSearchOfThreeFaultsSaysHowLargeItIsWhileItRuns() {
    Stage stage("[broker]\n[token]\n[lock]\n[marker]");
    stage.find<QSpinBox>("faults")->setValue(3);
    QTest::mouseClick(stage.find("search"), Qt::LeftButton);
    QTRY_VERIFY_WITH_TIMEOUT(stage.coverage().startsWith("The search has about "), 60'000);
    QVERIFY(stage.search.searchJob().isRunning());
    stage.search.searchJob().cancel();
    QVERIFY(stage.coverage().startsWith("Break it takes this design"));

    const QSignalSpy forecasts(&stage.search, &SearchState::forecastMade);
    stage.find<QSpinBox>("faults")->setValue(1);
    QTest::mouseClick(stage.find("search"), Qt::LeftButton);
    QVERIFY(stage.search.forecast().empty());
    QTRY_VERIFY(stage.search.result() != nullptr);
    QVERIFY(forecasts.isEmpty());
  }

  void aDesignThatCannotRunSaysWhy() {
    Stage stage("");
    stage.workspace.set("marker.enabled", "true");
    QTRY_VERIFY(stage.coverage().contains("needs a broker"));
    QVERIFY(!stage.find("saveExamples")->isEnabled());
  }

  void aRepairIsAppliedComparedAndUndone() {
    Stage stage("[traffic]\nintents = 40\n[token]");
    Workspace& workspace = stage.workspace;
    const Scenario original = workspace.scenario();
    QTRY_VERIFY(stage.search.result() != nullptr);
    QTest::mouseClick(stage.find("showRepairs", "false_failure"), Qt::LeftButton);
    const QString change = "result_cache.position=before_token";
    QTRY_VERIFY(stage.find("applyRepair", change) != nullptr);
    QTest::mouseClick(stage.find("applyRepair", change), Qt::LeftButton);

    QTRY_VERIFY(!workspace.isStale() && workspace.pinned().record != nullptr);
    QCOMPARE(workspace.pinned().record->metrics.worstOutcome(), Outcome::false_failure);
    QCOMPARE(workspace.record()->metrics.worstOutcome(), Outcome::correct);
    const Scenario& own = workspace.document().shelved->scenario;
    QVERIFY(own.isOn("result_cache"));
    QCOMPARE(own[settings::traffic::kIntents], 40);

    workspace.undoStack().undo();
    QVERIFY(workspace.scenario() == original);
    QVERIFY(workspace.document().shelved == nullptr);
  }

  void examplesAreSavedIntoANewFolder() {
    Stage stage("");
    QTRY_VERIFY(stage.search.result() != nullptr);
    const QTemporaryDir folder;
    QVERIFY(QDir(folder.path()).mkdir("examples"));
    QTest::mouseClick(stage.find("saveExamples"), Qt::LeftButton);
    auto* dialog = stage.view.findChild<QFileDialog*>();
    dialog->setDirectory(folder.path());
    static_cast<QDialog*>(dialog)->accept();
    const Document saved =
        Document::read(folder.filePath("examples-2/duplicated.toml"), standardCatalogue());
    COMPARE_TEXT(test::shortcomings(saved.scenario), "");
    QCOMPARE(saved.scenario.goals.size(), 1U);
  }

  void theMatrixTakesTheUsersDesignAndOpensACell() {
    Stage stage("[token]\ncheck = 'delete_after_work'");
    QTest::mouseClick(stage.view.tabBar(), Qt::LeftButton, {},
                      stage.view.tabBar()->tabRect(1).center());
    QTableWidget& table = *stage.find<QTableWidget>("matrix");
    const auto builtIn = static_cast<int>(builtInDesigns(standardCatalogue()).size());
    QVERIFY(builtIn > 0);
    QTRY_COMPARE(table.rowCount(), builtIn);
    QTest::mouseClick(stage.find("addDesign"), Qt::LeftButton);
    QTRY_COMPARE(table.rowCount(), builtIn + 1);
    QCOMPARE(table.verticalHeaderItem(0)->text(), "Mine: Token\n(no provider, no broker)");
    QCOMPARE(table.horizontalHeaderItem(1)->text(), "Second click");
    QCOMPARE(table.item(0, 1)->text(), "Duplicated");

    table.setCurrentCell(0, 0);
    QTest::keyClick(&table, Qt::Key_Right);
    QVERIFY(stage.find<QLabel>("cellAccount")->text().contains("clicks again"));
    QTest::keyClick(&table, Qt::Key_Return);
    QTRY_VERIFY(!stage.workspace.isStale());
    QCOMPARE(stage.workspace.record()->metrics.worstOutcome(), Outcome::duplicated);

    stage.find("removeDesign")->menu()->actions().front()->trigger();
    QTRY_COMPARE(table.rowCount(), builtIn);
  }

  void aCoveredMatrixGivesNothingAway() {
    MatrixWidget widget;
    widget.resize(900, 400);
    widget.setCovered(true);
    widget.show();
    QVERIFY(QTest::qWaitForWindowActive(&widget));
    const auto pictureOf = [&](std::string_view design) {
      widget.setMatrix(std::make_shared<const Matrix>(
                           computeMatrix({test::scenarioFrom(design)}, standardCatalogue())),
                       {DisturbanceKind::lost_message, DisturbanceKind::crash});
      QCoreApplication::processEvents();
      return widget.grab().toImage();
    };
    const QImage indexed = pictureOf("[unique_index]");
    QCOMPARE(pictureOf(""), indexed);
    QVERIFY(widget.table().item(0, 0)->toolTip().isEmpty());

    int opened = 0;
    connect(&widget, &MatrixWidget::opened, this, [&] { ++opened; });
    clickCell(widget.table(), 0, 0);
    QCOMPARE(widget.table().item(0, 0)->text(), "Duplicated");
    QCOMPARE(widget.table().item(0, 1)->text(), "?");
    QCOMPARE(opened, 0);
    widget.setCovered(false);
    clickCell(widget.table(), 0, 1);
    QCOMPARE(opened, 1);
  }

  void theWholeMatrixFitsAProjectorInLargeText() {
    MatrixWidget widget;
    QFont large = widget.font();
    large.setPixelSize(20);
    widget.setFont(large);
    std::vector<Scenario> designs = builtInDesigns(standardCatalogue());
    designs.front().values.set(settings::kTitle, std::string(200, 'w'));
    widget.setMatrix(std::make_shared<const Matrix>(computeMatrix(designs, standardCatalogue())));
    widget.resize(1348, 660);
    widget.show();
    const QTableWidget& table = widget.table();
    const QTableWidgetItem* last = table.item(table.rowCount() - 1, table.columnCount() - 1);
    QTRY_VERIFY(table.viewport()->rect().contains(table.visualItemRect(last)));
  }

  void picturesHoldTheUsersWordsAsText() {
    const Matrix matrix =
        computeMatrix({test::scenarioFrom("title = '<b>mine</b>'")}, standardCatalogue());
    const QByteArray svg = pictureSvg(exportableMatrix(matrix, standardCatalogue()).picture());
    QVERIFY(svg.contains("&lt;b&gt;mine") && svg.contains("Duplicated"));
    const SearchResult result = searchDesign({}, standardCatalogue(), {.faults = 1});
    QVERIFY(pictureSvg(findingsPicture(result, standardCatalogue()))
                .contains("When the response is lost."));
  }
};

IDEMSIM_SUITE(BreakingTest)

}  // namespace idemsim

#include "breaking_test.moc"

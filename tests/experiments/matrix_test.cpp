#include "simulation/search/matrix.h"

#include <algorithm>

#include "simulation/scenario/reader.h"
#include "simulation/search/search_tables.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class MatrixTest : public QObject {
  Q_OBJECT

  static Matrix matrixFrom(const std::vector<std::string_view>& texts) {
    std::vector<Scenario> designs;
    for (const std::string_view text : texts) designs.push_back(test::scenarioFrom(text));
    return computeMatrix(designs, standardCatalogue());
  }

  static std::string_view outcomeIn(const MatrixRow& row, DisturbanceKind kind) {
    const std::optional<Finding>& worst = row.cells[kind].worst;
    return worst ? describe(worst->outcome).name : "";
  }

 private Q_SLOTS:
  void eachCellIsTheWorstOfItsKind() {
    const Matrix matrix = matrixFrom({"", "[token]", "[unique_index]"});
    const MatrixRow& plain = matrix.rows[0];
    COMPARE_TEXT(outcomeIn(plain, DisturbanceKind::lost_message), "duplicated");
    COMPARE_TEXT(outcomeIn(plain, DisturbanceKind::neighbour), "correct");
    COMPARE_TEXT(outcomeIn(plain, DisturbanceKind::cache_incident), "");
    // Of a lost request and a lost response, only the second does harm.
    QCOMPARE(plain.cells[DisturbanceKind::lost_message].runs, 2);
    QCOMPARE(plain.cells[DisturbanceKind::lost_message].runsAsBad, 1);

    const MatrixRow& token = matrix.rows[1];
    COMPARE_TEXT(outcomeIn(token, DisturbanceKind::second_click), "correct");
    COMPARE_TEXT(outcomeIn(token, DisturbanceKind::reload), "duplicated");
    COMPARE_TEXT(outcomeIn(token, DisturbanceKind::lost_message), "false_failure");
    COMPARE_TEXT(outcomeIn(token, DisturbanceKind::crash), "blocked");
    for (const MatrixCell& cell : matrix.rows[2].cells.items)
      QVERIFY(!cell.worst || cell.worst->outcome == Outcome::correct);
  }

  void onlyColumnsThatTellSomethingAreShown() {
    const auto shows = [](std::string_view design, DisturbanceKind kind) {
      return std::ranges::count(matrixFrom({design}).columns(), kind) == 1;
    };
    QVERIFY(!shows("", DisturbanceKind::rebalance));
    QVERIFY(!shows("broker.kind = 'sqs'", DisturbanceKind::rebalance));
    QVERIFY(!shows("broker.kind = 'rabbitmq'", DisturbanceKind::rebalance));
    QVERIFY(shows("broker.kind = 'kafka'", DisturbanceKind::rebalance));
    QVERIFY(shows("broker.kind = 'rocketmq'", DisturbanceKind::rebalance));
    QVERIFY(!shows("", DisturbanceKind::none));
    QVERIFY(shows("[scheduler]", DisturbanceKind::none));
    QVERIFY(!shows("[scheduler]", DisturbanceKind::second_click));
  }

  void everyCellReplaysToItsOutcome() {
    std::vector<Scenario> designs;
    for (const auto& file : test::scenarioFilesIn("resources/designs"))
      designs.push_back(loadScenario(file, standardCatalogue()).scenario);
    const Matrix matrix = computeMatrix(designs, standardCatalogue());
    QVERIFY(!matrix.rows.empty());
    for (const MatrixRow& row : matrix.rows) {
      for (const MatrixCell& cell : row.cells.items) {
        if (!cell.worst) continue;
        COMPARE_TEXT(test::shortcomings(cell.worst->scenario), "");
        QCOMPARE(test::metricsFrom(cell.worst->scenario).worstOutcome(), cell.worst->outcome);
      }
    }
  }

  void aRowSaysWhatItLeavesOut() {
    const Matrix matrix = matrixFrom({"", "[payment]", "[payment]\n[broker]"});
    COMPARE_TEXT(matrix.rows[0].leftOut.english(), "no provider, no broker");
    COMPARE_TEXT(matrix.rows[1].leftOut.english(), "no broker");
    QVERIFY(matrix.rows[2].leftOut.empty());
  }

  void theTableHasARowForEachCell() {
    const Matrix matrix = matrixFrom({"title = 'Mine'", "[lock]"});
    std::size_t cells = 0;
    matrixTables(matrix, standardCatalogue())
        .produce(
            [&](const TableSpec& table, const std::vector<Cell>& row) {
              QCOMPARE(row.size(), table.columns.size());
              if (table.name == "matrix" && row[1] == Cell("Mine")) ++cells;
            },
            {});
    QCOMPARE(cells, matrix.columns().size());
  }
};

IDEMSIM_SUITE(MatrixTest)

}  // namespace idemsim

#include "matrix_test.moc"

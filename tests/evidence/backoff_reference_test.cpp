// Contention under each kind of backoff, against 100 trials of AWS's backoff simulator.

#include <cmath>

#include "simulation/kernel/words.h"
#include "simulation/scenario/files.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/settings.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class BackoffReferenceTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void agreesWithTheReference_data() {
    QTest::addColumn<QString>("line");
    const std::vector<std::string> lines =
        split(trimmed(readTextFile(sourcePath("tests/reference/backoff.csv"))), "\n");
    QCOMPARE(lines.size(), 1 + settings::client::kBackoffKind.choices.size());
    for (std::size_t i = 1; i < lines.size(); ++i)
      QTest::newRow(split(lines[i], ",")[1].c_str()) << qt(lines[i]);
  }

  void agreesWithTheReference() {
    constexpr int kSeeds = 100;
    QFETCH(QString, line);
    const std::vector<std::string> cells = split(line.toStdString(), ",");
    Scenario scenario =
        loadScenario(sourcePath("tests/cases/rates/backoff-contention.toml"), standardCatalogue(),
                     {"traffic.intents=" + cells[0], "client.backoff_kind=" + cells[1],
                      "client.backoff=" + cells[2]})
            .scenario;
    double requests = 0;
    double finish = 0;
    for (int seed = 1; seed <= kSeeds; ++seed) {
      scenario.values.set(settings::kSeed, seed);
      const Metrics metrics = metricsFrom(scenario);
      requests += metric(metrics, "counts.requests") / kSeeds;
      finish += metric(metrics, "answer_ms.max") / kSeeds;
    }
    for (const auto& [mean, column] : {std::pair(requests, 3U), std::pair(finish, 5U)}) {
      const double expected = qt(cells[column]).toDouble();
      // Four standard errors of the difference, and 1 for the reference's rounding.
      const double slack =
          4 * qt(cells[column + 1]).toDouble() * std::sqrt(1.0 / 100 + 1.0 / kSeeds) + 1;
      QVERIFY2(std::abs(mean - expected) <= slack,
               qPrintable(QString("%1 is not within %2 of %3").arg(mean).arg(slack).arg(expected)));
    }
  }
};

IDEMSIM_SUITE(BackoffReferenceTest)

}  // namespace idemsim::test

#include "backoff_reference_test.moc"

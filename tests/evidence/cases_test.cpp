// Each scenario file carries its own expected results, worked out by reasoning or in closed form.

#include "simulation/scenario/reader.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class CasesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void meetsItsExpectations_data() {
    QTest::addColumn<QString>("path");
    for (const char* folder : {"tests/cases", "tests/bench"}) {
      for (const std::filesystem::path& path : scenarioFilesIn(folder))
        QTest::newRow(path.stem().c_str()) << qt(path.string());
    }
  }

  void meetsItsExpectations() {
    QFETCH(QString, path);
    COMPARE_TEXT(shortcomings(loadScenario(path.toStdString(), standardCatalogue()).scenario), "");
  }
};

IDEMSIM_SUITE(CasesTest)

}  // namespace idemsim::test

#include "cases_test.moc"

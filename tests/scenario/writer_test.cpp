#include "simulation/scenario/writer.h"

#include "simulation/scenario/reader.h"
#include "simulation/scenario/settings.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

Scenario writtenAndRead(const Scenario& scenario) {
  return parseScenario(writeScenario(scenario, standardCatalogue()), "", standardCatalogue())
      .scenario;
}

}  // namespace

class WriterTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void onlyWhatWasGivenIsWritten() {
    COMPARE_TEXT(writeScenario(scenarioFrom("", {"lock.ttl=1500ms", "network.request_loss=0.1"}),
                               standardCatalogue()),
                 "format = 1\n\n[network]\nrequest_loss = \"10%\"\n\n[lock]\nttl = \"1.5s\"\n");
  }

  void randomScenariosReadBack() {
    for (const Scenario& scenario : RandomScenarios(500)) {
      QVERIFY(writtenAndRead(scenario) == scenario);
    }
  }

  void everyCaseReadsBack() {
    for (const std::filesystem::path& path : scenarioFilesIn("tests/cases")) {
      const Scenario scenario = loadScenario(path, standardCatalogue()).scenario;
      QVERIFY2(writtenAndRead(scenario) == scenario, path.c_str());
    }
  }

  // The reader limits a line's length and its dots.
  void notesOfAnyLengthReadBack() {
    for (const char* piece : {"A sentence. ", ".", " ", "订单", "\"\\", "\t\r\n"}) {
      Scenario scenario;
      scenario.values.set(settings::kNotes, QString(piece).repeated(20'000).toStdString());
      QVERIFY2(writtenAndRead(scenario) == scenario, piece);
    }
  }
};

IDEMSIM_SUITE(WriterTest)

}  // namespace idemsim::test

#include "writer_test.moc"

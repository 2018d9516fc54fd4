// Includes point one way: app, ui, strategies, simulation. The last two use no Qt.

#include <QRegularExpression>

#include "simulation/scenario/files.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class LayeringTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void includesPointOneWay_data() {
    QTest::addColumn<QString>("forbidden");
    QTest::newRow("simulation") << "Q[A-Z]\\w*|Qt\\w*|q\\w+\\.h|strategies|ui|app|tests";
    QTest::newRow("strategies") << "Q[A-Z]\\w*|Qt\\w*|q\\w+\\.h|ui|app|tests|simulation/world/"
                                   "world\\.h|simulation/world/intent\\.h";
    QTest::newRow("ui") << "app|tests";
    QTest::newRow("app") << "tests";
  }

  void includesPointOneWay() {
    QFETCH(QString, forbidden);
    const std::filesystem::path folder = sourcePath(QTest::currentDataTag());
    if (!std::filesystem::exists(folder)) QSKIP("There is no such folder.");
    const QRegularExpression wrongWay("#\\s*include\\s*[<\"](\\.\\.|" + forbidden + ")[/>\"]");
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      if (entry.path().extension() != ".cpp" && entry.path().extension() != ".h") continue;
      ++files;
      const QRegularExpressionMatch match = wrongWay.match(qt(readTextFile(entry.path())));
      QVERIFY2(!match.hasMatch(), qPrintable(qt(entry.path().string()) + ": " + match.captured()));
    }
    QVERIFY(files > 0);
  }
};

IDEMSIM_SUITE(LayeringTest)

}  // namespace idemsim::test

#include "layering_test.moc"

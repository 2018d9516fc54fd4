// What would compile here, and break on another system, stays out of the product.

#include <QRegularExpression>

#include "simulation/kernel/paths.h"
#include "simulation/scenario/files.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

QStringList productFilesMatching(const QString& pattern) {
  const QRegularExpression wanted(pattern);
  QStringList files;
  for (const char* top : {"app", "simulation", "strategies", "ui"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(top))) {
      if (entry.path().extension() != ".cpp" && entry.path().extension() != ".h") continue;
      if (wanted.match(qt(readTextFile(entry.path()))).hasMatch())
        files << qt(entry.path().lexically_relative(sourcePath("")).generic_string());
    }
  }
  return files;
}

}  // namespace

class PortabilityTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void butForSocketsOnlyOneFileKnowsTheSystem_data() {
    QTest::addColumn<QString>("pattern");
    // POSIX has too many headers to list, so any C header counts unless it is a library's.
    QTest::newRow("C header")
        << R"(#\s*include\s*<(?!fmt/|toml\+\+/|sqlite3\.h|csv\.h|xlsxwriter\.h)[^>]*\.h>)";
    QTest::newRow("signals") << R"(#\s*include\s*<csignal>)";
    QTest::newRow("opening by name") << R"(\bfopen\()";
    QTest::newRow("asking which system") << R"(\b(Q_OS_\w+|_WIN32|__APPLE__|__linux__)\b)";
  }

  void butForSocketsOnlyOneFileKnowsTheSystem() {
    QFETCH(QString, pattern);
    QStringList files = productFilesMatching(pattern);
    files.removeIf([](const QString& file) { return file.startsWith("simulation/web/"); });
    QCOMPARE(files.join(' '), "simulation/kernel/platform.cpp");
  }

  void noPathGoesThroughTheCodePage() {
    QCOMPARE(productFilesMatching(R"((\.|->)(generic_)?string\(\))").join(' '), "");
  }

  void aChineseNameSurvivesAsAPath() {
    QVERIFY(pathFromUtf8("订单/锁.toml").u16string() == u"订单/锁.toml");
    QCOMPARE(qt(utf8Of(u"订单/锁.toml")), "订单/锁.toml");
  }

  // Linux allows any bytes, and an archive made on Windows leaves names in GBK.
  void aNameThatIsNotUtf8KeepsItsBytes() {
    const std::string gbk = "\xcb\xf8.toml";
    QVERIFY(utf8Of(pathFromUtf8(gbk)) == gbk);
  }
};

IDEMSIM_SUITE(PortabilityTest)

}  // namespace idemsim::test

#include "portability_test.moc"

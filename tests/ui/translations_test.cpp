#include <QDirIterator>
#include <QTranslator>
#include <QXmlStreamReader>

#include "simulation/scenario/settings.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/ui/source_strings.h"
#include "ui/common/words.h"
#include "ui/workspace/document.h"

namespace idemsim::test {

// Reads the sources itself, so that a string which lupdate overlooks fails too.
class TranslationsTest : public QObject {
  Q_OBJECT

  static QStringList filesIn(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    QDirIterator each(folder, patterns, QDir::Files, QDirIterator::Subdirectories);
    while (each.hasNext()) paths << each.next();
    return paths;
  }

  static QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  }

  static QSet<QString> argumentsOf(const QString& text) {
    static const QRegularExpression kArgument("(%[1-9])");
    const QStringList found = matchesOf(kArgument, text);
    return {found.begin(), found.end()};
  }

  // Chinese counts in ten thousands and hundred millions, which these two are given as `%2`.
  static QSet<QString> argumentsWantedFor(const QString& english) {
    if (english == "1 in %1 million" || english == "1 in %1 billion") return {QString("%2")};
    return argumentsOf(english);
  }

  // A line for each string whose translation is missing, or does not fit it.
  QString faultsOf(const char* context, const QStringList& strings) const {
    QStringList faults;
    for (const QString& english : strings) {
      const QString chinese = chinese_.translate(context, english.toUtf8().constData());
      if (chinese.isEmpty()) {
        faults << "Not translated (run ./dev translations): " + english;
      } else if (argumentsOf(chinese) != argumentsWantedFor(english)) {
        faults << "Other arguments: " + english;
      } else if (chinese.count('&') != english.count('&')) {
        faults << "Other accelerators: " + english;
      }
    }
    return faults.join('\n');
  }

  QTranslator chinese_;

 private Q_SLOTS:
  void initTestCase() { QVERIFY(chinese_.load(":/idemsim/zh_CN.qm")); }

  void theCheckFindsWhatIsMissing() {
    const QStringList strings = stringsIn(
        "// Ui::tr(\"a comment\")\n"
        "f(Ui::tr(\"Cancel\"), Text::tr(\n\"No \\\"such\\\" \" R\"(text \"%1\")\"));");
    QCOMPARE(strings, QStringList({"Cancel", "No \"such\" text \"%1\""}));
    QCOMPARE(faultsOf("idemsim", strings),
             "Not translated (run ./dev translations): " + strings[1]);
  }

  void everyStringInTheSourcesIsTranslated() {
    for (const char* folder : {"app", "ui", "strategies", "simulation"}) {
      QStringList strings;
      for (const QString& path : filesIn(qString(sourcePath(folder).string()), {"*.cpp", "*.h"}))
        strings << stringsIn(QString::fromUtf8(bytesOf(path)));
      QVERIFY(!strings.isEmpty());
      const QString faults = faultsOf("idemsim", strings);
      QVERIFY2(faults.isEmpty(), qUtf8Printable(faults));
    }
  }

  void everyBuiltInScenarioIsTranslated() {
    for (const char* folder : {":/idemsim/scenarios", ":/idemsim/studies", ":/idemsim/designs"}) {
      QStringList strings;
      for (const QString& path : filesIn(folder, {"*.toml"})) {
        const Scenario scenario = Document::read(path, standardCatalogue()).scenario;
        strings << qString(scenario[settings::kTitle]) << qString(scenario[settings::kNotes]);
      }
      strings.removeAll(QString());
      QVERIFY(!strings.isEmpty());
      const QString faults = faultsOf("scenarios", strings);
      QVERIFY2(faults.isEmpty(), qUtf8Printable(faults));
    }
  }

  // lrelease compiles an unfinished translation like any other, so this reads the file.
  void noTranslationIsUnfinished() {
    QXmlStreamReader xml(
        bytesOf(qString(sourcePath("resources/translations/idemsim_zh_CN.ts").string())));
    QString english;
    while (!xml.atEnd()) {
      if (xml.readNext() != QXmlStreamReader::StartElement) continue;
      if (xml.name() == u"source") english = xml.readElementText();
      QVERIFY2(!xml.attributes().hasAttribute("type"), qUtf8Printable("Unfinished: " + english));
    }
    QVERIFY(!xml.hasError());
  }
};

IDEMSIM_SUITE(TranslationsTest)

}  // namespace idemsim::test

#include "translations_test.moc"

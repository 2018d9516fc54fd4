#include "simulation/kernel/text.h"

#include "tests/support/suite.h"

namespace idemsim::test {

class TextTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void argumentsAreFilledOnce() {
    COMPARE_TEXT(Text::tr("%2, %1 and 5%").arg("%2").arg(7).english(), "7, %2 and 5%");
  }

  void patternsAreTranslatedAndTheUsersWordsAreNot() {
    const Text text = Text::tr("%1 %2").arg(Text::tr("lock")).arg("lock");
    COMPARE_TEXT(
        text.translated([](const char* pattern) { return std::string("<") + pattern + ">"; }),
        "<<lock> lock>");
  }

  void aListSkipsWhatIsEmpty() {
    COMPARE_TEXT(commaList({Text::verbatim("a"), {}, Text::verbatim("b")}).english(), "a, b");
    QVERIFY(commaList({}).empty());
  }
};

IDEMSIM_SUITE(TextTest)

}  // namespace idemsim::test

#include "text_test.moc"

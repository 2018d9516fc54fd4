#include "simulation/kernel/text.h"

#include "tests/support/suite.h"

namespace idemsim::test {

class TextTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aGivenNameCanHaveTwoLanguages() {
    const auto chinese = [](std::string_view pattern) {
      return std::string(pattern == "en" ? "zh" : pattern);
    };
    COMPARE_TEXT(Text::givenName("shipment / 发货").english(), "shipment");
    COMPARE_TEXT(Text::givenName("shipment / 发货").translated(chinese), "发货");
    for (const char* whole : {"iOS / Android", "读 / 写"})
      COMPARE_TEXT(Text::givenName(whole).translated(chinese), whole);
  }

  void argumentsAreFilledOnce() {
    COMPARE_TEXT(Text::tr("%2, %1 and 5%").arg("%2").arg(7).english(), "7, %2 and 5%");
  }

  void patternsAreTranslatedAndTheUsersWordsAreNot() {
    const Text text = Text::tr("%1 %2").arg(Text::tr("lock")).arg("lock");
    COMPARE_TEXT(
        text.translated([](const char* pattern) { return std::string("<") + pattern + ">"; }),
        "<<lock> lock>");
  }

  void chineseIsSpacedOnlyBesideLatinAndDigits() {
    const Text pattern = Text::tr("%1穿透了%2，%3");
    COMPARE_TEXT(pattern.arg("消费者 2").arg("Token").arg("a").english(),
                 "消费者 2 穿透了 Token，a");
    COMPARE_TEXT(pattern.arg("网关").arg("锁").arg("订单A").english(), "网关穿透了锁，订单A");
  }

  void aListSkipsWhatIsEmpty() {
    COMPARE_TEXT(commaList({Text::verbatim("a"), {}, Text::verbatim("b")}).english(), "a, b");
    QVERIFY(commaList({}).empty());
  }
};

IDEMSIM_SUITE(TextTest)

}  // namespace idemsim::test

#include "text_test.moc"

#include "simulation/kernel/quantities.h"

#include "simulation/kernel/problem.h"
#include "tests/support/picker.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class QuantitiesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void durationsAreReadAsTyped() {
    for (const auto& [typed, value] : {std::pair("1.5s", 1500_ms),
                                       {"24 h", 24_h},
                                       {"0", 0_s},
                                       {"2d", 48_h},
                                       {"90 Seconds", 90_s},
                                       {" 0.001ms ", 1_us},
                                       {"5分钟", 5_min},
                                       {"1e3us", 1_ms}})
      QCOMPARE(parseDuration(typed), value);
  }

  void badDurationsAreRefused() {
    for (const char* typed :
         {"", "5", "5m", "-1s", "1,5s", "s", "nan s", "inf s", "1e300d", "0.1us", "5s5"})
      QVERIFY_THROWS_EXCEPTION(BadInput, parseDuration(typed));
  }

  void aPercentageIsTheSameNumberAsItsDecimal() {
    QVERIFY(parseChance("0.7%") == parseChance("0.007"));
    QVERIFY(parseChance("100 %") == Chance{1});
    for (const char* typed : {"5", "101%", "-0.1", "nan", "%", "5%%"})
      QVERIFY_THROWS_EXCEPTION(BadInput, parseChance(typed));
  }

  void countsAreWhole() {
    QCOMPARE(parseCount("1_000"), 1000);
    QCOMPARE(parseCount("1e6"), 1'000'000);
    for (const char* typed : {"1.5", "1,000", "1e30", "99999999999999999999", "many"})
      QVERIFY_THROWS_EXCEPTION(BadInput, parseCount(typed));
  }

  void whatIsWrittenReadsBackExactly() {
    Picker pick(1);
    for (int i = 0; i < 20'000; ++i) {
      const Duration duration =
          Duration::fromMicros(pick.between(0, kLongestDuration.micros()) >> pick.between(0, 50));
      QCOMPARE(parseDuration(formatDuration(duration)).micros(), duration.micros());
      const Chance chance{static_cast<double>(pick.between(0, 1000)) /
                          pick.from({1e3, 1e9, 3001.0})};
      QVERIFY(parseChance(formatChance(chance)) == chance);
    }
  }

  void figuresAreShownPlainly() {
    COMPARE_TEXT(formatDuration(90_s), "90s");
    COMPARE_TEXT(formatDuration(1500_us), "1.5ms");
    COMPARE_TEXT(formatChance({0.05}), "5%");
    COMPARE_TEXT(groupedDigits(1'204'000), "1,204,000");
    COMPARE_TEXT(roundedDuration(1'511'000_us), "1.51 s");
    COMPARE_TEXT(roundedDuration(90_s), "90 s");
    COMPARE_TEXT(clockTime(Instant(125'004_ms)), "2 min 5.004 s");
  }
};

IDEMSIM_SUITE(QuantitiesTest)

}  // namespace idemsim::test

#include "quantities_test.moc"

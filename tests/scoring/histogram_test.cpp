#include "simulation/scoring/histogram.h"

#include "tests/support/picker.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class HistogramTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void percentilesAreWithinOnePercentOfTheNearestRank() {
    Picker pick(1);
    for (const std::size_t count : {1U, 2U, 100U, 101U, 20'000U}) {
      Histogram histogram;
      std::vector<Duration> all(count);
      for (Duration& each : all) {
        each = Duration::fromMicros(pick.between(0, std::int64_t{1} << pick.between(0, 62)));
        histogram.add(each);
      }
      std::ranges::sort(all);
      for (const std::size_t percent : {1U, 50U, 99U, 100U}) {
        const Duration exact = all[(count * percent + 99) / 100 - 1];
        const Duration given = histogram.percentile(static_cast<int>(percent));
        QVERIFY(given >= exact && given <= exact + exact / 100);
      }
    }
  }
};

IDEMSIM_SUITE(HistogramTest)

}  // namespace idemsim::test

#include "histogram_test.moc"

#include <cmath>
#include <functional>

#include "simulation/kernel/random.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

// Pearson's statistic for pairs of draws on a 10 by 10 grid.
double chiSquared(const std::function<std::pair<double, double>(std::uint64_t)>& draw) {
  constexpr double kPerCell = 1000;
  std::array<double, 100> cells{};
  for (std::uint64_t i = 0; i < 100'000; ++i) {
    const auto [x, y] = draw(i);
    ++cells.at(static_cast<std::size_t>(x * 10) * 10 + static_cast<std::size_t>(y * 10));
  }
  double sum = 0;
  for (const double count : cells) sum += (count - kPerCell) * (count - kPerCell) / kPerCell;
  return sum;
}

}  // namespace

class DiceTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theHashesMatchTheirPublishedValues() {
    QCOMPARE(scramble(0x9e3779b97f4a7c15U), 0xe220a8397b1dcdafU);  // SplitMix64's first, from 0.
    QCOMPARE(hashName("a"), 0xaf63dc4c8601ec8cU);
  }

  void neighbouringDrawsAreUniformAndIndependent() {
    const auto roll = [](std::uint64_t seed, std::uint64_t intent,
                         Purpose purpose = Purpose::loss) {
      return Dice(static_cast<Seed>(seed)).about(intent).uniform(purpose);
    };
    for (const double statistic :
         {chiSquared(
              [&](std::uint64_t i) { return std::pair(roll(1, 2 * i), roll(1, 2 * i + 1)); }),
          chiSquared([&](std::uint64_t i) { return std::pair(roll(1, i), roll(2, i)); }),
          chiSquared([&](std::uint64_t i) {
            return std::pair(roll(i, 1), roll(i, 1, Purpose::latency));
          })}) {
      // 99 degrees of freedom: a mean of 99 and a deviation of 14.
      QVERIFY2(std::abs(statistic - 99) < 4 * 14, qPrintable(QString::number(statistic)));
    }
  }

  void certaintiesAreCertain() {
    for (std::uint64_t i = 0; i < 10'000; ++i) {
      const Dice dice = Dice(Seed{1}).about(i);
      QVERIFY(dice.happens({1}, Purpose::loss));
      QVERIFY(!dice.happens({0}, Purpose::loss));
      QCOMPARE(dice.below(1, Purpose::user), 0);
    }
  }
};

IDEMSIM_SUITE(DiceTest)

}  // namespace idemsim::test

#include "dice_test.moc"

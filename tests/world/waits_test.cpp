#include "simulation/plan/backoff.h"
#include "simulation/world/message.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class WaitsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void eachBackoffFollowsItsFormula() {
    const auto third = [](BackoffKind kind, double uniform) {
      return Backoff{kind, 1_s, 10_s}.before(3, 2_s, uniform);
    };
    QCOMPARE(third(BackoffKind::fixed, 0.25), 1_s);
    QCOMPARE(third(BackoffKind::exponential, 0.25), 4_s);
    QCOMPARE(third(BackoffKind::full_jitter, 0.25), 1_s);
    QCOMPARE(third(BackoffKind::equal_jitter, 0.25), 2500_ms);
    QCOMPARE(third(BackoffKind::decorrelated, 0.25), 2250_ms);
  }

  void theCapHoldsHoweverManyTheRetries() {
    QCOMPARE((Backoff{BackoffKind::exponential, 1_s, 10_s}.before(1000, 10_s, 0.5)), 10_s);
    QCOMPARE((Backoff{BackoffKind::decorrelated, 1_s, 10_s}.before(1000, 10_s, 0.5)), 10_s);
  }

  void theLadderIsRocketMqs() {
    Duration total;
    for (int delivery = 1; delivery <= 16; ++delivery) total = total + ladderWait(delivery);
    QCOMPARE(total, 17'140_s);
    QCOMPARE(ladderWait(99), 2_h);
  }
};

IDEMSIM_SUITE(WaitsTest)

}  // namespace idemsim::test

#include "waits_test.moc"

#include "simulation/kernel/time.h"

#include <cmath>
#include <map>

#include "simulation/kernel/time_queue.h"
#include "tests/support/picker.h"
#include "tests/support/suite.h"

namespace idemsim::test {

struct Errand : Queued {};

class TimeTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void arithmeticSaturates() {
    QCOMPARE(Duration::forever() + 1_us, Duration::forever());
    QCOMPARE(24_h * (std::int64_t{1} << 62), Duration::forever());
    QCOMPARE(1_s - 2_s, Duration());
    QCOMPARE(Instant(1_s) - 2_s, Instant());
    QCOMPARE(Instant::never() + Duration::forever(), Instant::never());
  }

  void anyDoubleBecomesADuration() {
    QCOMPARE(Duration::nearest(1.49), 1_us);
    QCOMPARE(Duration::nearest(1.5), 2_us);
    QCOMPARE(Duration::nearest(-3), Duration());
    QCOMPARE(Duration::nearest(std::nan("")), Duration());
    QCOMPARE(Duration::nearest(0x1p63), Duration::forever());
    QCOMPARE(Duration::nearest(HUGE_VAL), Duration::forever());
  }

  // A multimap keeps equal keys in the order put in, as the queue must.
  void theQueueAgreesWithAMultimap() {
    Picker pick(1);
    std::vector<Errand> errands(200);
    TimeQueue<Errand> queue;
    std::multimap<Instant, Errand*> model;
    for (int turn = 0; turn < 20'000; ++turn) {
      Errand* errand = &errands[static_cast<std::size_t>(pick.between(0, 199))];
      const std::int64_t move = pick.between(0, 4);
      if (move == 0 && !model.empty()) {
        errand = model.begin()->second;
        QCOMPARE(queue.firstTime(), model.begin()->first);
        QCOMPARE(&queue.takeFirst().second, errand);
      }
      std::erase_if(model, [&](const auto& entry) { return entry.second == errand; });
      if (move <= 1) {
        queue.withdraw(*errand);
      } else {
        const Instant at = pick.oneIn(20) ? Instant::never() : Instant(1_us * pick.between(0, 30));
        queue.put(*errand, at);
        model.emplace(at, errand);
      }
      QCOMPARE(queue.size(), model.size());
      QCOMPARE(errand->isQueued(), move > 1);
    }
  }
};

IDEMSIM_SUITE(TimeTest)

}  // namespace idemsim::test

#include "time_test.moc"

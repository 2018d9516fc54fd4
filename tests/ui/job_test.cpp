#include "ui/common/job.h"

#include <QProgressBar>
#include <stdexcept>

#include "tests/support/suite.h"
#include "ui/common/job_bar.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

constexpr auto kGiveOne = [](const Control& /*control*/) { return 1; };
constexpr auto kIgnoreResult = [](int /*result*/) {};

template <class AnyJob>
constexpr bool kStartsUnheard = requires(AnyJob job) { job.start(kGiveOne, kIgnoreResult); } ||
                                requires(AnyJob job) { job.start(kGiveOne, kIgnoreResult, {}); };
static_assert(!kStartsUnheard<Job>);

}  // namespace

class JobTest : public QObject {
  Q_OBJECT

  template <class Work, class Done>
  static QStringList failuresOf(Job& job, Work work, Done done) {
    QStringList heard;
    job.start(work, done, [&heard](const Text& why) { heard << shown(why); });
    std::ignore = QTest::qWaitFor([&] { return !job.isRunning(); }, 60'000);
    return heard;
  }

 private Q_SLOTS:
  void anyExceptionOfTheWorkIsHeard() {
    Job job;
    const auto work = [](const Control& /*control*/) -> int { throw std::logic_error("work"); };
    QCOMPARE(failuresOf(job, work, kIgnoreResult), QStringList{"work"});
  }

  void aResultThatCannotBeTakenIsAFailure() {
    Job job;
    QCOMPARE(failuresOf(job, kGiveOne, [](int /*result*/) { throw std::logic_error("done"); }),
             QStringList{"done"});
  }

  void aPostedActionThatThrowsStopsTheWork() {
    Job job;
    const auto work = [&job](const Control& control) -> int {
      job.post(control, [] { throw std::logic_error("posted"); });
      for (;; std::this_thread::yield()) control.throwIfStopped();
    };
    QCOMPARE(failuresOf(job, work, kIgnoreResult), QStringList{"posted"});
  }

  void runningWorkNeverShowsAsWhole() {
    Job job;
    const JobBar bar(job, "Running");
    job.start(
        [](const Control& control) -> int {
          for (;; std::this_thread::yield()) control.report(0.99988);
        },
        kIgnoreResult, [](const Text& why) { QFAIL(why.english().c_str()); });
    QTRY_COMPARE(bar.findChild<QProgressBar*>()->value(), 99);
  }
};

IDEMSIM_SUITE(JobTest)

}  // namespace idemsim

#include "job_test.moc"

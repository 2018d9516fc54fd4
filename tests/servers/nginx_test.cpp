// The model's gateway beside a real nginx.

#include <fmt/format.h>

#include "tests/servers/gateway_story.h"
#include "tests/servers/sides.h"
#include "tests/support/suite.h"

namespace idemsim::test {

char* toString(const GatewayEnding& ending) {
  return qstrdup(
      fmt::format("{} requests, heard {}", ending.requests, describe(ending.heard).name).c_str());
}

class NginxTest : public QObject {
  Q_OBJECT

  static GatewayEnding after(int requests, Answer heard) { return {requests, heard}; }

  static GatewayEnding play(const GatewayStory& story) {
    QFETCH_GLOBAL(Side, side);
    return failingOnException(
        [&] { return side == Side::model ? playOnModel(story) : playOnNginx(story); });
  }

  const std::vector<Backend> twoHang_{Backend::hangs, Backend::hangs};

 private Q_SLOTS:
  void initTestCase_data() { addBothSides(); }
  void initTestCase() { qInfo("%s", nginxVersion().c_str()); }

  void aTimeoutIsRetriedUpToTheTries() {
    QCOMPARE(play({.backends = twoHang_, .tries = 3}), after(3, Answer::success));
    QCOMPARE(play({.backends = twoHang_, .tries = 2}), after(2, Answer::error));
  }

  void noTryBeginsOnceTheCallerHasLeft() {
    for (const int during : {1, 2}) {
      QCOMPARE(play({.backends = twoHang_, .callerLeavesDuringTry = during}),
               after(during, Answer::timeout));
    }
  }

  void toldToIgnoreTheCallerItGoesOn() {
    QCOMPARE(play({.backends = twoHang_, .callerLeavesDuringTry = 1, .ignoresCallerLeaving = true}),
             after(3, Answer::timeout));
  }

  void aKilledBackendIsNoticedAtOnceAndTheNextIsTried() {
    for (const Backend killed : {Backend::dies_closing, Backend::dies_resetting})
      QCOMPARE(play({.backends = {killed}}), after(2, Answer::success));
  }

  void errorsUseUpTheSameTries() {
    QCOMPARE(play({.backends = {Backend::throws, Backend::dies_resetting}, .tries = 2}),
             after(2, Answer::error));
  }

  void anErrorThatIsNotRetriedGoesStraightToTheCaller() {
    for (const Backend failing : {Backend::throws, Backend::dies_resetting})
      QCOMPARE(play({.backends = {failing}, .retriesErrors = false}), after(1, Answer::error));
  }
};

IDEMSIM_SUITE(NginxTest)

}  // namespace idemsim::test

#include "nginx_test.moc"

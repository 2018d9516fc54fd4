// The model's broker of kind "rabbitmq" beside a real RabbitMQ.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "tests/servers/queue_story.h"
#include "tests/servers/rabbitmq_server.h"
#include "tests/servers/sides.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class RabbitmqTest : public QObject {
  Q_OBJECT

  // Half as long again as the ack timeout, though each message takes a thirtieth of it.
  static QueueStory longBacklog(std::optional<int> prefetch) {
    return {.ackTimeout = kShortAckTimeout,
            .prefetch = prefetch,
            .messages = 45,
            .work = kShortAckTimeout / 30};
  }

  static std::string listed(const std::vector<int>& messages) {
    return fmt::format("{}", fmt::join(messages, " "));
  }
  static std::string sorted(std::vector<int> messages) {
    std::ranges::sort(messages);
    return listed(messages);
  }
  // Far sooner than the default ack timeout, or than a silent peer would be noticed.
  static bool cameAtOnce(const QueueEnding& ending) {
    return ending.deliveredAt.back() - ending.deliveredAt.front() < 10_s;
  }

  QueueEnding play(const QueueStory& story) {
    QFETCH_GLOBAL(Side, side);
    return failingOnException([&] {
      return side == Side::model ? playOnModel(story)
                                 : playOnServer(story, servers_.at(story.ackTimeout));
    });
  }

  std::map<Duration, RabbitmqServer> servers_;

 private Q_SLOTS:
  void initTestCase_data() { addBothSides(); }

  void initTestCase() {
    for (const Duration ackTimeout : {kShortAckTimeout, kDefaultAckTimeout}) {
      QVERIFY_THROWS_NO_EXCEPTION(servers_.try_emplace(ackTimeout, ackTimeout));
    }
    qInfo("RabbitMQ %s", servers_.begin()->second.connect().serverVersion().c_str());
  }

  void aBacklogIsDeliveredOnceEachAndOldestFirst() {
    const QueueStory story = longBacklog(1);
    std::vector<int> each(static_cast<std::size_t>(story.messages));
    std::iota(each.begin(), each.end(), 1);
    const QueueEnding ending = play(story);
    COMPARE_TEXT(listed(ending.delivered), listed(each));
    QVERIFY(ending.deliveredAt.back() - ending.deliveredAt.front() > story.ackTimeout);
  }

  void prefetchedMessagesTimeOutWhileTheyWait() {
    const QueueStory story = longBacklog(std::nullopt);
    const QueueEnding ending = play(story);
    QCOMPARE(std::ranges::count(ending.delivered, 1), 1);
    QVERIFY(std::ranges::count(ending.delivered, story.messages) > 1);
  }

  void aTimeoutDoesNotStopTheHandler() {
    const QueueEnding ending =
        play({.ackTimeout = kShortAckTimeout, .mishaps = {Mishap::outlasts_the_timeout}});
    COMPARE_TEXT(listed(ending.delivered), "1 1");
    COMPARE_TEXT(listed(ending.written), "1 1");
  }

  // Message 2 has been held for half the timeout, and would have been handled in time.
  void aTimeoutRequeuesAllThatTheConsumerHolds() {
    const QueueEnding ending = play({.ackTimeout = kShortAckTimeout,
                                     .prefetch = 2,
                                     .messages = 2,
                                     .publishedEvery = kShortAckTimeout / 2,
                                     .mishaps = {Mishap::outlasts_the_timeout}});
    COMPARE_TEXT(listed(ending.delivered), "1 2 1 2");
    COMPARE_TEXT(listed(ending.written), "1 1 2");
  }

  void aConsumerThatGoesGivesBackAllItHeldAtOnce() {
    for (const Mishap going : {Mishap::is_killed, Mishap::closes_its_channel}) {
      const QueueEnding ending = play({.prefetch = 3, .messages = 4, .mishaps = {going}});
      COMPARE_TEXT(sorted(ending.delivered), "1 1 2 2 3 3 4");
      COMPARE_TEXT(sorted(ending.written), "1 2 3 4");
      QVERIFY(cameAtOnce(ending));
    }
  }

  void aNackRequeuesOnlyItsOwnMessageAtOnce() {
    const QueueEnding ending = play({.prefetch = 2, .messages = 2, .mishaps = {Mishap::fails}});
    COMPARE_TEXT(listed(ending.delivered), "1 2 1");
    COMPARE_TEXT(listed(ending.written), "2 1");
    QVERIFY(cameAtOnce(ending));
  }

  void aRequeuedMessageGoesAheadOfTheBacklog() {
    for (const QueueType type : {QueueType::classic, QueueType::quorum}) {
      const QueueEnding ending = play({.type = type, .messages = 3, .mishaps = {Mishap::fails}});
      COMPARE_TEXT(listed(ending.delivered), "1 1 2 3");
    }
  }

  void aQuorumQueueWithALimitOf20Delivers21Times() {
    for (const Mishap mishap : {Mishap::fails, Mishap::is_killed}) {
      const QueueEnding ending =
          play({.type = QueueType::quorum, .mishaps = std::vector(30, mishap)});
      QCOMPARE(std::ssize(ending.delivered), 21);
      QCOMPARE(ending.deadLetters, 1);
    }
  }

  void aMessageThatKillsItsConsumerTakesThosePrefetchedWithIt() {
    const QueueEnding ending = play({.type = QueueType::quorum,
                                     .prefetch = 2,
                                     .messages = 2,
                                     .mishaps = std::vector(30, Mishap::is_killed)});
    QCOMPARE(std::ranges::count(ending.delivered, 2), 21);
    QCOMPARE(ending.deadLetters, 2);
  }

  void aClassicQueueHasNoDeliveryLimit() {
    const QueueEnding ending = play({.mishaps = std::vector(50, Mishap::fails)});
    QCOMPARE(std::ssize(ending.delivered), 51);
    QCOMPARE(ending.deadLetters, 0);
  }
};

IDEMSIM_SUITE(RabbitmqTest)

}  // namespace idemsim::test

#include "rabbitmq_test.moc"

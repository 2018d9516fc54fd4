#include <QElapsedTimer>
#include <QUuid>
#include <algorithm>
#include <deque>

#include "tests/servers/patience.h"
#include "tests/servers/queue_story.h"
#include "tests/servers/rabbitmq_server.h"

namespace idemsim::test {
namespace {

// The publisher and the consumer, taking turns on one thread.
class QueuePlayer {
 public:
  QueuePlayer(const QueueStory& story, const RabbitmqServer& server)
      : story_(story), server_(server), publisher_(server.connect()) {
    publisher_.declareQueue(deadLetters_, {});
    if (story.type == QueueType::classic) {
      publisher_.declareQueue(queue_, {{"x-dead-letter-exchange", ""},
                                       {"x-dead-letter-routing-key", deadLetters_.c_str()}});
    } else {
      publisher_.declareQueue(queue_, {{"x-dead-letter-exchange", ""},
                                       {"x-dead-letter-routing-key", deadLetters_.c_str()},
                                       {"x-queue-type", "quorum"},
                                       {"x-delivery-limit", 20}});
    }
  }

  QueueEnding play() {
    clock_.start();
    publishWhatIsDue();
    waitUntil("the backlog is stored",
              [&] { return publisher_.readyMessages(queue_) == published_; });
    reconnect();
    waitUntil("every message is acknowledged or dead", [&] {
      takeTurn();
      ending_.deadLetters = publisher_.readyMessages(deadLetters_);
      return unsettled() == 0 && !running_;
    });
    return ending_;
  }

 private:
  struct Handler {
    int message;
    Duration endsAt;
    std::optional<Mishap> mishap;
    bool channelLost = false;
  };

  Duration now() const { return Duration::fromMicros(clock_.nsecsElapsed() / 1000); }
  int unsettled() const { return story_.messages - acknowledged_ - ending_.deadLetters; }

  void publishWhatIsDue() {
    while (published_ < story_.messages && story_.publishedEvery * published_ <= now())
      publisher_.publish(queue_, std::to_string(++published_));
  }

  // What the old channel had fetched is forgotten, since it can no longer be acknowledged.
  void reconnect() {
    held_.clear();
    consumer_.reset();
    consumer_ = server_.connect();
    consumer_->consume(queue_, story_.prefetch);
  }

  void takeTurn() {
    publishWhatIsDue();
    try {
      while (const std::optional<AmqpDelivery> delivery = consumer_->receive()) {
        held_.push_back(*delivery);
        ending_.delivered.push_back(std::stoi(delivery->body));
        ending_.deliveredAt.push_back(now());
      }
      if (running_ && isDue(*running_)) finish(*std::exchange(running_, std::nullopt));
      if (!running_ && !held_.empty()) begin(std::stoi(held_.front().body));
    } catch (const AckTimedOut&) {
      if (running_) running_->channelLost = true;
      reconnect();
    }
  }

  void begin(int message) {
    running_ = Handler{message, now() + story_.work, std::nullopt};
    if (message == 1 && mishapsUsed_ < story_.mishaps.size())
      running_->mishap = story_.mishaps[mishapsUsed_++];
  }

  // A mishap waits for what the story needs of it, however slow the machine.
  bool isDue(const Handler& handler) const {
    if (now() < handler.endsAt) return false;
    if (!handler.mishap) return true;
    if (handler.mishap == Mishap::outlasts_the_timeout) return handler.channelLost;
    return std::ssize(held_) >= std::min(story_.prefetch.value_or(story_.messages), unsettled());
  }

  void finish(const Handler& handler) {
    if (handler.mishap == Mishap::closes_its_channel) {
      consumer_->closeChannel();
      idleConnections_.push_back(std::move(*consumer_));
      return reconnect();
    }
    if (handler.mishap == Mishap::is_killed) return reconnect();
    if (handler.mishap != Mishap::fails) ending_.written.push_back(handler.message);
    if (handler.channelLost) return;

    const AmqpDelivery delivery = held_.front();
    held_.pop_front();
    if (handler.mishap == Mishap::fails) return consumer_->requeue(delivery);
    consumer_->acknowledge(delivery);
    ++acknowledged_;
  }

  const QueueStory& story_;
  const RabbitmqServer& server_;
  std::string queue_ = QUuid::createUuid().toString(QUuid::Id128).toStdString();
  std::string deadLetters_ = queue_ + ".dead";
  AmqpClient publisher_;
  std::optional<AmqpClient> consumer_;
  // Kept open, so that the closing of a channel is all that the broker sees.
  std::vector<AmqpClient> idleConnections_;
  std::deque<AmqpDelivery> held_;
  std::optional<Handler> running_;
  QElapsedTimer clock_;
  int published_ = 0;
  int acknowledged_ = 0;
  std::size_t mishapsUsed_ = 0;
  QueueEnding ending_;
};

}  // namespace

QueueEnding playOnServer(const QueueStory& story, const RabbitmqServer& server) {
  return QueuePlayer(story, server).play();
}

}  // namespace idemsim::test

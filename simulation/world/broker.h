#pragma once

#include <map>
#include <optional>

#include "simulation/world/consumer_room.h"
#include "simulation/world/intent.h"
#include "simulation/world/network.h"

namespace idemsim {

class Message;

// Stores each message that arrives, and hands it to consumers as they have room.
class Broker {
 public:
  // What never happens takes for ever.
  struct Rules {
    Duration ackTimeout;
    Duration crashNoticed;
    Duration commitInterval;
    std::optional<std::int64_t> maxDeliveries;
    BrokerOnError onError;
    StaleAck staleAck;
    // On SQS a delivery that has timed out can still be acknowledged, until there is another.
    bool timeoutVoidsDelivery;
    // On RabbitMQ the consumer loses all that it holds.
    bool timeoutClosesChannel;
  };
  // Rises with each message stored.
  enum class Offset : std::uint64_t {};

  Broker(World& world, const Scenario& scenario);

  void accept(Intent& intent, const Parcel& published, EventIndex sent);

  // Each delivery that arrives ends in one of these.
  void consumerAcknowledged(Intent& intent, const Parcel& delivery, const Network::Sending& ack);
  void consumerFailed(Intent& intent, const Parcel& delivery, bool crashed, EventIndex ended);
  void consumerDropped(Intent& intent, const Parcel& delivery, SendReason why);

  // What they hold is left to their crashes; this concerns what they had finished with.
  void consumersKilled();
  void rebalance();

  Duration publishTimeout() const { return publishTimeout_; }
  std::int64_t publishTries() const { return publishTries_; }
  bool resendsKeepId() const { return resendId_ == ResendId::same; }

  // For its messages.
  const Rules& rules() const { return rules_; }
  // False if it has to wait in the backlog.
  bool offer(Message& message);
  void leaveBacklog(const Message& message);
  void remove(Message& message);

 private:
  class Vacancy;

  void deliver(Message& message, ConsumerId consumer);
  void makeRoom(Intent& intent, ConsumerId consumer, Instant at);
  void roomMade(ConsumerId consumer);
  std::vector<Message*> everyMessage() const;

  World& world_;
  Rules rules_;
  Duration publishTimeout_;
  std::int64_t publishTries_;
  ResendId resendId_;
  ConsumerRoom room_;
  IntrusiveList<Message> uncommitted_;
  std::map<Offset, Message*> backlog_;  // Empty while any consumer has room.
  std::uint64_t stored_ = 0;
};

}  // namespace idemsim

#pragma once

#include <optional>

#include "simulation/world/intent.h"

namespace idemsim {

// Stores each message that arrives, and delivers it until it is acknowledged or dead.
class Broker {
 public:
  Broker(World& world, const Scenario& scenario);

  void accept(Intent& intent, const Parcel& published, EventIndex sent);
  // The execution of this delivery ended without acknowledging it.
  static void consumerFailed(Intent& intent, const Parcel& delivery, bool crashed,
                             EventIndex ended);
  void rebalance();

  Duration publishTimeout() const { return publishTimeout_; }
  std::int64_t publishTries() const { return publishTries_; }
  bool resendsKeepId() const { return resendId_ == ResendId::same; }

 private:
  class Message;

  World& world_;
  Duration publishTimeout_;
  std::int64_t publishTries_;
  ResendId resendId_;
  Duration ackTimeout_;
  std::int64_t maxDeliveries_;
  BrokerOnError onError_;
  std::optional<Duration> crashNoticed_;
  Duration commitInterval_;
  StaleAck staleAck_;
  IntrusiveList<Message> uncommitted_;
};

// RocketMQ's wait after delivery `delivery`, from 1, has failed.
Duration ladderWait(std::int64_t delivery);

}  // namespace idemsim

#pragma once

#include "simulation/world/broker.h"

namespace idemsim {

// A message in the broker, from being stored until its ack is committed or it is given up.
class Message final : public Activity, public ListLink<Message> {
 public:
  Message(World& world, Intent& intent, const Node& node, const Request& request,
          Broker::Offset offset);

  Broker::Offset offset() const { return offset_; }
  // Whether what becomes of this delivery still decides what becomes of the message.
  bool awaits(const Parcel& delivery) const {
    return state_ == State::out && delivery.attempt == deliveries_;
  }

  void store(const Parcel& published, EventIndex sent);
  Network::Sending deliverTo(ConsumerId consumer);
  void ring() override;
  void hear(const Parcel& ack, EventIndex sent) override;

  void ackSent(Pod by, const Network::Sending& ack);
  void consumerFailed(Pod on, const ConsumerEnd& end);
  void dropped(SendReason why);
  void consumersKilled(Pod pod);
  void rebalance();

 private:
  enum class State : std::uint8_t { in_backlog, out, acknowledged };

  void note(MessageState state, EventIndex cause, SendReason reason = SendReason::first);
  void comeAgain();
  void comeAgainBy(Instant at, SendReason why, EventIndex cause);
  void setAlarm();

  Broker& broker_;
  const Node& node_;
  Request request_;
  Broker::Offset offset_;
  Actor actor_;
  EventIndex last_ = EventIndex::none;
  State state_ = State::in_backlog;
  std::uint32_t deliveries_ = 0;

  // Of the latest delivery.
  ConsumerId consumer_ = ConsumerId::own;
  Pod pod_ = Pod::none;  // That has finished with it.
  Instant due_;          // When the message comes again, unless it is acknowledged.
  SendReason why_ = SendReason::first;
  bool held_ = false;    // A consumer has it, or is about to.
  bool voided_ = false;  // An ack for it is stale.
  std::optional<Instant> ackArrives_;
};

// RocketMQ's wait after delivery `delivery`, from 1, has failed.
Duration ladderWait(std::int64_t delivery);

}  // namespace idemsim

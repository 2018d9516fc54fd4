#pragma once

#include <deque>

#include "simulation/world/partitions.h"

namespace idemsim {

// A message in a partition, from being stored until the committed offset has passed it.
class LogEntry final : public Activity {
 public:
  LogEntry(World& world, Intent& intent, const Node& broker, const Parcel& published,
           EventIndex sent, LogPlace place);

  void ring() override {}
  void hear(const Parcel& ack, EventIndex sent) override;

  Network::Sending deliver(ConsumerId batch, Pod pod, Instant notBefore);
  std::int64_t tries() const { return deliveries_ - unbegun_; }
  void droppedUnbegun(SendReason why);
  // It is to be delivered again. `cause` is none unless it is an event of this intent.
  void comesAgain(SendReason why, EventIndex cause = EventIndex::none);
  // It leaves the log's reckoning, in this state.
  void close(MessageState state);

  bool isDone = false;  // By the partition's present consumer.

 private:
  void note(MessageState state, SendReason why = SendReason::first);

  const Node& node_;
  Request request_;
  Actor actor_;
  EventIndex last_;
  SendReason why_ = SendReason::first;
  std::uint32_t deliveries_ = 0;
  std::uint32_t unbegun_ = 0;
};

// One ordered log, and the one consumer that it is assigned to. Its alarm is for the next poll, or
// while a batch is out, for the end of the time allowed between polls.
class Partition final : public Alarm {
 public:
  Partition(World& world, Partitions& all, std::int64_t place)
      : world_(world), all_(all), end_{place}, podsPassed_(place) {}

  // Where the next message goes.
  LogPlace end() const { return end_; }
  void append(LogEntry& entry);
  void ring() override;

  void acknowledged(ConsumerId batch, LogEntry& entry, const Network::Sending& ack);
  void consumerFailed(ConsumerId batch, LogEntry* entry, const ConsumerEnd& end);
  void batchFinished(ConsumerId batch);
  void killed(Pod pod);
  // At that time another consumer takes over, from the committed offset.
  void reassign(SendReason why, Instant at);

 private:
  const Rules::Broker& rules() const;
  Pod pod() const;
  void poll();
  void commit();
  void fetch();
  void goBackTo(std::size_t position, SendReason why);
  void pollAt(Instant at);

  World& world_;
  Partitions& all_;
  LogPlace end_;
  std::int64_t podsPassed_;
  std::deque<LogEntry*> log_;        // From the committed offset on.
  std::size_t position_ = 0;         // Of the next to fetch.
  std::optional<ConsumerId> batch_;  // That the present consumer is working on.
  Instant pollDue_ = Instant::never();
  Instant idleUntil_;
  Instant commitDue_ = Instant::never();
  bool commitLost_ = false;
  SendReason reassignedFor_ = SendReason::first;
};

}  // namespace idemsim

#pragma once

#include <map>
#include <optional>

#include "simulation/world/consumer_room.h"
#include "simulation/world/intent.h"
#include "simulation/world/network.h"
#include "simulation/world/partitions.h"

namespace idemsim {

class Message;

// Stores each message that arrives, and hands it to consumers as they have room.
class Broker {
 public:
  // Rises with each message stored.
  enum class Offset : std::uint64_t {};

  explicit Broker(World& world);
  void start();

  void accept(Intent& intent, const Node& node, const Parcel& published, EventIndex sent);

  // False if the consumer that it was for has given it up already.
  bool takesDelivery(Intent& intent, const Parcel& delivery);
  void consumerAcknowledged(Intent& intent, const Parcel& delivery, const Network::Sending& ack);
  // Each delivery that is taken ends in one of these two.
  void consumerEnded(Intent& intent, const Parcel& delivery, const ConsumerEnd& end);
  void consumerDropped(Intent& intent, const Parcel& delivery, SendReason why);

  // What they hold is left to their crashes; this concerns what they had finished with.
  void consumersKilled(Pod pod);
  void rebalance();

  // For its messages.
  const Rules::Broker& rules() const;
  // False if it has to wait in the backlog.
  bool offer(Message& message);
  void leaveBacklog(const Message& message);
  void remove(Message& message);

 private:
  class Vacancy;

  bool isRepeat(Intent& intent, const Parcel& published, EventIndex sent);
  void deliver(Message& message, ConsumerId consumer);
  void makeRoom(Intent& intent, ConsumerId consumer, Instant at);
  void roomMade(ConsumerId consumer);
  std::vector<Message*> everyMessage();

  World& world_;
  Partitions partitions_;  // With any, they take the place of all below.
  ConsumerRoom room_{{}, {}};
  IntrusiveList<Message> uncommitted_;
  std::map<Offset, Message*> backlog_;  // Empty while any consumer has room.
  std::uint64_t stored_ = 0;
};

}  // namespace idemsim

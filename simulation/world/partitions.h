#pragma once

#include <deque>
#include <vector>

#include "simulation/world/intent.h"
#include "simulation/world/network.h"

namespace idemsim {

class Partition;

// A broker that is a log, as Kafka is. It knows which partition a delivery belongs to.
class Partitions {
 public:
  // What one poll has fetched. To the service it is a consumer, with one worker.
  struct Batch {
    Partition* partition = nullptr;
    std::int64_t unfinished = 0;
    // Set when its consumer will begin no more of it. An evicted one still finishes.
    std::optional<SendReason> givenUp{};
  };

  explicit Partitions(World& world);
  Partitions(const Partitions&) = delete;
  Partitions& operator=(const Partitions&) = delete;
  ~Partitions();

  void start();
  void append(Intent& intent, const Node& node, const Parcel& published, EventIndex sent);
  // See Broker.
  bool takesDelivery(Intent& intent, const Parcel& delivery);
  void acknowledged(Intent& intent, const Parcel& delivery, const Network::Sending& ack);
  void ended(Intent& intent, const Parcel& delivery, const ConsumerEnd& end);
  void dropped(Intent& intent, const Parcel& delivery);
  void killed(Pod pod);
  void rebalance();

  // For its partitions. The id is used again once the batch has nothing unfinished.
  ConsumerId openBatch(Partition& partition);
  Batch& batch(ConsumerId id) { return batches_[indexOf(id) - 1]; }
  void finishOneOf(ConsumerId id);

 private:
  World& world_;
  std::vector<std::unique_ptr<Partition>> partitions_;
  std::deque<Batch> batches_;
  std::vector<ConsumerId> spareBatches_;
};

}  // namespace idemsim

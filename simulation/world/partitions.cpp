#include "simulation/world/partitions.h"

#include "simulation/world/partition.h"
#include "simulation/world/world.h"

namespace idemsim {
namespace {

// Null once it has been committed or given up.
LogEntry* entryOf(Intent& intent, const Parcel& delivery) {
  return dynamic_cast<LogEntry*>(intent.holderOf(delivery.replyTo.ticket));
}

}  // namespace

Partitions::Partitions(World& world) : world_(world) {}
Partitions::~Partitions() = default;

void Partitions::start() {
  partitions_.clear();
  batches_.clear();
  spareBatches_.clear();
  for (std::int64_t i = 0; i < world_.rules().broker.partitions.value_or(0); ++i)
    partitions_.push_back(std::make_unique<Partition>(world_, *this, i));
}

void Partitions::append(Intent& intent, const Node& node, const Parcel& published,
                        EventIndex sent) {
  const Id user = published.request.user;
  const std::size_t number =
      user.isOwn() ? indexOf(user.owner()) : static_cast<std::size_t>(user.number());
  // Counting round, so that user 1 is in the first.
  Partition& partition = *partitions_[(number + partitions_.size() - 1) % partitions_.size()];
  partition.append(world_.start<LogEntry>(intent, node, published, sent, partition.end()));
}

ConsumerId Partitions::openBatch(Partition& partition) {
  if (spareBatches_.empty()) {
    batches_.emplace_back();
    spareBatches_.push_back(static_cast<ConsumerId>(batches_.size()));
  }
  const ConsumerId id = spareBatches_.back();
  spareBatches_.pop_back();
  batch(id) = {&partition, 1};
  return id;
}

void Partitions::finishOneOf(ConsumerId id) {
  if (--batch(id).unfinished > 0) return;
  spareBatches_.push_back(id);
  batch(id).partition->batchFinished(id);
}

bool Partitions::takesDelivery(Intent& intent, const Parcel& delivery) {
  if (!batch(delivery.consumer).givenUp) return true;
  dropped(intent, delivery);
  return false;
}

void Partitions::acknowledged(Intent& intent, const Parcel& delivery, const Network::Sending& ack) {
  if (LogEntry* entry = entryOf(intent, delivery))
    batch(delivery.consumer).partition->acknowledged(delivery.consumer, *entry, ack);
}

void Partitions::ended(Intent& intent, const Parcel& delivery, const ConsumerEnd& end) {
  const ConsumerId id = delivery.consumer;
  if (end.crashed || !end.acknowledged) {
    const SendReason why = end.crashed ? SendReason::after_crash : SendReason::after_answer;
    batch(id).givenUp = why;
    batch(id).partition->consumerFailed(id, entryOf(intent, delivery), end);
    world_.service.dropHeldBy(id, why);
  }
  finishOneOf(id);
}

void Partitions::dropped(Intent& intent, const Parcel& delivery) {
  if (LogEntry* entry = entryOf(intent, delivery))
    entry->droppedUnbegun(batch(delivery.consumer).givenUp.value_or(SendReason::after_crash));
  finishOneOf(delivery.consumer);
}

void Partitions::killed(Pod pod) {
  for (const auto& partition : partitions_) partition->killed(pod);
}

void Partitions::rebalance() {
  for (const auto& partition : partitions_)
    partition->reassign(SendReason::after_rebalance, world_.now());
}

}  // namespace idemsim

#include "simulation/world/broker.h"

#include "simulation/world/message.h"
#include "simulation/world/world.h"

namespace idemsim {
namespace {

Message* messageOf(Intent& intent, const Parcel& delivery) {
  auto* message = dynamic_cast<Message*>(intent.holderOf(delivery.replyTo.ticket));
  return message != nullptr && message->awaits(delivery) ? message : nullptr;
}

}  // namespace

// A consumer's asking for more, which follows its ack to the broker.
class Broker::Vacancy final : public Activity {
 public:
  Vacancy(World& world, Intent& intent, ConsumerId consumer)
      : Activity(world, intent), consumer_(consumer) {}

  void ring() override {
    world().broker.roomMade(consumer_);
    world().finish(*this);
  }

 private:
  ConsumerId consumer_;
};

Broker::Broker(World& world) : world_(world), partitions_(world) {}

const Rules::Broker& Broker::rules() const { return world_.rules().broker; }

void Broker::start() {
  room_ = {rules().consumers, rules().prefetch};
  partitions_.start();
}

bool Broker::isRepeat(Intent& intent, const Parcel& published, EventIndex sent) {
  const Id id = published.request.message;
  if (rules().dedupWindow.isZero() || id.isNone()) return false;
  for (const StoredMessage& stored : intent.messages) {
    if (stored.id != id || world_.now() > stored.at + rules().dedupWindow) continue;
    const EventIndex dropped = world_.record(intent, stored.actor, sent,
                                             event::MessageChanged{MessageState::deduplicated});
    world_.network.reply(intent, stored.actor, dropped, published, Answer::success);
    return true;
  }
  intent.messages.push_back({id, world_.now(), {Role::message, intent.actors[Role::message] + 1}});
  return false;
}

void Broker::accept(Intent& intent, const Node& node, const Parcel& published, EventIndex sent) {
  if (isRepeat(intent, published, sent)) return;
  world_.judgeCode(intent, published.replyTo.caller, std::nullopt, sent);
  intent.ledger.published();
  if (rules().partitions) return partitions_.append(intent, node, published, sent);
  auto& message =
      world_.start<Message>(intent, node, published.request, static_cast<Offset>(++stored_));
  uncommitted_.push_back(message);
  message.store(published, sent);
}

bool Broker::offer(Message& message) {
  const std::optional<ConsumerId> consumer = room_.next();
  if (consumer) {
    deliver(message, *consumer);
  } else {
    backlog_.emplace(message.offset(), &message);
  }
  return consumer.has_value();
}

void Broker::leaveBacklog(const Message& message) { backlog_.erase(message.offset()); }

void Broker::remove(Message& message) {
  removeFrom(uncommitted_, message);
  world_.finish(message);
}

void Broker::deliver(Message& message, ConsumerId consumer) {
  const Network::Sending sending = message.deliverTo(consumer);
  room_.add(consumer, std::max(sending.arrivals, 1));
  if (sending.arrivals == 0) makeRoom(message.intent(), consumer, sending.arrives);
}

void Broker::makeRoom(Intent& intent, ConsumerId consumer, Instant at) {
  if (consumer != ConsumerId::own) world_.agenda.set(world_.start<Vacancy>(intent, consumer), at);
}

void Broker::roomMade(ConsumerId consumer) {
  room_.add(consumer, -1);
  const std::optional<ConsumerId> next = room_.next();
  if (next && !backlog_.empty()) deliver(*backlog_.extract(backlog_.begin()).mapped(), *next);
}

bool Broker::takesDelivery(Intent& intent, const Parcel& delivery) {
  return !rules().partitions || partitions_.takesDelivery(intent, delivery);
}

void Broker::consumerAcknowledged(Intent& intent, const Parcel& delivery,
                                  const Network::Sending& ack) {
  if (rules().partitions) return partitions_.acknowledged(intent, delivery, ack);
  if (Message* message = messageOf(intent, delivery)) message->ackSent(delivery.pod, ack);
  makeRoom(intent, delivery.consumer, ack.arrives);
}

void Broker::consumerEnded(Intent& intent, const Parcel& delivery, const ConsumerEnd& end) {
  if (rules().partitions) return partitions_.ended(intent, delivery, end);
  if (end.acknowledged) return;
  if (Message* message = messageOf(intent, delivery)) message->consumerFailed(delivery.pod, end);
  makeRoom(intent, delivery.consumer, world_.now());
}

void Broker::consumerDropped(Intent& intent, const Parcel& delivery, SendReason why) {
  if (rules().partitions) return partitions_.dropped(intent, delivery);
  if (Message* message = messageOf(intent, delivery)) message->dropped(why);
  makeRoom(intent, delivery.consumer, world_.now());
}

std::vector<Message*> Broker::everyMessage() {
  std::vector<Message*> messages;
  for (Message& message : uncommitted_) messages.push_back(&message);
  return messages;
}

void Broker::consumersKilled(Pod pod) {
  partitions_.killed(pod);
  for (Message* message : everyMessage()) message->consumersKilled(pod);
}

void Broker::rebalance() {
  partitions_.rebalance();
  for (Message* message : everyMessage()) message->rebalance();
}

}  // namespace idemsim

#include "simulation/world/broker.h"

#include <algorithm>
#include <array>

#include "simulation/world/world.h"

namespace idemsim {

class Broker::Message final : public Activity, public ListLink<Message> {
 public:
  Message(World& world, Intent& intent, const Request& request)
      : Activity(world, intent),
        broker_(world.broker),
        request_(request),
        actor_(intent.freshActor(Role::message)) {
    if (request_.message.isNone()) request_.message = intent.freshId(IdKind::message);
    setTicket(intent.freshTicket());
  }

  void store(const Parcel& published, EventIndex sent) {
    broker_.uncommitted_.pushBack(*this);
    note(MessageState::stored, sent);
    world().network.reply(intent(), actor_, last_, published, Answer::success);
    deliver();
  }

  void ring() override {
    if (acknowledged_) return end();
    deliver();
  }

  void hear(const Parcel& ack, EventIndex sent) override {
    if (acknowledged_) return;
    if (ack.attempt != deliveries_ && broker_.staleAck_ == StaleAck::ignored) {
      world().record(intent(), actor_, sent, event::MessageChanged{MessageState::stale_ack});
      return;
    }
    acknowledged_ = true;
    note(MessageState::acknowledged, sent);
    const std::int64_t interval = broker_.commitInterval_.micros();
    const std::int64_t past = interval == 0 ? 0 : world().now().micros() % interval;
    if (past == 0) return end();
    world().agenda.set(*this, world().now() + Duration::fromMicros(interval - past));
  }

  void consumerFailed(std::uint32_t delivery, bool crashed, EventIndex ended) {
    if (acknowledged_ || delivery != deliveries_) return;
    const Instant now = world().now();
    const bool climbs = !crashed && broker_.onError_ == BrokerOnError::ladder;
    Instant again = Instant::never();
    if (crashed) again = now + broker_.crashNoticed_.value_or(Duration::forever());
    if (!crashed && broker_.onError_ == BrokerOnError::requeue) again = now;
    if (climbs) again = now + ladderWait(delivery);
    if (!climbs && again >= world().agenda.dueAt(*this)) return;
    why_ = crashed ? SendReason::after_crash : SendReason::after_answer;
    last_ = ended;
    world().agenda.set(*this, again);
  }

  void rebalance() {
    if (acknowledged_) note(MessageState::ack_undone, last_);
    acknowledged_ = false;
    why_ = SendReason::after_rebalance;
    deliver();
  }

 private:
  void note(MessageState state, EventIndex cause) {
    last_ = world().record(intent(), actor_, cause, event::MessageChanged{state});
  }

  void deliver() {
    if (deliveries_ >= broker_.maxDeliveries_) {
      world().count(Counter::dead_letters, intent().id);
      note(MessageState::dead_letter, last_);
      return end();
    }
    world().count(Counter::deliveries, intent().id);
    world().agenda.set(*this, world().now() + broker_.ackTimeout_);
    last_ = world()
                .network
                .send(intent(), PointId::delivery, actor_, last_,
                      {.request = request_,
                       .replyTo = {PointId::ack, ticket(), actor_},
                       .attempt = ++deliveries_,
                       .reason = why_})
                .event;
    why_ = SendReason::after_timeout;
  }

  void end() {
    broker_.uncommitted_.remove(*this);
    world().finish(*this);
  }

  Broker& broker_;
  Request request_;
  Actor actor_;
  EventIndex last_ = EventIndex::none;
  std::uint32_t deliveries_ = 0;
  SendReason why_ = SendReason::first;
  bool acknowledged_ = false;
};

Duration ladderWait(std::int64_t delivery) {
  constexpr std::array kRungs{10_s,  30_s,  1_min, 2_min,  3_min,  4_min,  5_min, 6_min,
                              7_min, 8_min, 9_min, 10_min, 20_min, 30_min, 1_h,   2_h};
  return kRungs[std::min(static_cast<std::size_t>(delivery), kRungs.size()) - 1];
}

Broker::Broker(World& world, const Scenario& scenario)
    : world_(world),
      publishTimeout_(scenario[settings::broker::kPublishTimeout]),
      publishTries_(scenario[settings::broker::kPublishTries]),
      resendId_(scenario[settings::broker::kResendId]),
      ackTimeout_(scenario[settings::broker::kAckTimeout]),
      maxDeliveries_(scenario[settings::broker::kMaxDeliveries]),
      onError_(scenario[settings::broker::kOnError]),
      crashNoticed_(scenario[settings::broker::kCrashNoticed]),
      commitInterval_(scenario[settings::broker::kCommitInterval]),
      staleAck_(scenario[settings::broker::kStaleAck]) {}

void Broker::accept(Intent& intent, const Parcel& published, EventIndex sent) {
  intent.ledger.published();
  world_.start<Message>(intent, published.request).store(published, sent);
}

void Broker::consumerFailed(Intent& intent, const Parcel& delivery, bool crashed,
                            EventIndex ended) {
  if (auto* message = dynamic_cast<Message*>(intent.holderOf(delivery.replyTo.ticket))) {
    message->consumerFailed(delivery.attempt, crashed, ended);
  }
}

void Broker::rebalance() {
  std::vector<Message*> messages;
  for (Message& message : uncommitted_) messages.push_back(&message);
  for (Message* message : messages) message->rebalance();
}

}  // namespace idemsim

#include "simulation/world/message.h"

#include <algorithm>
#include <array>

#include "simulation/world/world.h"

namespace idemsim {

Duration ladderWait(std::int64_t delivery) {
  constexpr std::array kRungs{10_s,  30_s,  1_min, 2_min,  3_min,  4_min,  5_min, 6_min,
                              7_min, 8_min, 9_min, 10_min, 20_min, 30_min, 1_h,   2_h};
  return kRungs[std::min(static_cast<std::size_t>(delivery), kRungs.size()) - 1];
}

Message::Message(World& world, Intent& intent, const Node& node, const Request& request,
                 Broker::Offset offset)
    : Activity(world, intent),
      broker_(world.broker),
      node_(node),
      request_(request),
      offset_(offset),
      actor_(intent.freshActor(Role::message)) {
  if (request_.message.isNone()) request_.message = intent.freshId(IdKind::message);
  setTicket(intent.freshTicket());
}

void Message::note(MessageState state, EventIndex cause, SendReason reason) {
  last_ = world().record(intent(), actor_, cause, event::MessageChanged{state, reason});
}

void Message::store(const Parcel& published, EventIndex sent) {
  note(MessageState::stored, sent);
  world().network.reply(intent(), actor_, last_, published, Answer::success);
  broker_.offer(*this);
}

Network::Sending Message::deliverTo(ConsumerId consumer) {
  world().count(Counter::deliveries, intent().id);
  state_ = State::out;
  consumer_ = consumer;
  pod_ = Pod::none;
  due_ = world().now() + broker_.rules().ackTimeout;
  held_ = true;
  voided_ = false;
  ackArrives_.reset();
  // Set before sending, so that the timeout beats what the delivery does at the same instant.
  setAlarm();
  const Network::Sending sending =
      world().network.send(intent(), node_.out, actor_, last_,
                           {.request = request_,
                            .replyTo = {node_.back, ticket(), actor_},
                            .attempt = ++deliveries_,
                            .reason = std::exchange(why_, SendReason::after_timeout),
                            .consumer = consumer});
  last_ = sending.event;
  held_ = sending.arrivals > 0;
  if (due_ == Instant::never()) setAlarm();
  return sending;
}

// With no time to come again, the alarm is for when the last hope of an ack or a delivery is gone.
void Message::setAlarm() {
  if (due_ != Instant::never()) return world().agenda.set(*this, due_);
  if (held_) return world().agenda.cancel(*this);
  world().agenda.set(*this, std::max({world().now(), ackArrives_.value_or(Instant()),
                                      world().incidents.lastRestart()}));
}

void Message::ring() {
  if (state_ == State::acknowledged) return broker_.remove(*this);
  if (due_ == Instant::never()) {
    note(MessageState::stuck, last_);
    return broker_.remove(*this);
  }
  const bool closesChannel =
      held_ && why_ == SendReason::after_timeout && broker_.rules().timeoutClosesChannel;
  const ConsumerId consumer = consumer_;
  comeAgain();
  if (closesChannel) world().service.dropHeldBy(consumer, SendReason::after_timeout);
}

void Message::comeAgain() {
  const Rules::Broker& rules = broker_.rules();
  voided_ = why_ != SendReason::after_timeout || rules.timeoutVoidsDelivery;
  state_ = State::in_backlog;
  world().agenda.cancel(*this);
  if (!rules.maxDeliveries || deliveries_ < *rules.maxDeliveries) {
    if (!broker_.offer(*this)) note(MessageState::returned, last_, why_);
    return;
  }
  world().count(Counter::dead_letters, intent().id);
  note(MessageState::dead_letter, last_, why_);
  broker_.remove(*this);
}

void Message::comeAgainBy(Instant at, SendReason why, EventIndex cause) {
  held_ = false;
  if (at < due_) {
    due_ = at;
    why_ = why;
    last_ = cause;
  } else if (due_ != Instant::never()) {
    return;
  }
  setAlarm();
}

void Message::hear(const Parcel& ack, EventIndex sent) {
  if (state_ == State::acknowledged) return;
  if ((voided_ || ack.attempt != deliveries_) && broker_.rules().staleAck == StaleAck::ignored) {
    world().record(intent(), actor_, sent, event::MessageChanged{MessageState::stale_ack});
    return;
  }
  if (state_ == State::in_backlog) broker_.leaveBacklog(*this);
  state_ = State::acknowledged;
  note(MessageState::acknowledged, sent);
  const std::int64_t interval = broker_.rules().commitInterval.micros();
  const std::int64_t past = interval == 0 ? 0 : world().now().micros() % interval;
  if (past == 0) return broker_.remove(*this);
  world().agenda.set(*this, world().now() + Duration::fromMicros(interval - past));
}

void Message::ackSent(Pod by, const Network::Sending& ack) {
  pod_ = by;
  held_ = false;
  if (ack.arrivals > 0) ackArrives_ = ack.arrives;
  if (due_ == Instant::never()) setAlarm();
}

void Message::consumerFailed(Pod on, const ConsumerEnd& end) {
  pod_ = on;
  const Rules::Broker& rules = broker_.rules();
  const Instant now = world().now();
  if (end.crashed) return comeAgainBy(now + rules.crashNoticed, SendReason::after_crash, end.event);
  Duration wait = rules.onError == BrokerOnError::requeue ? Duration() : Duration::forever();
  if (rules.onError == BrokerOnError::ladder) {
    // The message moves to a retry queue, where no ack timeout runs.
    wait = ladderWait(deliveries_);
    due_ = Instant::never();
  }
  comeAgainBy(now + wait, SendReason::after_answer, end.event);
}

void Message::dropped(SendReason why) {
  note(MessageState::dropped, last_, why);
  const Duration wait = why == SendReason::after_crash ? broker_.rules().crashNoticed : Duration();
  comeAgainBy(world().now() + wait, why, last_);
}

void Message::consumersKilled(Pod pod) {
  if (pod != Pod::none && pod != pod_) return;
  const Rules::Broker& rules = broker_.rules();
  const Instant noticed = world().now() + rules.crashNoticed;
  if (state_ == State::acknowledged) {
    note(MessageState::ack_undone, last_, SendReason::after_crash);
    state_ = State::out;
    held_ = false;
    voided_ = true;
    why_ = SendReason::after_crash;
    due_ = noticed != Instant::never() ? noticed : std::max(due_, world().now());
    return setAlarm();
  }
  if (state_ != State::out || held_ || why_ != SendReason::after_timeout) return;
  // An ack on its way still lands, unless it waits in the consumer for a commit.
  const bool ackOnItsWay = ackArrives_ >= world().now();
  if (ackOnItsWay && rules.commitInterval.isZero()) return;
  if (ackOnItsWay) note(MessageState::ack_undone, last_, SendReason::after_crash);
  voided_ = voided_ || ackOnItsWay;
  comeAgainBy(noticed, SendReason::after_crash, last_);
}

void Message::rebalance() {
  if (state_ == State::in_backlog) return;
  if (state_ == State::acknowledged)
    note(MessageState::ack_undone, last_, SendReason::after_rebalance);
  why_ = SendReason::after_rebalance;
  comeAgain();
}

}  // namespace idemsim

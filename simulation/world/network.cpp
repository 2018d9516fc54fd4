#include "simulation/world/network.h"

#include "simulation/world/world.h"

namespace idemsim {

class Network::Packet final : public Activity {
 public:
  Packet(World& world, Intent& intent, const Link& link, const Parcel& parcel, EventIndex sent)
      : Activity(world, intent), parcel_(parcel), sent_(sent), link_(link) {}

  void ring() override {
    world().network.arrive(intent(), link_, parcel_, sent_);
    world().finish(*this);
  }

 private:
  Parcel parcel_;
  EventIndex sent_;
  const Link& link_;
};

// A hop's handling of one request that it received.
class Network::HopCall final : public Activity {
 public:
  HopCall(World& world, Intent& intent, const Node& hop, const Parcel& asked)
      : Activity(world, intent), hop_(hop), asked_(asked), actor_(intent.freshActor(hop.role)) {}

  void send(EventIndex cause, SendReason reason) {
    setTicket(intent().freshTicket());
    world().agenda.set(*this, world().now() + hop_.retries.timeout);
    sent_ = world()
                .network
                .send(intent(), hop_.out, actor_, cause,
                      {.request = asked_.request,
                       .replyTo = {hop_.back, ticket(), actor_},
                       .attempt = ++tries_,
                       .reason = reason})
                .event;
  }

  void ring() override { endTry(Answer::timeout, sent_); }
  void hear(const Parcel& reply, EventIndex cause) override { endTry(reply.answer, cause); }

 private:
  void endTry(Answer answer, EventIndex cause) {
    const EventIndex heard = world().record(intent(), actor_, cause, event::Heard{answer, false});
    if (!hop_.retries.allowsAnother(tries_, answer)) {
      world().network.reply(intent(), actor_, heard, asked_,
                            answer == Answer::timeout ? Answer::error : answer);
    } else if (hasHungUp()) {
      world().record(intent(), actor_, heard, event::Abandoned{});
    } else {
      return send(heard, reasonAfter(answer));
    }
    world().finish(*this);
  }

  // A hop that stops when its caller leaves also leaves the hop behind it.
  bool hasHungUp() const {
    if (hop_.onCallerGone == CallerGone::go_on) return false;
    const Activity* caller = intent().holderOf(asked_.replyTo.ticket);
    const auto* hop = dynamic_cast<const HopCall*>(caller);
    return caller == nullptr || (hop != nullptr && hop->hasHungUp());
  }

  const Node& hop_;
  Parcel asked_;
  Actor actor_;
  std::uint32_t tries_ = 0;
  EventIndex sent_ = EventIndex::none;
};

bool Network::isCutOff(const Link& link) const {
  return link.isClients && world_.incidents.isOn(IncidentKind::network_down, world_.now());
}

Network::Sending Network::send(Intent& intent, LinkId id, Actor from, EventIndex cause,
                               const Parcel& parcel, Instant notBefore) {
  const Link& link = world_.plan().links[id];
  const Occasion occasion = world_.faults.reach(intent, link.point);
  const Instant now = world_.now();
  const bool lost = world_.strike(intent, from, occasion, FaultKind::drop) || isCutOff(link) ||
                    intent.happens(link.loss, occasion, Purpose::loss);
  Instant arrives =
      std::max(notBefore, now + intent.draw(link.latency, occasion, Purpose::latency));
  if (!lost)
    arrives =
        arrives + world_.strike(intent, from, occasion, FaultKind::delay).value_or(Duration{});

  event::Sent detail{link.point,    link.leg, occasion.nth, parcel.attempt, parcel.reason,
                     parcel.answer, lost,     false,        arrives,        parcel.replyTo.caller};
  Sending sending{world_.record(intent, from, cause, detail), occasion.dice, arrives, lost ? 0 : 1};
  if (lost) return sending;
  world_.agenda.set(world_.start<Packet>(intent, link, parcel, sending.event), arrives);
  if (!occasion.isScripted && link.duplication == Chance{}) return sending;

  const auto copy = [&](Duration later) {
    detail.copy = true;
    detail.arrives = arrives + later;
    const EventIndex sent = world_.record(intent, from, sending.event, detail);
    world_.agenda.set(world_.start<Packet>(intent, link, parcel, sent), detail.arrives);
    ++sending.arrivals;
  };
  world_.strike(intent, from, occasion, FaultKind::duplicate, copy);
  if (intent.happens(link.duplication, occasion, Purpose::duplication))
    copy(intent.draw(link.latency, occasion, Purpose::copy_latency));
  return sending;
}

Network::Sending Network::reply(Intent& intent, Actor from, EventIndex cause, const Parcel& asked,
                                Answer answer) {
  return send(intent, asked.replyTo.link, from, cause,
              {.replyTo = asked.replyTo, .answer = answer, .attempt = asked.attempt});
}

void Network::reset(Intent& intent, Actor from, EventIndex cause, const Parcel& asked,
                    Duration after) {
  const Link& link = world_.plan().links[asked.replyTo.link];
  if (isCutOff(link)) return;
  const Instant arrives = world_.now() + after;
  const EventIndex sent =
      world_.record(intent, from, cause,
                    event::Sent{link.point, link.leg, 0, asked.attempt, SendReason::after_crash,
                                Answer::error, false, false, arrives, asked.replyTo.caller, true});
  const Parcel error{.replyTo = asked.replyTo, .answer = Answer::error, .attempt = asked.attempt};
  world_.agenda.set(world_.start<Packet>(intent, link, error, sent), arrives);
}

void Network::arrive(Intent& intent, const Link& link, const Parcel& parcel, EventIndex sent) {
  if (isReply(link.leg)) {
    if (Activity* caller = intent.holderOf(parcel.replyTo.ticket))
      return caller->hear(parcel, sent);
    world_.record(intent, parcel.replyTo.caller, sent, event::Heard{parcel.answer, true});
    return;
  }
  const Node& node = world_.plan().nodes[link.to];
  switch (node.role) {
    case Role::service:
    case Role::consumer: return world_.service.accept(intent, node, parcel, sent);
    case Role::message: return world_.broker.accept(intent, node, parcel, sent);
    default: return world_.start<HopCall>(intent, node, parcel).send(sent, SendReason::first);
  }
}

}  // namespace idemsim

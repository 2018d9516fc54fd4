#include "simulation/world/network.h"

#include "simulation/world/world.h"

namespace idemsim {

class Network::Packet final : public Activity {
 public:
  Packet(World& world, Intent& intent, PointId link, const Parcel& parcel, EventIndex sent)
      : Activity(world, intent), parcel_(parcel), sent_(sent), link_(link) {}

  void ring() override {
    world().network.arrive(intent(), link_, parcel_, sent_);
    world().finish(*this);
  }

 private:
  Parcel parcel_;
  EventIndex sent_;
  PointId link_;
};

// A hop's handling of one request that it received.
class Network::HopCall final : public Activity {
 public:
  HopCall(World& world, Intent& intent, const Hop& hop, const Parcel& asked)
      : Activity(world, intent), hop_(hop), asked_(asked), actor_(intent.freshActor(hop.role)) {}

  void send(EventIndex cause, SendReason reason) {
    setTicket(intent().freshTicket());
    world().agenda.set(*this, world().now() + hop_.retries.timeout);
    sent_ = world()
                .network
                .send(intent(), hop_.request, actor_, cause,
                      {.request = asked_.request,
                       .replyTo = {hop_.response, ticket(), actor_},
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

  const Hop& hop_;
  Parcel asked_;
  Actor actor_;
  std::uint32_t tries_ = 0;
  EventIndex sent_ = EventIndex::none;
};

Network::Network(World& world, const Scenario& scenario) : world_(world) {
  const Distribution client(scenario[settings::network::kLatency]);
  links_.reserve(indexOf(PointId::ack) + 1);
  links_.push_back({client, scenario[settings::network::kRequestLoss],
                    scenario[settings::network::kDuplication]});
  links_.push_back({client, scenario[settings::network::kResponseLoss]});

  const auto addHop = [&](const settings::Hop& hop, Role role, PointId request, PointId response) {
    const Distribution latency(scenario[hop.latency]);
    links_.push_back({latency, scenario[hop.requestLoss]});
    links_.push_back({latency, scenario[hop.responseLoss]});
    if (!scenario.isOn(hop.part)) return;
    hops_.push_back({role,
                     hops_.empty() ? PointId::request : hops_.back().request,
                     request,
                     response,
                     {scenario[hop.timeout], scenario[hop.tries], scenario[hop.retryOn]},
                     scenario[hop.onCallerGone]});
  };
  addHop(settings::kGateway, Role::gateway, PointId::gateway_request, PointId::gateway_response);
  addHop(settings::kRpc, Role::rpc, PointId::rpc_request, PointId::rpc_response);

  const Distribution broker(scenario[settings::broker::kLatency]);
  links_.push_back({broker});
  links_.push_back({broker, scenario[settings::broker::kPublishAckLoss]});
  links_.push_back({broker});
  links_.push_back({broker, scenario[settings::broker::kAckLoss]});
}

bool Network::isCutOff(PointId link) const {
  return link <= PointId::response &&
         world_.incidents.isOn(IncidentKind::network_down, world_.now());
}

Network::Sending Network::send(Intent& intent, PointId link, Actor from, EventIndex cause,
                               const Parcel& parcel) {
  const Link& rules = links_[indexOf(link)];
  const Occasion occasion = world_.faults.reach(intent, link);
  const Instant now = world_.now();
  const bool lost = world_.strike(intent, from, occasion, FaultKind::drop) || isCutOff(link) ||
                    occasion.dice.happens(rules.loss, Purpose::loss);
  Instant arrives = now + rules.latency.draw(occasion.dice, Purpose::latency);
  if (!lost)
    arrives =
        arrives + world_.strike(intent, from, occasion, FaultKind::delay).value_or(Duration{});

  int arrivals = 0;
  const auto launch = [&](Instant at, EventIndex because, bool copy) {
    const EventIndex sent =
        world_.record(intent, from, because,
                      event::Sent{link, occasion.nth, parcel.attempt, parcel.reason, parcel.answer,
                                  lost, copy, at, parcel.replyTo.caller});
    if (lost) return sent;
    ++arrivals;
    world_.agenda.set(world_.start<Packet>(intent, link, parcel, sent), at);
    return sent;
  };
  const EventIndex sent = launch(arrives, cause, false);
  if (!lost) {
    world_.strike(intent, from, occasion, FaultKind::duplicate,
                  [&](Duration later) { launch(arrives + later, sent, true); });
    if (occasion.dice.happens(rules.duplication, Purpose::duplication)) {
      launch(arrives + rules.latency.draw(occasion.dice, Purpose::copy_latency), sent, true);
    }
  }
  return {sent, occasion.dice, arrives, arrivals};
}

Network::Sending Network::reply(Intent& intent, Actor from, EventIndex cause, const Parcel& asked,
                                Answer answer) {
  return send(intent, asked.replyTo.link, from, cause,
              {.replyTo = asked.replyTo, .answer = answer, .attempt = asked.attempt});
}

void Network::reset(Intent& intent, Actor from, EventIndex cause, const Parcel& asked,
                    Duration after) {
  const PointId link = asked.replyTo.link;
  if (isCutOff(link)) return;
  const Instant arrives = world_.now() + after;
  const EventIndex sent =
      world_.record(intent, from, cause,
                    event::Sent{link, 0, asked.attempt, SendReason::after_crash, Answer::error,
                                false, false, arrives, asked.replyTo.caller, true});
  const Parcel error{.replyTo = asked.replyTo, .answer = Answer::error, .attempt = asked.attempt};
  world_.agenda.set(world_.start<Packet>(intent, link, error, sent), arrives);
}

void Network::arrive(Intent& intent, PointId link, const Parcel& parcel, EventIndex sent) {
  if (link == parcel.replyTo.link) {
    if (Activity* caller = intent.holderOf(parcel.replyTo.ticket))
      return caller->hear(parcel, sent);
    world_.record(intent, parcel.replyTo.caller, sent, event::Heard{parcel.answer, true});
    return;
  }
  if (link == PointId::publish) return world_.broker.accept(intent, parcel, sent);
  if (link == PointId::delivery) return world_.service.accept(intent, Role::consumer, parcel, sent);
  for (const Hop& hop : hops_) {
    if (hop.from == link)
      return world_.start<HopCall>(intent, hop, parcel).send(sent, SendReason::first);
  }
  world_.service.accept(intent, Role::service, parcel, sent);
}

}  // namespace idemsim

#include "simulation/world/clients.h"

#include "simulation/world/world.h"

namespace idemsim {

// One submit with its own retry loop, from the moment that it is planned.
class Clients::Click final : public Activity {
 public:
  Click(World& world, Intent& intent, ClickReason reason, EventIndex cause)
      : Activity(world, intent),
        clients_(world.clients),
        reason_(reason),
        last_(cause),
        wait_(clients_.backoff_.base) {}

  void ring() override {
    if (tries_ == 0) {
      click();
    } else if (ticket() == Ticket::none) {
      send();
    } else {
      endTry(Answer::timeout, last_);
    }
  }

  void hear(const Parcel& reply, EventIndex cause) override { endTry(reply.answer, cause); }

 private:
  Page& page() const { return intent().pages[page_]; }

  void click() {
    if (reason_ != ClickReason::first && reason_ != ClickReason::again) {
      page_ = intent().pages.size();
      clients_.openPage(intent());
    }
    actor_ = intent().freshActor(Role::click);
    last_ = world().record(intent(), actor_, last_,
                           event::Clicked{reason_, static_cast<std::uint32_t>(page_ + 1)});
    Browser browser(world(), intent(), page());
    for (const Defence* defence : world().design.onPage()) {
      const std::optional<Ruling> ruling = defence->guardClick(browser);
      if (!ruling) continue;
      world().judge(intent(), actor_, false, *defence, *ruling, {}, last_);
      if (ruling->stops()) return end();
    }
    intent().ledger.clickSent(world().now());
    page().lastSent = world().now();
    page().lastClick = actor_;
    page().lastClickEnded = false;
    request_ = page().request;
    clients_.renewId(intent(), request_, IdPolicy::per_click);
    send();
  }

  void send() {
    clients_.renewId(intent(), request_, IdPolicy::per_try);
    intent().ledger.tryStarted();
    world().count(Counter::requests, intent().id);
    setTicket(intent().freshTicket());
    // Set before sending, so that a timeout beats an answer at the same instant.
    world().agenda.set(*this, world().now() + clients_.retries_.timeout);
    const Network::Sending sending =
        world().network.send(intent(), PointId::request, actor_, last_,
                             {.request = request_,
                              .replyTo = {PointId::response, ticket(), actor_},
                              .attempt = ++tries_,
                              .reason = why_});
    last_ = sending.event;
    dice_ = sending.dice;
  }

  void endTry(Answer answer, EventIndex cause) {
    setTicket(Ticket::none);
    last_ = world().record(intent(), actor_, cause, event::Heard{answer, false});
    intent().ledger.tryEnded(answer, world().now());
    if (!clients_.retries_.allowsAnother(tries_, answer)) return end();
    why_ = reasonAfter(answer);
    wait_ = clients_.backoff_.before(tries_, wait_, dice_.uniform(Purpose::backoff));
    world().agenda.set(*this, world().now() + wait_);
  }

  void end() {
    if (page().lastClick == actor_) page().lastClickEnded = true;
    clients_.clickEnded(intent(), last_);
    world().finish(*this);
  }

  Clients& clients_;
  ClickReason reason_;
  EventIndex last_;
  Duration wait_;
  std::size_t page_ = 0;
  Actor actor_;
  Request request_;
  Dice dice_;
  std::uint32_t tries_ = 0;
  SendReason why_ = SendReason::first;
};

Clients::Clients(World& world, const Scenario& scenario)
    : world_(world),
      retries_{scenario[settings::client::kTimeout], scenario[settings::client::kTries],
               scenario[settings::client::kRetryOn]},
      backoff_{scenario[settings::client::kBackoffKind], scenario[settings::client::kBackoff],
               scenario[settings::client::kBackoffCap]},
      idPolicy_(scenario[settings::client::kRequestId]),
      onPage_(scenario[settings::client::kOnPage]),
      clickGap_(scenario[settings::client::kClickGap]),
      resubmitAfter_(scenario[settings::client::kResubmitAfter]),
      doubleClick_(scenario[settings::client::kDoubleClick]),
      resubmit_(scenario[settings::client::kResubmit]),
      instances_(scenario.isOn(settings::scheduler::kPart)
                     ? scenario[settings::scheduler::kInstances]
                     : 0),
      skew_(scenario[settings::scheduler::kSkew]) {}

void Clients::arrive(Intent& intent, const std::vector<Duration>& clicks,
                     const std::vector<Duration>& reloads) {
  renewId(intent, intent.request, IdPolicy::per_intent);
  if (idPolicy_ == IdPolicy::body_hash && !intent.hasScriptedId)
    intent.request.id = hashOfBody(intent);
  if (instances_ > 0) {
    for (std::int64_t instance = 0; instance < instances_; ++instance)
      plan(intent, ClickReason::instance, skew_ * instance);
    return;
  }
  openPage(intent);
  const Duration first = onPage_.draw(intent.dice, Purpose::on_page);
  plan(intent, ClickReason::first, first);
  if (intent.dice.happens(doubleClick_, Purpose::double_click)) {
    plan(intent, ClickReason::again, first + clickGap_.draw(intent.dice, Purpose::click_gap));
  }
  for (const Duration offset : clicks) plan(intent, ClickReason::again, first + offset);
  for (const Duration offset : reloads) plan(intent, ClickReason::reload, first + offset);
}

void Clients::plan(Intent& intent, ClickReason reason, Duration after, EventIndex cause) {
  ++intent.openClicks;
  world_.agenda.set(world_.start<Click>(intent, reason, cause), world_.now() + after);
}

void Clients::openPage(Intent& intent) {
  Page& page = intent.pages.emplace_back(Page{intent.freshId(IdKind::page), intent.request});
  renewId(intent, page.request, IdPolicy::per_page);
  Browser browser(world_, intent, page);
  world_.record(intent, browser.actor(), EventIndex::none, event::PageOpened{});
  for (const Defence* defence : world_.design.onPage()) defence->pageOpened(browser);
}

void Clients::clickEnded(Intent& intent, EventIndex cause) {
  if (--intent.openClicks > 0 || instances_ > 0 || intent.resubmitted ||
      intent.ledger.toldSuccess())
    return;
  intent.resubmitted = true;
  if (intent.dice.happens(resubmit_, Purpose::resubmit)) {
    plan(intent, ClickReason::resubmit, resubmitAfter_.draw(intent.dice, Purpose::resubmit_after),
         cause);
  }
}

Id Clients::hashOfBody(Intent& intent) {
  const Request& body = intent.request;
  if (body.user.isOwn() || body.item.isOwn()) return intent.freshId(IdKind::request);
  const Id next = Id::shared(IdKind::request, kFirstBodyHash + std::ssize(bodies_));
  return bodies_.try_emplace({body.user, body.item}, next).first->second;
}

void Clients::renewId(Intent& intent, Request& request, IdPolicy occasion) const {
  if (idPolicy_ == occasion && !intent.hasScriptedId) request.id = intent.freshId(IdKind::request);
}

}  // namespace idemsim

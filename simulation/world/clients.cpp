#include "simulation/world/clients.h"

#include "simulation/world/browser.h"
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
        wait_(clients_.rules().backoff.base) {}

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
  const Node& node() const { return world().plan().nodes[NodeId::client]; }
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
    for (const Defence* defence : world().plan().onPage) {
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
    world().agenda.set(*this, world().now() + node().retries.timeout);
    const Network::Sending sending =
        world().network.send(intent(), node().out, actor_, last_,
                             {.request = request_,
                              .replyTo = {node().back, ticket(), actor_},
                              .attempt = ++tries_,
                              .reason = why_});
    last_ = sending.event;
    dice_ = sending.dice;
  }

  void endTry(Answer answer, EventIndex cause) {
    setTicket(Ticket::none);
    last_ = world().record(intent(), actor_, cause, event::Heard{answer, false});
    intent().ledger.tryEnded(answer, world().now());
    if (!node().retries.allowsAnother(tries_, answer)) return end();
    why_ = reasonAfter(answer);
    wait_ = clients_.rules().backoff.before(tries_, wait_, dice_.uniform(Purpose::backoff));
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

const Rules::Clients& Clients::rules() const { return world_.rules().clients; }

void Clients::arrive(Intent& intent, const ScriptedIntent* scripted) {
  renewId(intent, intent.request, IdPolicy::per_intent);
  if (rules().requestId == IdPolicy::body_hash && !intent.hasScriptedId)
    intent.request.id = hashOfBody(intent);
  if (rules().instances > 0) {
    for (std::int64_t instance = 0; instance < rules().instances; ++instance)
      plan(intent, ClickReason::instance, rules().skew * instance);
    return;
  }
  openPage(intent);
  const Duration first = intent.draw(rules().onPage, intent.whole(), Purpose::on_page);
  plan(intent, ClickReason::first, first);
  if (intent.happens(rules().doubleClick, intent.whole(), Purpose::double_click)) {
    plan(intent, ClickReason::again,
         first + intent.draw(rules().clickGap, intent.whole(), Purpose::click_gap));
  }
  if (scripted == nullptr) return;
  for (const Duration offset : scripted->clicks) plan(intent, ClickReason::again, first + offset);
  for (const Duration offset : scripted->reloads) plan(intent, ClickReason::reload, first + offset);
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
  for (const Defence* defence : world_.plan().onPage) defence->pageOpened(browser);
}

void Clients::clickEnded(Intent& intent, EventIndex cause) {
  if (--intent.openClicks > 0 || rules().instances > 0 || intent.resubmitted ||
      intent.ledger.toldSuccess())
    return;
  intent.resubmitted = true;
  if (intent.happens(rules().resubmit, intent.whole(), Purpose::resubmit)) {
    plan(intent, ClickReason::resubmit,
         intent.draw(rules().resubmitAfter, intent.whole(), Purpose::resubmit_after), cause);
  }
}

Id Clients::hashOfBody(Intent& intent) {
  const Request& body = intent.request;
  if (body.user.isOwn() || body.item.isOwn()) return intent.freshId(IdKind::request);
  const Id next = Id::shared(IdKind::request, kFirstBodyHash + std::ssize(bodies_));
  return bodies_.try_emplace({body.user, body.item}, next).first->second;
}

void Clients::renewId(Intent& intent, Request& request, IdPolicy occasion) const {
  if (rules().requestId == occasion && !intent.hasScriptedId)
    request.id = intent.freshId(IdKind::request);
}

}  // namespace idemsim

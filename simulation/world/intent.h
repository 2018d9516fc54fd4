#pragma once

#include <optional>
#include <span>
#include <vector>

#include "simulation/kernel/intrusive_list.h"
#include "simulation/kernel/require.h"
#include "simulation/scoring/code_ledger.h"
#include "simulation/scoring/ledger.h"
#include "simulation/world/agenda.h"
#include "simulation/world/occasion.h"
#include "simulation/world/page.h"
#include "simulation/world/parcel.h"
#include "simulation/world/stored_value.h"

namespace idemsim {

class World;
struct CacheSlot;
struct Row;
struct ArmedFault;

// Something under way on an intent's behalf: a click, a message on a link, an execution. The world
// owns it, and an intent is finished when it has none.
class Activity : public Alarm, public ListLink<Activity> {
 public:
  Activity(World& world, Intent& intent) : Alarm(&intent), world_(world) {}

  World& world() const { return world_; }
  Intent& intent() const { return *owner(); }
  Ticket ticket() const { return ticket_; }

  // The reply that bears this activity's ticket has come. `cause` is its sending.
  virtual void hear(const Parcel& /*reply*/, EventIndex /*cause*/) {}

 protected:
  void setTicket(Ticket ticket) { ticket_ = ticket; }

 private:
  friend class World;

  World& world_;
  Ticket ticket_ = Ticket::none;
  std::uint32_t bytes_ = 0;
};

// An intent's dealings with one key.
struct KeyUse {
  KeyHistory history{};
  CacheSlot* slot = nullptr;
  Row* row = nullptr;
};

struct StoredMessage {
  Id id;
  Instant at;
  Actor actor;
};

// What starts from nothing for each intent.
struct IntentState {
  IntentId id = IntentId::none;
  Dice dice{};
  Luck* luck = nullptr;
  Request request{};  // What its pages have in common.
  TokenKind token = TokenKind::own;
  bool hasScriptedId = false;
  bool resubmitted = false;
  bool traced = false;
  std::span<ArmedFault> faults{};
  std::uint32_t openClicks = 0;
  std::uint32_t tickets = 0;
  std::uint32_t routed = 0;  // Executions that have been given a node.
  std::uint32_t commits = 0;
  std::int64_t eventCount = 0;
  std::int64_t activityCount = 0;
  EnumArray<Role::relay, std::uint32_t> actors{};
};

struct Intent : IntentState {
  Id freshId(IdKind kind) {
    require(++serials[kind] < Id::kMostSerials, "One intent has used up its ids.");
    return Id::own(kind, id, serials[kind]);
  }
  // Every chance and delay is drawn through these, so that its luck can be bent.
  bool happens(Chance chance, const Occasion& on, Purpose purpose) const {
    return chance.share > 0 && rank(on, purpose, chance) < chance.share;
  }
  Duration draw(const Distribution& delay, const Occasion& on, Purpose purpose) const {
    return delay.isFixed() ? delay.fixed() : delay.at(rank(on, purpose, {}));
  }
  // For the draws that are made once for an intent.
  Occasion whole() const { return {.dice = dice}; }

  Actor freshActor(Role role) { return {role, ++actors[role]}; }
  Ticket freshTicket() { return static_cast<Ticket>(++tickets); }

  // The reference lasts until the next key is used.
  KeyUse& use(const Key& key) {
    for (std::size_t i = keys.size(); i > 0; --i) {
      if (keys[i - 1].history.key == key) return keys[i - 1];
    }
    return keys.emplace_back(KeyUse{{key}});
  }

  Activity* holderOf(Ticket ticket) {
    for (Activity& activity : activities) {
      if (activity.ticket() == ticket) return &activity;
    }
    return nullptr;
  }

  Ledger ledger;
  CodeLedger code;
  std::vector<StoredValue> values;  // That code has stored under its keys.
  IntrusiveList<Activity> activities;
  IdTable<PointId, std::uint32_t> timesReached;
  IdTable<IdKind, std::uint32_t> serials;
  std::vector<Page> pages;
  std::vector<KeyUse> keys;
  std::vector<StoredMessage> messages;  // Kept only for a broker that deduplicates.
  std::vector<Event> events;

 private:
  double rank(const Occasion& on, Purpose purpose, Chance chance) const {
    if (luck != nullptr) [[unlikely]]
      return luck->rankAt({on.point, purpose, on.nth}, on.dice, chance);
    return on.dice.uniform(purpose);
  }
};

}  // namespace idemsim

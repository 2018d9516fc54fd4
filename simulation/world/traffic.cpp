#include "simulation/world/traffic.h"

#include <cmath>

#include "simulation/world/world.h"

namespace idemsim {

void Traffic::start(const Script& script) {
  arrivals_.clear();
  generated_ = 0;
  nextMicros_ = 0;
  if (script.intents.empty()) world_.agenda.set(*this, Instant());
  for (const ScriptedIntent& scripted : script.intents) {
    const auto id = static_cast<IntentId>(arrivals_.size() + 1);
    world_.agenda.set(arrivals_.emplace_back(*this, id, scripted), scripted.at);
  }
}

Intent& Traffic::open(IntentId id, Due due) {
  Intent& intent = world_.openIntent(id, due);
  intent.request = {.user = Id::own(IdKind::user, id),
                    .item = Id::own(IdKind::item, id),
                    .order = Id::own(IdKind::order, id)};
  return intent;
}

void Traffic::arrive(IntentId id, const ScriptedIntent& scripted) {
  Intent& intent = open(id, scripted.due);
  intent.token = scripted.token;
  intent.request.id = scripted.requestId;
  intent.hasScriptedId = !scripted.requestId.isNone();
  if (!scripted.user.isNone()) intent.request.user = scripted.user;
  if (!scripted.item.isNone()) intent.request.item = scripted.item;
  if (scripted.due == Due::cancelled) world_.database.cancelOrder(intent);
  world_.clients.arrive(intent, &scripted);
}

void Traffic::generate() {
  const Rules::Traffic& rules = world_.rules().traffic;
  const double meanGapMicros = 1e6 / rules.rate;
  Intent& intent = open(static_cast<IntentId>(++generated_), Due::once);
  if (rules.users)
    intent.request.user =
        Id::shared(IdKind::user, 1 + intent.dice.below(*rules.users, Purpose::user));
  if (rules.items)
    intent.request.item =
        Id::shared(IdKind::item, 1 + intent.dice.below(*rules.items, Purpose::item));
  if (rules.arrivals == Arrivals::poisson)
    nextMicros_ -= meanGapMicros * std::log(intent.dice.uniform(Purpose::arrival));
  if (rules.arrivals == Arrivals::even)
    nextMicros_ = meanGapMicros * static_cast<double>(generated_);
  world_.clients.arrive(intent, nullptr);
}

void Traffic::ring() {
  const Rules::Traffic& rules = world_.rules().traffic;
  generate();
  while (rules.arrivals == Arrivals::burst && generated_ < rules.intents) generate();
  if (generated_ < rules.intents) world_.agenda.set(*this, Instant(Duration::nearest(nextMicros_)));
}

}  // namespace idemsim

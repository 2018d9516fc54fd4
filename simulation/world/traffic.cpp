#include "simulation/world/traffic.h"

#include <cmath>
#include <map>

#include "simulation/world/world.h"

namespace idemsim {

Traffic::Traffic(World& world, const Scenario& scenario)
    : world_(world),
      scenario_(scenario),
      total_(scenario[settings::traffic::kIntents]),
      arrivals_(scenario[settings::traffic::kArrivals]),
      meanGapMicros_(1e6 / scenario[settings::traffic::kRate]),
      users_(scenario[settings::traffic::kUsers]),
      items_(scenario[settings::traffic::kItems]) {}

void Traffic::schedule() {
  if (scenario_.intents().empty()) world_.agenda.set(*this, Instant());
  // A scripted request id is numbered by the first intent that uses its text.
  std::map<std::string, Id> ids{{"", Id()}};
  for (const Fields& fields : scenario_.intents()) {
    const std::int64_t number = std::ssize(scripted_) + 1;
    const Id requestId =
        ids.emplace(fields[settings::intent::kRequestId], Id::shared(IdKind::request, number))
            .first->second;
    world_.agenda.set(scripted_.emplace_back(*this, static_cast<IntentId>(number), requestId),
                      Instant(fields[settings::intent::kAt]));
  }
}

Intent& Traffic::open(IntentId id, Due due) {
  Intent& intent = world_.openIntent(id, due);
  intent.request = {.user = Id::own(IdKind::user, id),
                    .item = Id::own(IdKind::item, id),
                    .order = Id::own(IdKind::order, id)};
  return intent;
}

void Traffic::arrive(const Scripted& scripted) {
  const Fields& fields = scenario_.intents()[indexOf(scripted.id) - 1];
  const bool isJob = scenario_.isOn(settings::scheduler::kPart);
  const TokenKind token = isJob ? TokenKind::own : fields[settings::intent::kToken];
  const bool cancelled = fields[settings::intent::kOrder] == OrderStatus::cancelled;
  const Due unlessCancelled = token == TokenKind::stolen ? Due::stolen_token : Due::once;
  Intent& intent = open(scripted.id, cancelled ? Due::cancelled : unlessCancelled);
  intent.token = token;
  intent.request.id = scripted.requestId;
  intent.hasScriptedId = !scripted.requestId.isNone();
  if (const auto user = fields[settings::intent::kUser])
    intent.request.user = Id::shared(IdKind::user, *user);
  if (const auto item = fields[settings::intent::kItem])
    intent.request.item = Id::shared(IdKind::item, *item);
  if (cancelled) world_.database.cancelOrder(intent);
  world_.clients.arrive(intent, fields[settings::intent::kClicks],
                        fields[settings::intent::kReloads]);
}

void Traffic::generate() {
  Intent& intent = open(static_cast<IntentId>(++generated_), Due::once);
  if (users_)
    intent.request.user = Id::shared(IdKind::user, 1 + intent.dice.below(*users_, Purpose::user));
  if (items_)
    intent.request.item = Id::shared(IdKind::item, 1 + intent.dice.below(*items_, Purpose::item));
  if (arrivals_ == Arrivals::poisson)
    nextMicros_ -= meanGapMicros_ * std::log(intent.dice.uniform(Purpose::arrival));
  if (arrivals_ == Arrivals::even) nextMicros_ = meanGapMicros_ * static_cast<double>(generated_);
  world_.clients.arrive(intent, {}, {});
}

void Traffic::ring() {
  generate();
  while (arrivals_ == Arrivals::burst && generated_ < total_) generate();
  if (generated_ < total_) world_.agenda.set(*this, Instant(Duration::nearest(nextMicros_)));
}

}  // namespace idemsim

#include "simulation/story/names.h"

#include <fmt/format.h>

#include <array>

#include "simulation/scenario/quantities.h"
#include "simulation/scenario/settings.h"

namespace idemsim {

std::string idName(Id id, const Scenario& scenario) {
  constexpr std::array<std::string_view, 8> kKinds{"",      "user",    "item", "request",
                                                   "token", "message", "page", "order"};
  if (id.isNone()) return {};
  const std::string_view kind = kKinds.at(indexOf(id.kind()));
  if (id.isOwn()) {
    const std::string owner = fmt::format("{}{}", kind.front(), indexOf(id.owner()));
    return id.serial() == 0 ? owner : fmt::format("{}.{}", owner, id.serial());
  }
  if (id.kind() != IdKind::request) return fmt::format("{}{}", kind, id.number());
  if (id.number() >= kFirstBodyHash) return fmt::format("body{}", id.number() - kFirstBodyHash + 1);
  return scenario.intents().at(
      static_cast<std::size_t>(id.number() - 1))[settings::intent::kRequestId];
}

std::string keyName(const Key& key, const Scenario& scenario, const Catalogue& catalogue) {
  constexpr std::array<std::string_view, 3> kTables{"orders", "stock", "values"};
  if (key.isNone()) return {};
  const std::string_view space = key.belongsToLayer()
                                     ? catalogue.defence(key.layer()).name
                                     : kTables.at(indexOf(key.space) - indexOf(KeySpace::orders));
  const std::string name = fmt::format("{}:{}", space, idName(key.first, scenario));
  return key.second.isNone() ? name : name + ":" + idName(key.second, scenario);
}

std::string actorCode(Actor actor) {
  constexpr std::array<std::string_view, 8> kRoles{"",    "page",    "click",   "gateway",
                                                   "rpc", "service", "message", "consumer"};
  return actor.role == Role::nobody
             ? std::string()
             : fmt::format("{}.{}", kRoles.at(indexOf(actor.role)), actor.number);
}

Text actorName(Actor actor) {
  switch (actor.role) {
    case Role::nobody: break;
    case Role::page: return Text::tr("Page %1").arg(actor.number);
    case Role::click: return Text::tr("Click %1").arg(actor.number);
    case Role::gateway: return Text::tr("Gateway");
    case Role::rpc: return Text::tr("RPC");
    case Role::service: return Text::tr("Execution %1").arg(actor.number);
    case Role::message: return Text::tr("Message %1").arg(actor.number);
    case Role::consumer: return Text::tr("Consumer %1").arg(actor.number);
  }
  return Text::tr("an earlier request");
}

Text authorName(Author author, IntentId focus) {
  if (author.intent == focus || author.intent == IntentId::none) return actorName(author.actor);
  return Text::tr("%1 of intent %2").arg(actorName(author.actor)).arg(indexOf(author.intent));
}

Text faultName(FaultKind kind, const PointSpec& point, Duration length) {
  const auto with = [&](const Text& pattern) {
    return pattern.arg(point.label).arg(roundedDuration(length));
  };
  switch (kind) {
    case FaultKind::drop:
      return with(point.kind == PointKind::link ? Text::tr("Drop the %1")
                                                : Text::tr("Drop the reply to “%1”"));
    case FaultKind::delay: return with(Text::tr("Delay the %1 by %2"));
    case FaultKind::duplicate:
      return with(length.isZero() ? Text::tr("Duplicate the %1")
                                  : Text::tr("Duplicate the %1 after %2"));
    case FaultKind::crash: return with(Text::tr("Crash before “%1”"));
    case FaultKind::error: return with(Text::tr("Throw in place of “%1”"));
    case FaultKind::pause: return with(Text::tr("Pause %2 before “%1”"));
    case FaultKind::slow: break;
  }
  return with(Text::tr("Slow the %1 to %2"));
}

Text clickName(ClickReason reason) {
  switch (reason) {
    case ClickReason::first: break;
    case ClickReason::again: return Text::tr("clicks again");
    case ClickReason::reload: return Text::tr("reloads");
    case ClickReason::resubmit: return Text::tr("resubmits");
    case ClickReason::instance: return Text::tr("job fires");
  }
  return Text::tr("clicks");
}

}  // namespace idemsim

#include "simulation/trace/legend.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "simulation/kernel/quantities.h"

namespace idemsim {
namespace {

Text wordsForId(const Legend& legend, Id id) {
  const std::array kinds{Text(),
                         Text::tr("user %1"),
                         Text::tr("item %1"),
                         Text::tr("request id %1"),
                         Text::tr("token %1"),
                         Text::tr("message id %1"),
                         Text::tr("page %1"),
                         Text::tr("order %1")};
  const Text kind = indexOf(id.kind()) < kinds.size()
                        ? kinds.at(indexOf(id.kind()))
                        : Text::tr("%1 %2").arg(legend.idKinds[id.kind()]);
  if (!id.isOwn()) {
    if (id.kind() != IdKind::request) return kind.arg(id.number());
    if (id.number() < kFirstBodyHash) return kind.arg(legend.nameOf(id));
    return Text::tr("body %1").arg(id.number() - kFirstBodyHash + 1);
  }
  // "user 2" would also be the user that another intent gives by number.
  if (legend.numberedIds.contains(id.kind()))
    return kind.arg(Text::tr("of intent %1").arg(indexOf(id.owner())));
  if (id.serial() == 0) return kind.arg(indexOf(id.owner()));
  if (legend.intents == 1) return kind.arg(id.serial());
  return kind.arg(fmt::format("{}.{}", indexOf(id.owner()), id.serial()));
}

}  // namespace

std::string CodeLine::shown() const {
  if (number != LineNumber::none) return fmt::format("{:2} {}", indexOf(number), text);
  return std::string(2 * static_cast<std::size_t>(depth), ' ') + text;
}

Text Legend::nameOf(Actor actor) const {
  const Lane& lane = lanes[actor.role];
  return actor.number == 1 && !lane.first.empty() ? lane.first : lane.name.arg(actor.number);
}

Text Legend::wordsForIds(const Key& key) const {
  const Text node =
      key.pod != Pod::none && pods > 1 ? Text::tr("node %1").arg(indexOf(key.pod)) : Text();
  if (key.isText()) return commaList({Text::verbatim(glossary->nameOf(key).key), node});
  return commaList({wordsForId(*this, key.first),
                    key.second.isNone() ? Text() : wordsForId(*this, key.second), node});
}

Text Legend::wordsFor(const Key& key) const {
  if (key.isText()) {
    const std::string table = glossary->nameOf(key).table;
    return table.empty() ? Text::tr("“%1”").arg(wordsForIds(key))
                         : Text::tr("%1 (%2)").arg(table).arg(wordsForIds(key));
  }
  const std::array tables{Text::tr("Orders"), Text::tr("Stock"), Text::tr("Values"),
                          Text::tr("Outbox")};
  return Text::tr("%1 (%2)")
      .arg(key.belongsToLayer() ? layers[key.layer()].label
                                : tables.at(indexOf(key.space) - indexOf(KeySpace::orders)))
      .arg(wordsForIds(key));
}

std::string Legend::nameOf(Id id) const {
  if (id.isNone()) return {};
  const std::string& kind = idKinds[id.kind()];
  if (id.isOwn()) {
    const std::string owner = fmt::format("{}{}", kind.front(), indexOf(id.owner()));
    return id.serial() == 0 ? owner : fmt::format("{}.{}", owner, id.serial());
  }
  if (id.kind() != IdKind::request) return fmt::format("{}{}", kind, id.number());
  if (id.number() >= kFirstBodyHash) return fmt::format("body{}", id.number() - kFirstBodyHash + 1);
  return requestIds.at(static_cast<std::size_t>(id.number() - 1));
}

std::string Legend::nameOf(const Key& key) const {
  constexpr std::array<std::string_view, 4> kTables{"orders", "stock", "values", "outbox"};
  if (key.isNone()) return {};
  const std::string_view space = key.belongsToLayer()
                                     ? std::string_view(layers[key.layer()].name)
                                     : kTables.at(indexOf(key.space) - indexOf(KeySpace::orders));
  std::string name;
  if (key.isText()) {
    const Glossary::KeyName given = glossary->nameOf(key);
    name = given.table.empty() ? given.key : given.table + ":" + given.key;
  } else {
    name = fmt::format("{}:{}", space, nameOf(key.first));
    if (!key.second.isNone()) name += ":" + nameOf(key.second);
  }
  if (key.pod != Pod::none && pods > 1) name += fmt::format("@{}", indexOf(key.pod));
  return name;
}

StoreId Legend::storeOf(const Key& key) const {
  if (key.isText()) return key.storeOfText();
  return key.belongsToLayer() ? layers[key.layer()].store : StoreId::database;
}

bool Legend::keepsKeysIn(StoreId store) const {
  return storesOfCode.contains(store) || std::ranges::any_of(layersInOrder, [&](LayerId layer) {
           return layer != codeLayer && layers[layer].store == store;
         });
}

std::optional<PointId> Legend::pointNamed(std::string_view name) const {
  const auto found = std::ranges::find(points, name, &PointSpec::name);
  if (found == points.end()) return std::nullopt;
  return static_cast<PointId>(found - points.begin());
}

bool Legend::hasOnlyUsualEffects() const {
  return std::ranges::all_of(effectsInOrder, [&](EffectId each) { return effects[each].isUsual; });
}

bool Legend::tellsEffectsApart() const {
  return effectsInOrder.size() > 1 || !hasOnlyUsualEffects();
}

Text Legend::labelsOf(EnumSet<EffectId> some) const {
  std::vector<Text> labels;
  for (const EffectId effect : effectsInOrder) {
    if (some.contains(effect)) labels.push_back(effects[effect].label);
  }
  return commaList(labels);
}

std::string actorCode(Actor actor) {
  constexpr std::array<std::string_view, 9> kRoles{
      "", "page", "click", "gateway", "rpc", "service", "message", "consumer", "relay"};
  return actor.role == Role::nobody
             ? std::string()
             : fmt::format("{}.{}", kRoles.at(indexOf(actor.role)), actor.number);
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

Text withLines(const Text& what, LineNumber before, LineNumber line) {
  if (before == LineNumber::none && line == LineNumber::none) return what;
  Text pattern = Text::tr("%1 (between lines %2 and %3)");
  if (line == LineNumber::none) pattern = Text::tr("%1 (after line %2)");
  if (before == LineNumber::none || before == line)
    return Text::tr("%1 (line %2)").arg(what).arg(indexOf(line));
  return pattern.arg(what).arg(indexOf(before)).arg(indexOf(line));
}

Text placeName(LogPlace place) {
  return Text::tr("partition %1, offset %2").arg(place.partition).arg(place.offset);
}

Text clickName(ClickReason reason, const Legend& legend) {
  if (legend.isCalledByProgram && reason != ClickReason::instance)
    return reason == ClickReason::first ? Text::tr("starts") : Text::tr("starts again");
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

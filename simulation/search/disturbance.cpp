#include "simulation/search/disturbance.h"

#include <algorithm>

namespace idemsim {
namespace {

void takeOutChance(Fields& values, const SettingSpec& setting) {
  if (setting.type == ValueType::chance) values.reset(setting);
  if (setting.type != ValueType::delay) return;
  const auto& delay = std::get<Delay>(values.valueOf(setting));
  if (delay.shape != Delay::Shape::fixed)
    values.setValue(setting, Delay::fixed(Distribution(delay).at(0.5)));
}

Fields entryOfFault(const Disturbance& disturbance, const Catalogue& catalogue) {
  namespace fault = settings::fault;
  Fields entry;
  entry.set(fault::kKind, disturbance.fault);
  entry.set(fault::kPoint, std::string(catalogue.point(disturbance.point).name));
  if (disturbance.intent != IntentId{1})
    entry.set(fault::kIntent, static_cast<std::int64_t>(disturbance.intent));
  if (disturbance.nth != 1) entry.set(fault::kNth, disturbance.nth);
  if (!disturbance.length.isZero()) entry.set(fault::kFor, disturbance.length);
  return entry;
}

Fields entryOfIncident(const Disturbance& disturbance) {
  namespace incident = settings::incident;
  Fields entry;
  entry.set(incident::kKind, disturbance.incident);
  entry.set(incident::kAt, disturbance.at.sinceStart());
  if (disturbance.incident == IncidentKind::cache_down)
    entry.set(incident::kFor, disturbance.length);
  if (disturbance.incident == IncidentKind::cache_failover)
    entry.set(incident::kLoseLast, disturbance.length);
  if (disturbance.pod != Pod::none)
    entry.set(incident::kNode, static_cast<std::int64_t>(disturbance.pod));
  return entry;
}

void addCaller(Scenario& scenario, const Disturbance& disturbance) {
  namespace intent = settings::intent;
  std::vector<Fields>& intents = scenario.lists[ListKind::intent];
  if (intents.empty()) intents.emplace_back();
  const Duration offset = disturbance.at - firstClickOf(scenario);
  if (disturbance.kind == DisturbanceKind::neighbour) {
    intents.emplace_back().set(intent::kAt, offset);
    for (Fields* each : {&intents.front(), &intents.back()}) {
      each->set(intent::kUser, 1);
      each->set(intent::kItem, 1);
    }
    return;
  }
  const auto& setting =
      disturbance.kind == DisturbanceKind::reload ? intent::kReloads : intent::kClicks;
  std::vector<Duration> offsets = intents.front()[setting];
  offsets.insert(std::ranges::upper_bound(offsets, offset), offset);
  intents.front().set(setting, offsets);
}

void addCaller(std::vector<ScriptedIntent>& intents, DisturbanceKind kind, Duration offset) {
  if (intents.empty()) intents.emplace_back();
  if (kind == DisturbanceKind::neighbour) {
    intents.push_back({Instant(offset)});
    for (ScriptedIntent* each : {&intents.front(), &intents.back()}) {
      each->user = Id::shared(IdKind::user, 1);
      each->item = Id::shared(IdKind::item, 1);
    }
    return;
  }
  std::vector<Duration>& offsets =
      kind == DisturbanceKind::reload ? intents.front().reloads : intents.front().clicks;
  offsets.insert(std::ranges::upper_bound(offsets, offset), offset);
}

DisturbanceKind kindOfIncident(IncidentKind incident) {
  if (incident <= IncidentKind::cache_failover) return DisturbanceKind::cache_incident;
  if (incident == IncidentKind::kill) return DisturbanceKind::kill;
  return incident == IncidentKind::rebalance ? DisturbanceKind::rebalance : DisturbanceKind::none;
}

}  // namespace

DisturbanceKind kindOfFault(FaultKind fault, PointKind point) {
  switch (fault) {
    case FaultKind::drop:
      return point == PointKind::link ? DisturbanceKind::lost_message : DisturbanceKind::lost_reply;
    case FaultKind::delay: return DisturbanceKind::late_message;
    case FaultKind::duplicate: return DisturbanceKind::copied_message;
    case FaultKind::crash: return DisturbanceKind::crash;
    case FaultKind::error: return DisturbanceKind::error;
    case FaultKind::pause:
    case FaultKind::slow: break;
  }
  return DisturbanceKind::stall;
}

Duration longestWait(const Disturbances& disturbances, Instant firstClick) {
  Duration longest;
  for (const Disturbance& each : disturbances)
    longest = std::max(longest, each.isCaller() ? each.at - firstClick : each.length);
  return longest;
}

WaitClass classOfWait(Duration wait) {
  if (wait <= 1_min) return WaitClass::seconds;
  return wait <= 1_h ? WaitClass::minutes : WaitClass::hours;
}

Scenario undisturbed(const Scenario& scenario, const Catalogue& catalogue) {
  namespace intent = settings::intent;
  Scenario base = scenario;
  base.lists = {};
  base.goals.clear();
  base.aims.clear();
  for (const Section& section : catalogue.of(scenario).sections()) {
    if (section.list) continue;
    for (const SettingSpec* setting : section.settings) {
      takeOutChance(base.values, *setting);
      if (section.name == "traffic" && setting != &settings::traffic::kOperation &&
          setting != &settings::traffic::kNeedsWrite)
        base.values.reset(*setting);
    }
  }
  base.values.reset(settings::kNotes);
  if (base[settings::service::kRouting] == Routing::random)
    base.values.reset(settings::service::kRouting);
  if (scenario.intents().empty()) return base;

  const Fields& first = scenario.intents().front();
  Fields kept;
  if (!first.isDefault(intent::kToken)) kept.set(intent::kToken, first[intent::kToken]);
  if (!first.isDefault(intent::kOrder)) kept.set(intent::kOrder, first[intent::kOrder]);
  if (kept != Fields{}) base.lists[ListKind::intent].push_back(kept);
  return base;
}

Scenario disturbed(Scenario base, const Disturbances& disturbances, const Catalogue& catalogue) {
  for (const Disturbance& disturbance : disturbances) {
    if (disturbance.isFault()) {
      base.lists[ListKind::fault].push_back(entryOfFault(disturbance, catalogue.of(base)));
    } else if (disturbance.isCaller()) {
      addCaller(base, disturbance);
    } else if (disturbance.kind == DisturbanceKind::other_node) {
      base.values.reset(settings::service::kRouting);
    } else if (disturbance.kind == DisturbanceKind::stale_read) {
      base.values.set(settings::database::kReplicaLag, Delay::fixed(disturbance.length));
    } else {
      base.lists[ListKind::incident].push_back(entryOfIncident(disturbance));
    }
  }
  return base;
}

void disturb(Script& script, const Disturbances& disturbances, Instant firstClick) {
  for (const Disturbance& each : disturbances) {
    if (each.isFault()) {
      script.faults.push_back({each.intent, each.fault, each.point, each.nth, each.length});
    } else if (each.isCaller()) {
      addCaller(script.intents, each.kind, each.at - firstClick);
    } else if (!each.isSetting()) {
      const bool failsOver = each.incident == IncidentKind::cache_failover;
      script.incidents.push_back({each.incident, each.at, failsOver ? Duration() : each.length,
                                  failsOver ? each.length : Duration(), each.pod});
    }
  }
}

Disturbances disturbancesIn(const Scenario& scenario, const Scenario& base,
                            const Catalogue& catalogue) {
  using namespace settings;
  Disturbances all;
  const std::vector<PointSpec> points = pointsOf(scenario, catalogue);
  for (const Fields& each : scenario.faults()) {
    const PointKind point = std::ranges::find(points, each[fault::kPoint], &PointSpec::name)->kind;
    all.push_back(
        {.kind = each[fault::kNth] ? kindOfFault(each[fault::kKind], point) : DisturbanceKind::none,
         .length = each[fault::kFor]});
  }
  for (const Fields& each : scenario.incidents()) {
    all.push_back({.kind = kindOfIncident(each[incident::kKind]),
                   .length = each[incident::kFor] + each[incident::kLoseLast]});
  }
  const Instant firstClick = firstClickOf(base);
  for (const Fields& each : scenario.intents()) {
    if (&each != &scenario.intents().front())
      all.push_back({DisturbanceKind::neighbour, firstClick + each[intent::kAt]});
    for (const Duration offset : each[intent::kClicks])
      all.push_back({DisturbanceKind::second_click, firstClick + offset});
    for (const Duration offset : each[intent::kReloads])
      all.push_back({DisturbanceKind::reload, firstClick + offset});
  }
  if (base[service::kRouting] == Routing::sticky && scenario[service::kRouting] != Routing::sticky)
    all.push_back({DisturbanceKind::other_node});
  const Duration lag = scenario[database::kReplicaLag].figure(Delay::Figure::value);
  if (base[database::kReads] == ReadsFrom::replica &&
      lag > base[database::kReplicaLag].figure(Delay::Figure::value))
    all.push_back({.kind = DisturbanceKind::stale_read, .length = lag});
  return all;
}

bool isSameDesign(const Scenario& one, const Scenario& other, const Catalogue& catalogue) {
  const auto untitled = [&](const Scenario& scenario) {
    Scenario base = undisturbed(scenario, catalogue);
    base.values.reset(settings::kTitle);
    return base;
  };
  return untitled(one) == untitled(other);
}

Instant firstClickOf(const Scenario& base) {
  if (base.isOn(settings::scheduler::kPart)) return {};
  return Instant(base[settings::client::kOnPage].figure(Delay::Figure::value));
}

}  // namespace idemsim

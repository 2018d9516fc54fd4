#include "simulation/kernel/quantities.h"
#include "simulation/scenario/outline.h"
#include "simulation/search/disturbance.h"

namespace idemsim {
namespace {

Text pointOfFault(const Disturbance& fault, const Catalogue& catalogue) {
  const PointSpec& point = catalogue.point(fault.point);
  if (point.kind == PointKind::link) {
    return fault.nth == 1 ? Text::tr("the %1").arg(point.label)
                          : Text::tr("%1 #%2").arg(point.label).arg(fault.nth);
  }
  const Text step = Text::tr("“%1”").arg(point.label);
  return fault.nth == 1 ? step : Text::tr("%1 #%2").arg(step).arg(fault.nth);
}

Text clauseOfFault(const Disturbance& fault, const Catalogue& catalogue) {
  const Text point = pointOfFault(fault, catalogue);
  const std::string length = roundedDuration(fault.length);
  switch (fault.fault) {
    case FaultKind::drop:
      return fault.kind == DisturbanceKind::lost_message
                 ? Text::tr("%1 is lost").arg(point)
                 : Text::tr("the reply to %1 is lost").arg(point);
    case FaultKind::delay: return Text::tr("%1 arrives %2 late").arg(point).arg(length);
    case FaultKind::duplicate: return Text::tr("%1 arrives again %2 later").arg(point).arg(length);
    case FaultKind::crash: return Text::tr("the handler crashes before %1").arg(point);
    case FaultKind::error: return Text::tr("the handler throws at %1").arg(point);
    case FaultKind::pause:
      return Text::tr("the handler pauses for %2 before %1").arg(point).arg(length);
    case FaultKind::slow: break;
  }
  return Text::tr("%1 takes %2").arg(point).arg(length);
}

Text clauseOfIncident(const Disturbance& incident) {
  const std::string at = clockTime(incident.at);
  const std::string length = roundedDuration(incident.length);
  switch (incident.incident) {
    case IncidentKind::cache_down:
      return Text::tr("the cache goes down at %1 for %2").arg(at).arg(length);
    case IncidentKind::cache_failover:
      return Text::tr("the cache fails over at %1 and loses its last %2").arg(at).arg(length);
    case IncidentKind::cache_wipe: return Text::tr("the cache is wiped at %1").arg(at);
    case IncidentKind::kill:
      return incident.pod == Pod::none
                 ? Text::tr("the node is killed at %1").arg(at)
                 : Text::tr("node %2 is killed at %1").arg(at).arg(indexOf(incident.pod));
    default: return Text::tr("the consumers rebalance at %1").arg(at);
  }
}

Text clauseOf(const Disturbance& disturbance, Instant firstClick, const Catalogue& catalogue) {
  if (disturbance.isFault()) {
    const Text clause =
        withLines(clauseOfFault(disturbance, catalogue), disturbance.lineBefore, disturbance.line);
    if (disturbance.intent == IntentId{1}) return clause;
    return Text::tr("%1 (intent %2)").arg(clause).arg(indexOf(disturbance.intent));
  }
  const std::string offset = roundedDuration(disturbance.at - firstClick);
  switch (disturbance.kind) {
    case DisturbanceKind::second_click:
      return Text::tr("the user clicks again after %1").arg(offset);
    case DisturbanceKind::reload: return Text::tr("the user reloads after %1").arg(offset);
    case DisturbanceKind::neighbour:
      return Text::tr("another intent for the same user and item follows after %1").arg(offset);
    case DisturbanceKind::other_node: return Text::tr("a repeat reaches another node");
    case DisturbanceKind::stale_read:
      return Text::tr("the replica is %1 behind").arg(roundedDuration(disturbance.length));
    default: return clauseOfIncident(disturbance);
  }
}

}  // namespace

const Term& describe(DisturbanceKind kind) {
  static const std::vector<Term> kTerms{
      {"no_fault", Text::tr("No fault"), Text::tr("The design, left alone.")},
      {"lost_message", Text::tr("Lost message"),
       Text::tr("A request, response, delivery or ack never arrives.")},
      {"second_click", Text::tr("Second click"),
       Text::tr("The user clicks again on the same page.")},
      {"crash", Text::tr("Crash"), Text::tr("A handler or the relay dies before a step.")},
      {"error", Text::tr("Error"),
       Text::tr("A step throws and does nothing, as when a provider refuses.")},
      {"lost_reply", Text::tr("Lost reply"),
       Text::tr("A cache command, charge or write is carried out, but its reply is lost.")},
      {"stall", Text::tr("Slow or paused"),
       Text::tr("The work or a provider takes long, or a handler stands still before a step.")},
      {"late_message", Text::tr("Late message"), Text::tr("A message is held up on its way.")},
      {"copied_message", Text::tr("Copied message"), Text::tr("A message arrives twice.")},
      {"reload", Text::tr("Reload"), Text::tr("The user opens a new page and clicks there.")},
      {"neighbour", Text::tr("Other intent"),
       Text::tr("The same user really does want the same item again.")},
      {"cache_incident", Text::tr("Cache trouble"),
       Text::tr("The cache goes down, is wiped, or fails over.")},
      {"rebalance", Text::tr("Rebalance"),
       Text::tr("On Kafka or RocketMQ, a consumer is lost before it can commit, so its messages "
                "come again.")},
      {"kill", Text::tr("Node killed"),
       Text::tr("One node dies, with its handlers and all that is in its memory.")},
      {"other_node", Text::tr("Other node"),
       Text::tr("Sticky routing fails, and a repeat reaches another node.")},
      {"stale_read", Text::tr("Stale read"), Text::tr("The replica falls further behind.")}};
  return kTerms[indexOf(kind)];
}

Text partsOfDesign(const Scenario& scenario, const Catalogue& catalogue) {
  std::vector<Text> parts;
  for (const Section& section : catalogue.of(scenario).sections()) {
    if (section.optional && scenario.isOn(section.name)) parts.push_back(section.label);
  }
  if (const std::optional<LayerId> code = catalogue.of(scenario).codeLayer())
    parts.push_back(catalogue.of(scenario).defence(*code).label);
  if (outlineOf(scenario, catalogue).handlerWith(kOutboxStep) != nullptr)
    parts.push_back(Text::tr("Outbox"));
  return parts.empty() ? Text::tr("No defence") : Text::joined(parts, Text::tr("%1 + %2"));
}

Text describe(const Disturbances& disturbances, const Scenario& base, const Catalogue& catalogue) {
  if (disturbances.empty()) return Text::tr("no fault is needed");
  std::vector<Text> clauses;
  for (const Disturbance& disturbance : disturbances)
    clauses.push_back(clauseOf(disturbance, firstClickOf(base), catalogue.of(base)));
  return Text::joined(clauses, Text::tr("%1, and %2"));
}

}  // namespace idemsim

#include "simulation/search/likelihood.h"

#include <algorithm>
#include <cmath>

#include "simulation/plan/compile.h"

namespace idemsim {
namespace {

// They may not fit a design that is being edited.
Scenario withoutFaults(Scenario scenario) {
  scenario.lists[ListKind::fault].clear();
  return scenario;
}

}  // namespace

Likelihood::Likelihood(const Scenario& scenario, const Catalogue& catalogue, Instant firstClick)
    : plan_(compile(withoutFaults(scenario), catalogue)),
      firstClick_(firstClick),
      intents_(static_cast<double>(intentCount(scenario))) {}

double Likelihood::of(const Disturbance& disturbance) {
  const Rules& rules = plan_.rules;
  if (disturbance.isFault()) return ofFault(disturbance);
  if (disturbance.kind == DisturbanceKind::second_click) {
    if (rules.clients.doubleClick.share == 0) return 0;
    // A gap that is too short for the user's delay is as unlikely as one that is too long.
    const Duration gap = disturbance.at - firstClick_;
    return rules.clients.doubleClick.share *
           std::min(beyond(rules.clients.clickGap, gap),
                    1 - beyond(rules.clients.clickGap, gap + 1_us));
  }
  if (disturbance.kind == DisturbanceKind::stale_read)
    return beyond(*rules.database.replicaLag, disturbance.length);
  return disturbance.isCaller() || disturbance.isSetting() ? 0 : ofIncident(disturbance.incident);
}

double Likelihood::ofFault(const Disturbance& fault) {
  const Rules::Service& service = plan_.rules.service;
  const PointKind point = plan_.legend->points[fault.point].kind;
  if (fault.fault == FaultKind::crash) {
    constexpr double kUsualSteps = 5;
    return service.crash.share / kUsualSteps + ofIncident(IncidentKind::kill);
  }
  if (fault.fault == FaultKind::pause)
    return point == PointKind::write ? service.pause.share * beyond(service.pauseFor, fault.length)
                                     : 0;
  if (point == PointKind::link)
    return onLink(fault, *std::ranges::find(plan_.links, fault.point, &Link::point));
  if (point == PointKind::charge)
    return atProvider(fault, *std::ranges::find(plan_.effects, fault.point, &EffectPlan::point));
  if (point != PointKind::work) {
    const bool inCache = plan_.legend->pointStores[fault.point] == StoreId::cache;
    return fault.fault == FaultKind::drop && inCache ? plan_.rules.cache.replyLoss.share : 0;
  }
  if (fault.fault == FaultKind::error) return service.error.share;
  double slow = 0;
  for (const Node& node : plan_.nodes) slow = std::max(slow, beyond(node.work, fault.length));
  return slow;
}

double Likelihood::onLink(const Disturbance& fault, const Link& link) {
  if (fault.fault == FaultKind::drop) return link.loss.share;
  if (fault.fault == FaultKind::duplicate)
    return link.duplication.share * beyond(link.latency, fault.length);
  return beyond(link.latency, link.latency.at(0.5) + fault.length);
}

double Likelihood::atProvider(const Disturbance& fault, const EffectPlan& effect) {
  if (fault.fault == FaultKind::error) return effect.provider.refusal.share;
  if (fault.fault != FaultKind::slow) return 0;
  // The call is as long if one of its two ways takes the time instead.
  const Distribution& latency = plan_.latencies[effect.store];
  const Duration extra = fault.length - effect.provider.takes.at(0.5);
  return std::min(1.0, beyond(effect.provider.takes, fault.length) +
                           2 * beyond(latency, latency.at(0.5) + extra));
}

// Each is taken to strike one of the run's intents at the moment that matters.
double Likelihood::ofIncident(IncidentKind kind) const {
  const auto count = std::ranges::count(plan_.script.incidents, kind, &ScriptedIncident::kind);
  return std::min(1.0, static_cast<double>(count) / intents_);
}

double Likelihood::beyond(const Distribution& delay, Duration length) {
  constexpr double kRarest = 1e-12;
  constexpr int kHalvings = 24;
  const auto [entry, isNew] = tails_.try_emplace({&delay, length}, 0);
  if (!isNew || delay.at(1 - kRarest) < length) return entry->second;
  if (delay.at(kRarest) >= length) return entry->second = 1;
  double reached = kRarest;
  double missed = 1;
  for (int i = 0; i < kHalvings; ++i) {
    const double share = std::sqrt(reached * missed);
    (delay.at(1 - share) >= length ? reached : missed) = share;
  }
  return entry->second = reached;
}

}  // namespace idemsim

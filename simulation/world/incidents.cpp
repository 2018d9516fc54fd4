#include "simulation/world/incidents.h"

#include <algorithm>

#include "simulation/world/world.h"

namespace idemsim {

void Incidents::start(const Script& script) {
  incidents_.clear();
  lastRestart_ = {};
  until_ = {};
  for (const ScriptedIncident& scripted : script.incidents) {
    world_.agenda.set(incidents_.emplace_back(*this, scripted), scripted.at);
    if (scripted.kind == IncidentKind::kill || scripted.kind == IncidentKind::rebalance)
      lastRestart_ = std::max(lastRestart_, scripted.at);
  }
  journalForNextFailover();
}

void Incidents::journalForNextFailover() {
  Instant start = Instant::never();
  for (const Incident& incident : incidents_) {
    if (incident.kind == IncidentKind::cache_failover && incident.isQueued()) {
      start = std::min(start, incident.at - incident.loseLast);
    }
  }
  world_.cache.store().journalFrom(start);
}

void Incidents::strike(const Incident& incident) {
  switch (incident.kind) {
    case IncidentKind::cache_down:
    case IncidentKind::database_stall:
    case IncidentKind::network_down:
      until_[incident.kind] = std::max(until_[incident.kind], incident.at + incident.length);
      break;
    case IncidentKind::cache_wipe: world_.cache.store().wipe(incident.at); break;
    case IncidentKind::cache_failover:
      world_.cache.store().undoSince(incident.at - incident.loseLast, incident.at);
      journalForNextFailover();
      break;
    case IncidentKind::kill:
      world_.broker.consumersKilled(incident.pod);
      world_.service.kill(incident.pod);
      world_.cache.forgetMemoryOf(incident.pod);
      break;
    case IncidentKind::rebalance: world_.broker.rebalance(); break;
  }
}

}  // namespace idemsim

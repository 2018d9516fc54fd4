#pragma once

#include <deque>

#include "simulation/plan/script.h"
#include "simulation/world/agenda.h"

namespace idemsim {

class World;

class Incidents {
 public:
  explicit Incidents(World& world) : world_(world) {}

  // Must come before anything else is scheduled, since incidents win ties.
  void start(const Script& script);

  // Whether an outage or a stall covers the present, and when it ends.
  bool isOn(IncidentKind kind, Instant now) const { return now < until_[kind]; }
  Instant end(IncidentKind kind) const { return until_[kind]; }
  // After this, no incident makes the broker deliver anything again.
  Instant lastRestart() const { return lastRestart_; }

 private:
  struct Incident final : Alarm, ScriptedIncident {
    Incident(Incidents& all, const ScriptedIncident& scripted)
        : ScriptedIncident(scripted), incidents(all) {}
    void ring() override { incidents.strike(*this); }

    Incidents& incidents;
  };

  void strike(const Incident& incident);
  void journalForNextFailover();

  World& world_;
  std::deque<Incident> incidents_;
  Instant lastRestart_;
  EnumArray<IncidentKind::rebalance, Instant> until_;
};

}  // namespace idemsim

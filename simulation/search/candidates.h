#pragma once

// Where the next disturbance can go: at the points and between the steps that a run reached.

#include <optional>
#include <set>
#include <vector>

#include "simulation/search/disturbance.h"
#include "simulation/trace/legend.h"

namespace idemsim {

// Just short of and just past each timeout, lease and TTL in use, the replica's lag, and the time
// to the first retry. With a transaction in the service, also just past the caller's last try.
std::vector<Duration> tellingLengths(const Scenario& base, const Catalogue& catalogue);

class Candidates {
 public:
  // `events` are those of the undisturbed run. No wait is longer than `horizon`.
  Candidates(const Scenario& base, const Catalogue& catalogue, const Legend& legend,
             const std::vector<Event>& events, Duration horizon);

  // Every disturbance that could be added to `chosen`, whose run had these events in time order.
  Disturbances within(const std::vector<Event>& events, const Disturbances& chosen) const;

  // Aims at these too, or at a spread of them if they are many.
  void addTimers(const std::set<Duration>& timers);
  // When others can first notice it: a click only once its first step lands.
  Instant feltAt(const Disturbance& disturbance) const;

 private:
  void addFaults(const Event& event, PointId point, std::uint32_t nth, Disturbances& out) const;
  void addCallers(const std::vector<Event>& events, const std::vector<Instant>& marks,
                  Disturbances& out) const;
  void addCacheIncidents(const std::vector<Event>& events, const std::vector<Instant>& marks,
                         Disturbances& out) const;
  void addKills(const std::vector<Event>& events, const std::vector<Instant>& marks,
                Disturbances& out) const;
  void addSettings(const Disturbances& chosen, Disturbances& out) const;
  std::vector<Instant> marksOf(const std::vector<Event>& events, Duration lag) const;

  const Legend& legend_;
  bool hasPages_;
  bool rebalances_;
  bool kills_;  // With one node and nothing in its memory, a kill is a crash or a rebalance.
  bool isSticky_;
  std::optional<Duration> lag_;  // None if reads go to the primary.
  Instant firstClick_;
  Duration horizon_;
  Duration lead_;  // From a click to the landing of its first step.
  Duration hair_;  // Less than any gap between two steps, so that followers race at every one.
  std::vector<Duration> lengths_;
  std::vector<Duration> copyGaps_;
};

}  // namespace idemsim

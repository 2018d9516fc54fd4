#pragma once

// An incident strikes once in a run however long the run is, so its harm is told apart from that
// of the traffic's own chances, by running the same seeds with it and without.

#include <optional>
#include <span>
#include <vector>

#include "simulation/odds/statistics.h"
#include "simulation/scenario/scenario.h"

namespace idemsim {

// Whether "a day" means something. One intent alone tells a story; it is no sample of traffic.
bool samplesTraffic(const Scenario& scenario);

// What to run on each seed: the scenario; then, if its traffic meets scripted trouble, the same
// with none; then with each incident alone, unless that is the scenario itself.
std::vector<Scenario> variantsOf(const Scenario& scenario);

struct IncidentHarm {
  Interval intents;  // That one incident adds.
  std::optional<Duration> every;
};

struct SplitHarm {
  // Over a long time, in which each incident comes as often as it says. One that does not say is
  // left out.
  Interval longRunShare(double rate) const;
  bool knowsHowOften() const;

  Interval calmShare;
  std::vector<IncidentHarm> incidents;
};

// `counts` has, for each of the scenario's variants, how many were counted in each sample of `runs`
// runs. With `atMostOnce`, each intent counts once at most.
SplitHarm splitHarm(const Scenario& scenario, std::span<const std::vector<double>> counts,
                    double runs, bool atMostOnce);

}  // namespace idemsim

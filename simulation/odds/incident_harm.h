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

// The scenario with no incident and nothing scripted.
Scenario calmOf(Scenario scenario);

// How much later the incidents strike in the nth of many runs. A kill's harm depends on how long
// ago the relay looked or the offsets were committed, so the runs cover that period evenly.
Duration incidentShift(const Scenario& scenario, std::uint64_t run);
// The scenario with that shift, on the seed so many after its own.
Scenario nthRunOf(Scenario scenario, std::uint64_t run);

struct IncidentHarm {
  Interval intents;  // That one incident adds.
  std::optional<Duration> every;
};

struct SplitHarm {
  // Over a long time, in which each incident comes as often as it says. One that does not say is
  // left out.
  Interval longRunShare(double rate) const;
  bool knowsHowOften() const;
  // Takes this estimate of the calm share if it is the closer one, and says whether it did.
  bool refineCalm(const Interval& other);

  Interval calmShare;
  std::vector<IncidentHarm> incidents;
};

// `counts` has, for each of the scenario's variants, how many were counted in each sample of `runs`
// runs. With `atMostOnce`, each intent counts once at most.
SplitHarm splitHarm(const Scenario& scenario, std::span<const std::vector<double>> counts,
                    double runs, bool atMostOnce);

}  // namespace idemsim

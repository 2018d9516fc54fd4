#pragma once

// How likely a disturbance is under a scenario's own chances and delays. It is rough: enough to put
// the ways to a harm in order, and never shown as odds.

#include <map>

#include "simulation/plan/plan.h"
#include "simulation/search/disturbance.h"

namespace idemsim {

class Likelihood {
 public:
  Likelihood(const Scenario& scenario, const Catalogue& catalogue, Instant firstClick);

  // For one intent. 0 if the scenario gives it no chance.
  double of(const Disturbance& disturbance);

 private:
  double ofFault(const Disturbance& fault);
  double onLink(const Disturbance& fault, const Link& link);
  double atProvider(const Disturbance& fault, const EffectPlan& effect);
  double ofIncident(IncidentKind kind) const;
  // The share of draws that are this long or longer.
  double beyond(const Distribution& delay, Duration length);

  Plan plan_;
  Instant firstClick_;
  double intents_;
  std::map<std::pair<const Distribution*, Duration>, double> tails_;
};

}  // namespace idemsim

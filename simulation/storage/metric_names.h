#pragma once

#include "simulation/scenario/metric_table.h"

namespace idemsim {

// The metric, labelled with the word that the scenario's `[names]` has for its layer or effect.
MetricSpec withGivenNames(MetricSpec metric, const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim

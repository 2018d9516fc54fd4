#include "simulation/world/steady_state.h"

#include <algorithm>
#include <cmath>

namespace idemsim {
namespace {

double population(const Scenario& scenario, const Key& sample) {
  double keys = 1;
  for (const Id part : {sample.first, sample.second}) {
    if (part.kind() == IdKind::user)
      keys *= static_cast<double>(scenario[settings::traffic::kUsers].value_or(1));
    if (part.kind() == IdKind::item)
      keys *= static_cast<double>(scenario[settings::traffic::kItems].value_or(1));
  }
  return keys;
}

}  // namespace

double steadyKeys(const Scenario& scenario, const Cache& cache) {
  const double rate = scenario[settings::traffic::kRate];
  const double runSeconds = static_cast<double>(intentCount(scenario)) / rate;
  // Little's law, with each key's whole life counted even where it outlasts the run.
  double keys = cache.ownResidence().keySeconds / runSeconds;
  for (const Cache::Residence& shared : cache.sharedResidence()) {
    if (shared.keys == 0) continue;
    const double possible = population(scenario, shared.sample);
    const double life = shared.keySeconds / static_cast<double>(shared.keys);
    // A run shorter than a shared key's life has not yet seen how often an intent finds it taken.
    // Erlang's loss formula for one server gives the share of time that it is.
    const double load = rate * life / possible;
    keys += life > runSeconds ? possible * load / (1 + load)
                              : std::min(possible, shared.keySeconds / runSeconds);
  }
  if (const auto capacity = scenario[settings::cache::kCapacity]) {
    keys = std::min(keys, static_cast<double>(std::max(*capacity, cache.peak())));
  }
  return std::round(std::max(keys, 0.0) * 1000) / 1000;
}

}  // namespace idemsim

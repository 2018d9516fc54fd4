#include "simulation/world/steady_state.h"

#include <algorithm>
#include <cmath>

namespace idemsim {
namespace {

double population(const Rules& rules, const Key& sample) {
  // Text does not say which ids are in it.
  if (sample.isText())
    return static_cast<double>(rules.traffic.users.value_or(1)) *
           static_cast<double>(rules.traffic.items.value_or(1));
  double keys = 1;
  for (const Id part : {sample.first, sample.second}) {
    if (part.kind() == IdKind::user) keys *= static_cast<double>(rules.traffic.users.value_or(1));
    if (part.kind() == IdKind::item) keys *= static_cast<double>(rules.traffic.items.value_or(1));
  }
  return keys;
}

}  // namespace

double steadyKeys(const Rules& rules, const Cache& cache) {
  const double rate = rules.traffic.rate;
  const double runSeconds = static_cast<double>(rules.traffic.intents) / rate;
  // Little's law, with each key's whole life counted even where it outlasts the run.
  double keys = cache.ownResidence().keySeconds / runSeconds;
  for (const Cache::Residence& shared : cache.sharedResidence()) {
    if (shared.keys == 0) continue;
    const double possible = population(rules, shared.sample);
    const double life = shared.keySeconds / static_cast<double>(shared.keys);
    // A run shorter than a shared key's life has not yet seen how often an intent finds it taken.
    // Erlang's loss formula for one server gives the share of time that it is.
    const double load = rate * life / possible;
    keys += life > runSeconds ? possible * load / (1 + load)
                              : std::min(possible, shared.keySeconds / runSeconds);
  }
  if (const auto capacity = rules.cache.capacity) {
    keys = std::min(keys, static_cast<double>(std::max(*capacity, cache.peak())));
  }
  return std::round(std::max(keys, 0.0) * 1000) / 1000;
}

}  // namespace idemsim

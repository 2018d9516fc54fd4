#include "simulation/trace/metrics.h"

#include <algorithm>

namespace idemsim {

Tally LayerTally::of(Verdict verdict, Cause cause) const {
  for (const CauseTally& each : causes) {
    if (each.verdict == verdict && each.cause == cause) return each.tally;
  }
  return {};
}

void LayerTally::add(Verdict verdict, Cause cause, IntentId intent) {
  verdicts[verdict].add(intent);
  if (cause == nullptr) return;
  for (CauseTally& each : causes) {
    if (each.verdict == verdict && each.cause == cause) {
      each.tally.add(intent);
      return;
    }
  }
  causes.push_back({verdict, cause, {1, intent}});
}

void Metrics::clear(std::size_t layerCount, std::size_t effectCount) {
  Metrics fresh;
  fresh.layers = std::move(layers);
  fresh.effects = std::move(effects);
  fresh.harms = std::move(harms);
  *this = std::move(fresh);
  harms.clear();
  effects.assign(effectCount, {});
  layers.resize(layerCount);
  for (LayerTally& each : layers) {
    each.verdicts = {};
    each.causes.clear();
  }
}

const LayerTally& Metrics::layer(LayerId id) const {
  static const LayerTally kNothing;
  return indexOf(id) < layers.size() ? layers[indexOf(id)] : kNothing;
}

Tally Metrics::effect(EffectId id, Doneness doneness) const {
  return indexOf(id) < effects.size() ? effects[id][doneness] : Tally{};
}

Tally Metrics::harm(Outcome outcome, Cause cause) const {
  for (const HarmTally& each : harms) {
    if (each.outcome == outcome && each.cause == cause) return each.tally;
  }
  return {};
}

void Metrics::addHarm(Outcome outcome, Cause cause, IntentId intent) {
  for (HarmTally& each : harms) {
    if (each.outcome == outcome && each.cause == cause) return each.tally.add(intent);
  }
  const auto worseFirst =
      std::ranges::upper_bound(harms, outcome, std::greater(), &HarmTally::outcome);
  harms.insert(worseFirst, {outcome, cause, {1, intent}});
}

Outcome Metrics::worstOutcome() const {
  Outcome worst = Outcome::correct;
  for (const Outcome outcome : kOutcomes) {
    if (outcomes[outcome].count > 0) worst = outcome;
  }
  return worst;
}

std::int64_t Metrics::harmed() const {
  std::int64_t total = 0;
  for (const Outcome outcome : kOutcomes) total += isHarm(outcome) ? outcomes[outcome].count : 0;
  return total;
}

IntentId Metrics::worstIntent() const {
  if (worstOutcome() != Outcome::correct) return outcomes[worstOutcome()].example;
  for (const Verdict verdict : {Verdict::wrongful, Verdict::leaked, Verdict::caught}) {
    for (const LayerTally& each : layers) {
      if (each.verdicts[verdict].count > 0) return each.verdicts[verdict].example;
    }
  }
  return outcomes[Outcome::correct].example;
}

}  // namespace idemsim

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "simulation/kernel/time.h"
#include "simulation/trace/causes.h"
#include "simulation/trace/vocabulary.h"

namespace idemsim {

// How often something happened, and the lowest-numbered intent that it happened to.
struct Tally {
  std::int64_t count = 0;
  IntentId example = IntentId::none;

  void add(IntentId intent) {
    if (count++ == 0 || intent < example) example = intent;
  }
};

enum class Counter : std::uint8_t {
  requests,
  executions,
  deliveries,
  writes,
  charges,
  dead_letters,
  mixed_answers,
  overlaps,
  expired_locks,
  foreign_unlocks,
  cache_calls,
  database_calls,
};
inline constexpr auto kCounters = enumeratorsThrough<Counter::database_calls>();

struct CauseTally {
  Verdict verdict;
  Cause cause;
  Tally tally;
};

struct LayerTally {
  EnumArray<Verdict::bypassed, Tally> verdicts;
  std::vector<CauseTally> causes;

  Tally of(Verdict verdict, Cause cause) const;
  void add(Verdict verdict, Cause cause, IntentId intent);
};

// The intents of one harmful outcome that had one cause.
struct HarmTally {
  Outcome outcome;
  Cause cause;
  Tally tally;
};

struct Metrics {
  std::int64_t intents = 0;
  EnumArray<Outcome::lost, Tally> outcomes;
  std::vector<LayerTally> layers;  // By LayerId.
  IdTable<EffectId, EnumArray<Doneness::missing, Tally>> effects;
  std::vector<HarmTally> harms;  // The worst first.
  EnumArray<Counter::database_calls, Tally> counts;
  std::int64_t peakKeys = 0;
  std::optional<double> steadyKeys;
  std::optional<double> steadyBytes;
  Duration answerP50;
  Duration answerP99;
  Duration answerMax;
  IntentId slowest = IntentId::none;

  // Back to nothing, keeping its memory.
  void clear(std::size_t layerCount, std::size_t effectCount);
  // Nothing, for a layer or an effect that the run did not have.
  const LayerTally& layer(LayerId id) const;
  Tally effect(EffectId id, Doneness doneness) const;
  Tally harm(Outcome outcome, Cause cause) const;
  void addHarm(Outcome outcome, Cause cause, IntentId intent);
  Outcome worstOutcome() const;
  std::int64_t harmed() const;
  // The first intent of the worst class; with no harm, one at which a layer had work to do.
  IntentId worstIntent() const;
};

}  // namespace idemsim

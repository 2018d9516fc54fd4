#pragma once

// The words of the model, with the names that files use and the labels that people read.

#include <cstdint>
#include <string_view>

#include "simulation/kernel/enums.h"
#include "simulation/kernel/text.h"

namespace idemsim {

// Numbered from 1.
enum class IntentId : std::uint32_t { none };
// Places in a plan's tables. Those that every plan has come first, and layers follow the catalogue.
enum class LayerId : std::uint8_t {};
// Each outside effect of the user's own has a store after these.
enum class StoreId : std::uint8_t { cache, database, queue, provider, memory };
enum class EffectId : std::uint8_t { write, charge };
// One of `service.nodes`, from 1.
enum class Pod : std::uint16_t { none };
// Of a handler's code, from 1.
enum class LineNumber : std::uint16_t { none };

// How a try ended. A handler never answers `timeout`; it is what a caller makes of silence.
enum class Answer : std::uint8_t { timeout, busy, error, conflict, rejected, success };

enum class OrderStatus : std::uint8_t { unpaid, cancelled, paid };

enum class Told : std::uint8_t { success, failure, unknown };

// From best to worst.
enum class Outcome : std::uint8_t {
  correct,
  refused,
  unconfirmed,
  failed,
  false_failure,
  stale,
  blocked,
  partial,
  duplicated,
  lost,
};

enum class Verdict : std::uint8_t { passed, caught, leaked, wrongful, bypassed };

// How often an intent had one effect, against how often it was due.
enum class Doneness : std::uint8_t { once, duplicated, missing };

// What a layer does with an execution that it stops.
enum class Action : std::uint8_t { none, replay, reject, busy, skip };

inline constexpr auto kOutcomes = enumeratorsThrough<Outcome::lost>();
inline constexpr auto kVerdicts = enumeratorsThrough<Verdict::bypassed>();

constexpr bool isHarm(Outcome outcome) { return outcome > Outcome::refused; }
// The stored data is wrong, not only what the caller was told.
constexpr bool corruptsData(Outcome outcome) {
  return outcome >= Outcome::partial || outcome == Outcome::stale;
}
constexpr bool isMistake(Verdict verdict) {
  return verdict == Verdict::leaked || verdict == Verdict::wrongful;
}
// Whether a layer's verdict can be behind the outcome. A leak that a later layer catches is not.
constexpr bool bearsOn(Verdict verdict, Outcome outcome) {
  if (verdict == Verdict::leaked) return outcome == Outcome::duplicated;
  return verdict == Verdict::wrongful && outcome >= Outcome::blocked &&
         outcome != Outcome::duplicated;
}
// A consumer acknowledges a message after these answers.
constexpr bool isAcknowledged(Answer answer) {
  return answer == Answer::success || answer == Answer::rejected;
}

struct Term {
  std::string_view name;
  Text label;
  Text meaning{};
};

const Term& describe(Answer answer);
const Term& describe(Told told);
const Term& describe(Outcome outcome);
const Term& describe(Verdict verdict);
const Term& describe(Action action);
const Term& describe(Doneness doneness);

}  // namespace idemsim

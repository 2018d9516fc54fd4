#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "simulation/scoring/trouble.h"

namespace idemsim {

// What a layer is there to keep from happening twice.
enum class Guarded : std::uint8_t { click, publish, charge, write };

struct LayerRole {
  LayerId layer{};
  Guarded guarded = Guarded::write;
  bool isLock = false;
};

// A defence's decision on one execution or click.
struct Ruling {
  enum class Kind : std::uint8_t { pass, stop, bypass };

  static Ruling pass(Key key, Cause ifLeaked = nullptr) {
    return {Kind::pass, Action::none, key, ifLeaked};
  }
  static Ruling stop(Key key, Action action) { return {Kind::stop, action, key, nullptr}; }
  static Ruling bypass() { return {}; }

  bool stops() const { return kind == Kind::stop; }

  Kind kind = Kind::bypass;
  Action action = Action::none;
  Key key{};
  Cause ifLeaked = nullptr;  // For a leak that the key's history cannot explain.
};

// What became of the last mark that an intent left on a key.
struct Fate {
  Cause cause = nullptr;  // Null while `by` is still running.
  Author by{};
};

struct KeyHistory {
  Key key{};
  Fate fate{};
  bool passedBefore = false;  // Something of this intent got past the layer with this key.
};

// The state of a key just before the check that decided on it.
struct Evidence {
  Fate fate{};
  Author holder{};  // Who wrote what was there, if anything was.
  bool cacheDown = false;
  bool restored = false;  // A failover brought it back.
  bool readRows = false;
};

// The truth about one intent, kept apart from the defences that it judges. It counts real effects.
class Ledger {
 public:
  void open(IntentId intent, Due due, std::size_t layerCount);

  void clickSent(Instant now);
  void tryStarted() { ++summary_.requests; }
  void tryEnded(Answer answer, Instant now);
  void executionBegan() { ++summary_.executions; }
  void executionEnded(EnumSet<LayerId> past, const std::vector<LayerId>& activeLayers);
  // The layer has turned away an execution that it had let past.
  void turnedBack(LayerId layer) { --layers_[indexOf(layer)].executionsPast; }
  void suffered(const Trouble& trouble) {
    if (trouble.kind != Trouble::Kind::none) noteTrouble(trouble);
  }
  void published() { published_ = true; }
  void transactionOpened() { ++uncommitted_; }
  void transactionClosed() { --uncommitted_; }
  // Returns how many there have now been.
  std::uint32_t addEffect(EffectKind kind);
  std::uint32_t effects(EffectKind kind) const;

  // `stays` is false for a click, and for an execution that was killed with its write in flight.
  event::Judged judge(Actor actor, bool stays, const LayerRole& role, const Ruling& ruling,
                      const Evidence& evidence, KeyHistory* history);

  bool toldSuccess() const { return succeeded_; }
  bool hasMixedAnswers() const { return succeeded_ && refusedOnce_; }
  IntentSummary close(bool needsCharge, Instant now) const;

 private:
  struct LayerRecord {
    std::uint32_t executionsPast = 0;
    Actor lastPast;
    bool bypassed = false;
  };
  struct Mistake {
    std::optional<LayerId> layer{};
    Cause cause = nullptr;
    Actor actor{};
  };

  bool needsEffect() const { return summary_.due == Due::once; }
  void noteTrouble(const Trouble& trouble);
  void noteLeak(const Mistake& leak, bool byLock);
  Cause troubleBehind(Outcome outcome) const;
  bool isDone(Guarded guarded) const;
  Cause leakCause(const LayerRecord& record, const Ruling& ruling, const Evidence& evidence,
                  const KeyHistory* history) const;
  Cause wrongfulCause(const Ruling& ruling, const Evidence& evidence) const;
  Outcome outcome(bool needsCharge, Told told) const;

  IntentSummary summary_;
  std::vector<LayerRecord> layers_;
  Mistake lastLeak_;
  Mistake firstWrongful_;
  EnumArray<Trouble::Kind::fatal, Cause> firstTrouble_;  // A fatal one counts as a fault too.
  Instant answeredAt_;
  Answer lastAnswer_ = Answer::timeout;
  std::uint32_t uncommitted_ = 0;
  bool clicked_ = false;
  bool published_ = false;
  bool succeeded_ = false;
  bool refusedOnce_ = false;
};

}  // namespace idemsim

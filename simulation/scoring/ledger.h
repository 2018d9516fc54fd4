#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "simulation/plan/plan.h"
#include "simulation/trace/trouble.h"

namespace idemsim {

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
  bool staleRead = false;  // The replica lacked the latest change.
  bool otherNode = false;  // The intent has been past the layer in another node's memory.
};

struct Mistake {
  std::optional<LayerId> layer{};
  Cause cause = nullptr;
  Actor actor{};
};

// What a ledger starts from nothing for each intent.
class LedgerState {
 protected:
  IntentSummary summary_;
  Mistake lastLeak_;
  Mistake firstWrongful_;
  EnumArray<Trouble::Kind::fatal, Cause> firstTrouble_;  // A fatal one counts as a fault too.
  Instant answeredAt_;
  Answer lastAnswer_ = Answer::timeout;
  std::uint32_t uncommitted_ = 0;
  bool clicked_ = false;
  bool published_ = false;
  bool superseded_ = false;
  bool overwroteNewer_ = false;
  bool succeeded_ = false;
  bool refusedOnce_ = false;
};

// The truth about one intent, kept apart from the defences that it judges. It counts real effects.
class Ledger : LedgerState {
 public:
  void open(IntentId intent, Due due, const Plan& plan);

  void clickSent(Instant now);
  void tryStarted() { ++summary_.requests; }
  void tryEnded(Answer answer, Instant now);
  void executionBegan() { ++summary_.executions; }
  void executionEnded(EnumSet<LayerId> past);
  // The layer has turned away an execution that it had let past.
  void turnedBack(LayerId layer) { --layers_[layer].executionsPast; }
  void suffered(const Trouble& trouble) {
    if (trouble.kind != Trouble::Kind::none) noteTrouble(trouble);
  }
  void published() { published_ = true; }
  // A newer value is there, and its write was stopped.
  void superseded() { superseded_ = superseded_ || effects_[EffectId::write] == 0; }
  void overwroteNewer() { overwroteNewer_ = true; }
  // Its first click, which may be about to be sent.
  Instant began(Instant now) const { return clicked_ ? summary_.firstClick : now; }
  void transactionOpened() { ++uncommitted_; }
  void transactionClosed() { --uncommitted_; }
  // Returns how many there have now been.
  std::uint32_t addEffect(EffectId effect) { return ++effects_[effect]; }
  std::uint32_t effects(EffectId effect) const { return effects_[effect]; }

  // `stays` is false for a click, and for an execution that was killed with its write in flight.
  event::Judged judge(Actor actor, bool stays, LayerId layer, const Ruling& ruling,
                      const Evidence& evidence, KeyHistory* history);

  // For the verdicts on code, which are reached elsewhere.
  void noteMistake(const event::Judged& judged, Actor actor);
  bool needsEffect() const { return summary_.due == Due::once; }
  bool isSuperseded() const { return superseded_; }
  bool hasUncommitted() const { return uncommitted_ > 0; }

  bool toldSuccess() const { return succeeded_; }
  bool hasMixedAnswers() const { return succeeded_ && refusedOnce_; }
  IntentSummary close(Instant now) const;

 private:
  struct LayerRecord {
    std::uint32_t executionsPast = 0;
    bool bypassed = false;
    Actor lastPast;
  };

  void noteTrouble(const Trouble& trouble);
  void noteLeak(const Mistake& leak, bool byLock);
  Cause troubleBehind(Outcome outcome) const;
  bool isDone(Guarded guarded, const LayerRecord& record) const;
  Cause leakCause(const LayerRecord& record, const Ruling& ruling, const Evidence& evidence,
                  const KeyHistory* history) const;
  Cause wrongfulCause(const Ruling& ruling, const Evidence& evidence) const;
  Outcome outcome(const IntentSummary& summary) const;

  const Plan* plan_ = nullptr;
  IdTable<LayerId, LayerRecord> layers_;
  IdTable<EffectId, std::uint32_t> effects_;
};

}  // namespace idemsim

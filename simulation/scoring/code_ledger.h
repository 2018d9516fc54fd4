#pragma once

#include <boost/container/static_vector.hpp>

#include <optional>
#include <vector>

#include "simulation/scoring/ledger.h"

namespace idemsim {

// One look that code took at a key or a row.
struct CodeCheck {
  Key key{};
  Evidence evidence{};
  bool found = false;                // What it looked for was there.
  std::optional<EffectId> within{};  // It is a condition of this effect.
  bool removes =
      false;  // It is a delete or a renewal, which decides nothing after an earlier look.
  Instant at{};
  // The ledger fills in the rest.
  LineNumber removedAt = LineNumber::none;  // Where its execution later let go of the key.
  LineNumber line = LineNumber::none;
  std::uint32_t order = 0;
  bool hadRival = false;  // Another execution of its handler was running.
  bool hadUncommitted = false;
};

// Judges the executions of one intent that run code. Code says nothing of passing or stopping, so
// it is judged by what it does, and explained by the checks that it made.
class CodeLedger {
 public:
  void open(IntentId intent, const Plan& plan);

  void began(Actor actor);
  // It has got past a check, changed a key or a row, or begun an act.
  void setToWork(Actor actor);
  void checked(Actor actor, CodeCheck check, const Ledger& ledger);
  void caughtException(Actor actor);
  // It has returned or died. Nothing happens if it ran no code.
  void ended(Actor actor, bool crashed);

  void setLine(Actor actor, LineNumber line);
  LineNumber lineOf(Actor actor) const;

  // An effect is about to count, or with none a message. Only an execution's first has a verdict.
  std::optional<event::Judged> lands(Actor actor, std::optional<EffectId> effect,
                                     const Ledger& ledger);
  // A verdict, unless something that it did has landed.
  std::optional<event::Judged> returns(Actor actor, const Node& handler, Answer answer,
                                       const Ledger& ledger);

 private:
  static constexpr std::size_t kMostChecksKept = 6;

  struct Record {
    explicit Record(Actor whose) : actor(whose) {}

    Actor actor;
    LineNumber line = LineNumber::none;
    LineNumber caughtAt = LineNumber::none;
    bool isRunning = true;
    bool isAtWork = false;
    bool hasCrashed = false;
    bool hasCaught = false;
    bool isJudged = false;
    boost::container::static_vector<CodeCheck, kMostChecksKept> checks;
  };
  struct Explanation {
    Cause cause = nullptr;
    Author other{};
    LineNumber line = LineNumber::none;  // If it is not that of the check.
  };

  Record* recordOf(Actor actor);
  const Record* recordOf(Actor actor) const;
  bool isDone(const Node& handler, const Ledger& ledger) const;
  Actor rivalOf(const Record& record) const;
  void explainLeak(event::Judged& judged, const Record& leaker,
                   std::optional<EffectId> effect) const;
  Explanation whyPast(const CodeCheck& check, const Record* earlier, Actor other) const;
  void explainStop(event::Judged& judged, const Record& stopped) const;
  Explanation whyStopped(const CodeCheck& check, Actor stopped) const;

  IntentId intent_ = IntentId::none;
  LayerId layer_{};
  std::vector<Record> records_;
  IdTable<EffectId, Actor> doers_;  // Who first did each.
  Actor publisher_;
  EnumArray<Role::relay, std::uint32_t> running_;
  EnumArray<Role::relay, std::uint32_t> atWork_;
  std::uint32_t checks_ = 0;
};

}  // namespace idemsim

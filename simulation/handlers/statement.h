#pragma once

#include "simulation/handlers/code_run.h"

namespace idemsim {

// A statement of code that may change rows, with all that any such statement meets: waits,
// deadlocks, an aborted transaction and a lost reply.
class Statement : public DatabaseStep {
 public:
  Statement(CodeRun& run, PointId point, const Key& shown)
      : DatabaseStep(run.execution(), point), run_(run), shown_(shown) {}

 protected:
  CodeRun& run() const { return run_; }

  // `done`, or why it changes nothing. It is asked again after a wait.
  virtual StepResult stage(Transaction& transaction) = 0;
  // It has landed with that result, and is about to be settled.
  virtual void landed(StepResult result) = 0;

  // Who last committed the row.
  Evidence evidenceOf(const Key& key) const;

 private:
  void land(const Occasion& occasion, Instant replyAt) final;

  CodeRun& run_;
  Key shown_;
};

// True, after making the step throw, if a duplicate key has aborted the transaction.
bool failsIfAborted(Execution& execution, PointId point, Instant replyAt);

}  // namespace idemsim

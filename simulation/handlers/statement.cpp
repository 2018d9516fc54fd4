#include "simulation/handlers/statement.h"

namespace idemsim {

Evidence Statement::evidenceOf(const Key& key) const {
  const Row& row = execution().session().row(key);
  const bool isDeleted = key.isText() && row.value && StoredValue::inRow(row.value).isNil();
  if (!isDeleted) return {.holder = row.writer, .readRows = true};
  return {.fate = {&cause::kReleased, row.writer}, .readRows = true};
}

void Statement::land(const Occasion& occasion, Instant replyAt) {
  Execution& own = execution();
  if (failsIfAborted(own, point(), replyAt)) return;
  Session& session = own.session();
  session.transaction().beginStatement();
  const StepResult result = stage(session.transaction());
  if (isBlocked(replyAt)) return;
  const bool replyLost =
      own.world().strike(own.intent(), own.actor(), occasion, FaultKind::drop).has_value();
  own.note(event::StepLanded{point(), result, replyLost, replyAt, shown_, replyLost});
  landed(result);
  if (result == StepResult::done) {
    run_.setToWork();
    session.settle(own.request(), own.origin());
  } else {
    session.writeRefused(own.origin());
  }
  if (replyLost) return own.failStep(replyAt);
  own.completeStep(replyAt);
}

bool failsIfAborted(Execution& execution, PointId point, Instant replyAt) {
  if (!execution.session().isAborted()) return false;
  execution.note(event::StepLanded{point, StepResult::aborted, false, replyAt, {}});
  execution.failStep(replyAt);
  return true;
}

}  // namespace idemsim

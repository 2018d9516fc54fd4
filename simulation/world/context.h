#pragma once

// All that a defence needs to include.

#include "simulation/plan/defence.h"
#include "simulation/world/browser.h"
#include "simulation/world/steps.h"
#include "simulation/world/transaction.h"

namespace idemsim {

// What a defence can see and do inside one execution. It decides by keys: an id is for
// comparing, though it is made from its intent's number.
class Context {
 public:
  explicit Context(Execution& execution) : execution_(execution) {}

  Request& request() const;
  Instant now() const;
  // Higher than any given out before in this run.
  std::int64_t freshNumber() const;
  Id freshId(IdKind kind) const;
  // The guards within this layer see the grant.
  void holdGrant(const Grant& grant) const;

  // The rest of the handler, as often as it is asked for. An exception in it comes back as
  // `Answer::error`.
  Call next() const;
  Call call(Task task) const;

  // A command on one of the layer's keys, in whichever store the layer keeps them.
  CacheStep cache(PointId step, const CacheCommand& command) const {
    return {execution_, step, command};
  }
  // A plain read of a row. Inside a transaction it follows the database's kind, and may throw.
  ReadStep read(PointId step, const Key& key) const { return {execution_, step, key}; }
  // Ends the transaction, if there is one, so that later reads are fresh.
  void rollBack() const;
  void sleep(Duration length) const;

  // Sends the command at this interval, beside the execution, until it ends or stops the renewals.
  void keepRenewing(PointId step, CacheCommand command, Duration interval) const;
  void stopRenewing(const Key& key) const;

  // A layer says one of these of each execution, straight after the deciding
  // step.
  void pass(const Defence& layer, const Key& key) const;
  void stop(const Defence& layer, const Key& key, Action action) const;
  // Goes on with the rest of the handler, unchecked.
  Call bypass(const Defence& layer) const;
  // Fails open or closed, as the cache is set to.
  Call cacheIsDown(const Defence& layer, const Key& key) const;

  // The same, for a layer whose check has passed. Failing closed is a second verdict.
  Call cacheFailedAfterPass(const Defence& layer, const Key& key) const;

  // For the handler's own steps.
  Execution& execution() const { return execution_; }

 private:
  Execution& execution_;
};

}  // namespace idemsim

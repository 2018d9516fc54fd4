#pragma once

#include "simulation/world/intent.h"
#include "simulation/world/keyed_pool.h"
#include "simulation/world/transaction.h"

namespace idemsim {

// The rows of a run, and the scoring and tracing of what transactions do to them.
class Database {
 public:
  Database(World& world, const Scenario& scenario);

  Row& row(Intent& intent, const Key& key);
  // Its intent is finished.
  void release(Row& row);
  void cancelOrder(Intent& intent);

  const Distribution& latency() const { return latency_; }
  bool commitsWithWrite() const { return commit_ == CommitTime::with_write; }

  struct Reading {
    StepResult result;
    RowVersion seen;
  };

  // An execution's connection: its reads, and its write from passing its guards to being committed
  // or undone. Until `begin`, each statement is a transaction of its own.
  class Session final : public Rows, public ListLink<Session> {
   public:
    Session(Database& database, Intent& intent)
        : database_(database), intent_(intent), transaction_(*this) {}

    Row& row(const Key& key) override { return database_.row(intent_, key); }
    Transaction& transaction() { return transaction_; }

    void begin() { begun_ = true; }
    Reading read(const Key& key);
    void writeRefused();
    void leaveUncommitted(Actor actor, EventIndex cause);
    void commit(const Request& request, Actor actor, EventIndex cause);
    // Commits the guards' rows alone, as a payment provider keeps its keys.
    void commitRows(Actor actor, EventIndex cause);
    void rollBack(Actor actor, EventIndex cause);

   private:
    void traceRows(Actor actor, EventIndex cause, EffectState state);
    void close();
    void end();

    Database& database_;
    Intent& intent_;
    Transaction transaction_;
    bool begun_ = false;
    bool aborted_ = false;
    std::optional<CommitNumber> snapshot_;
    friend class Database;
  };

 private:
  void keepForSnapshots(const Transaction& committing);

  World& world_;
  DatabaseKind kind_;
  Distribution latency_;
  CommitTime commit_;
  Operation operation_;
  KeyedPool<Row> rows_;
  CommitNumber commits_{};
  IntrusiveList<Session> snapshots_;  // The sessions that have one, oldest first.
};

}  // namespace idemsim

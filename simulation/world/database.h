#pragma once

#include "simulation/world/intent.h"
#include "simulation/world/keyed_pool.h"
#include "simulation/world/transaction.h"

namespace idemsim {

// The rows of a run, and the scoring and tracing of what transactions do to them.
class Database {
 public:
  explicit Database(World& world) : world_(world) {}
  void start() { rows_.clear(); }

  Row& row(Intent& intent, const Key& key);
  // Its intent is finished.
  void release(Row& row);
  void cancelOrder(Intent& intent);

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
    bool hasBegun() const { return begun_; }
    // Of the write that is not yet committed.
    EffectId pending() const { return pending_; }
    void end();
    Reading read(const Key& key);
    void writeRefused();
    void leaveUncommitted(EffectId effect, Actor actor, EventIndex cause);
    void commit(EffectId effect, const Request& request, Actor actor, EventIndex cause);
    // Commits the guards' rows alone, as a payment provider keeps its keys.
    void commitRows(Transaction& transaction, Actor actor, EventIndex cause);
    void rollBack(Actor actor, EventIndex cause);

   private:
    void traceRows(const Transaction& transaction, Actor actor, EventIndex cause,
                   EffectState state);
    void traceEffect(EffectId effect, EffectState state, Actor actor, EventIndex cause);
    void close();

    Database& database_;
    Intent& intent_;
    Transaction transaction_;
    EffectId pending_{};
    bool begun_ = false;
    bool aborted_ = false;
    std::optional<CommitNumber> snapshot_;
    friend class Database;
  };

 private:
  void keepForSnapshots(const Transaction& committing);

  World& world_;
  KeyedPool<Row> rows_;
  CommitNumber commits_{};
  IntrusiveList<Session> snapshots_;  // The sessions that have one, oldest first.
};

}  // namespace idemsim

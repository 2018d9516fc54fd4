#pragma once

#include <boost/container/small_vector.hpp>

#include "simulation/world/cache_server.h"
#include "simulation/world/transaction.h"

namespace idemsim {

// An execution's connection to the database: its reads, and its changes from being made to being
// committed or undone, which it scores and traces. Until `begin`, each statement is a transaction
// of its own.
class Session final : public Rows, public ListLink<Session> {
 public:
  // Who makes a change, and after which event.
  struct Origin {
    Actor actor;
    EventIndex cause;
  };
  struct Reading {
    StepResult result;
    RowVersion seen;
  };

  // `past` holds the layers that its execution is past. A rollback takes out those whose keys go.
  Session(World& world, Intent& intent, EnumSet<LayerId>* past = nullptr)
      : world_(world), intent_(intent), past_(past), transaction_(*this) {}

  Row& row(const Key& key) override;
  Instant now() const override;
  Transaction& transaction() { return transaction_; }
  std::optional<CommitNumber> snapshot() const { return snapshot_; }

  void begin() { state_ = State::begun; }
  bool hasBegun() const { return state_ == State::begun; }
  // A duplicate key has ended it, so each further statement throws.
  bool isAborted() const { return state_ == State::aborted; }
  // It is being rolled back, and so is all that is still sent in it.
  bool isDoomed() const { return state_ == State::doomed; }
  void end();

  Reading read(const Key& key);
  // What a `get` of a layer's key sees, or null if that is the key as it is.
  const OlderRow* olderKey(const Key& key);

  // Each of these takes a statement's outcome. `settle` follows them.
  void wrote(EffectId effect) { pending_.push_back(effect); }
  void storeMessage();
  void changedKey(const Key& key, const CacheEntry& before, HeldLocks* held);
  // Commits, unless a transaction has begun.
  void settle(const Request& request, Origin origin);
  void writeRefused(Origin origin);

  void commit(const Request& request, Origin origin);
  // Commits the guards' rows alone, as a provider keeps its keys.
  void commitRows(Transaction& transaction, Origin origin);
  void rollBack(Origin origin);
  // Rolls back, as an exception or a crash does while the transaction's code is still unwinding.
  void doom(Origin origin);

 private:
  enum class State : std::uint8_t { idle, begun, aborted, doomed };
  struct ChangedKey {
    Key key;
    CacheEntry before;
  };

  void traceRows(std::span<const Transaction::Touch> rows, Origin origin, EffectState state);
  void traceEffect(EffectId effect, EffectState state, Origin origin);
  Author noteWhoseValueGoes(const Request& request);
  void keepForReplica();
  void close();

  World& world_;
  Intent& intent_;
  EnumSet<LayerId>* past_;
  Transaction transaction_;
  boost::container::small_vector<EffectId, 2> pending_;
  std::vector<ChangedKey> keys_;
  HeldLocks* held_ = nullptr;
  std::optional<CommitNumber> snapshot_;
  // How many of the uncommitted rows and effects the trace already shows.
  std::size_t rowsShown_ = 0;
  std::size_t effectsShown_ = 0;
  State state_ = State::idle;
};

}  // namespace idemsim

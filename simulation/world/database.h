#pragma once

#include "simulation/kernel/intrusive_list.h"
#include "simulation/world/intent.h"
#include "simulation/world/keyed_pool.h"
#include "simulation/world/session.h"

namespace idemsim {

// The rows of a run, with the older states of them that snapshots and the replica still show.
class Database {
 public:
  explicit Database(World& world) : world_(world) {}
  void start() { rows_.clear(); }
  // From now on, the rows of code outlive their intents.
  void keepTextKeys() { rows_.shareTextKeys(); }
  std::size_t namedRows() const { return rows_.size(); }

  Row& row(Intent& intent, const Key& key);
  // Its intent is finished.
  void release(Row& row);
  void cancelOrder(Intent& intent);
  // What a plain read outside a transaction sees, or null if that is the row as it is.
  const OlderRow* onReplica(Row& row) const;

  // For its sessions.
  CommitNumber takeSnapshot(Session& session);
  void dropSnapshot(Session& session);
  void keepForSnapshots(const Transaction& committing);
  // When the replica has a commit that is made now.
  Instant replicatedAt(Intent& intent) const;

 private:
  World& world_;
  KeyedPool<Row> rows_;
  CommitNumber commits_{};
  IntrusiveList<Session> snapshots_;  // The sessions that have one, oldest first.
};

}  // namespace idemsim

#include "simulation/world/database.h"

#include <algorithm>

#include "simulation/world/world.h"

namespace idemsim {

Row& Database::row(Intent& intent, const Key& key) {
  KeyUse& use = intent.use(key);
  if (use.row == nullptr) use.row = &rows_.find(key);
  return *use.row;
}

void Database::release(Row& row) {
  if (!rows_.isShared(row.key)) rows_.forget(row);
}

void Database::cancelOrder(Intent& intent) {
  const auto cancelled = static_cast<std::int64_t>(OrderStatus::cancelled);
  row(intent, intent.request.orderRow()).value = cancelled;
  world_.record(intent, {}, EventIndex::none,
                event::RowChanged{intent.request.orderRow(), cancelled, EffectState::applied});
}

void Database::keepForSnapshots(const Transaction& committing) {
  if (snapshots_.empty()) return;
  commits_ = static_cast<CommitNumber>(indexOf(commits_) + 1);
  for (const Transaction::Touch& touch : committing.touched()) {
    if (!touch.staged) continue;
    std::vector<RowVersion>& past = touch.row->past;
    past.erase(past.begin(),
               std::ranges::upper_bound(past, snapshots_.front().snapshot().value_or(commits_), {},
                                        &RowVersion::replacedAt));
    past.push_back({touch.row->value, touch.row->writer, commits_});
  }
}

CommitNumber Database::takeSnapshot(Session& session) {
  snapshots_.push_back(session);
  return commits_;
}

void Database::dropSnapshot(Session& session) { removeFrom(snapshots_, session); }

const OlderRow* Database::onReplica(Row& row) const {
  const Instant now = world_.now();
  // A change that has arrived makes all before it void.
  const auto arrived =
      std::ranges::find_if(row.older.rbegin(), row.older.rend(),
                           [&](const OlderRow& each) { return each.until <= now; });
  row.older.erase(row.older.begin(), arrived.base());
  return row.older.empty() ? nullptr : &row.older.front();
}

Instant Database::replicatedAt(Intent& intent) const {
  const std::optional<Distribution>& lag = world_.rules().database.replicaLag;
  if (!lag) return world_.now();
  ++intent.commits;
  const Occasion commit{PointId::commit, false, intent.commits, intent.dice.about(intent.commits)};
  return world_.now() + intent.draw(*lag, commit, Purpose::replica_lag);
}

}  // namespace idemsim

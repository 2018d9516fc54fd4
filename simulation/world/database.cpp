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
  if (row.key.isOwn()) rows_.forget(row);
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
               std::ranges::upper_bound(past, snapshots_.front().snapshot_.value_or(commits_), {},
                                        &RowVersion::replacedAt));
    past.push_back({touch.row->value, touch.row->writer, commits_});
  }
}

Database::Reading Database::Session::read(const Key& key) {
  if (aborted_) return {StepResult::aborted, {}};
  if (begun_ && !snapshot_ && database_.world_.rules().database == DatabaseKind::mysql) {
    snapshot_ = database_.commits_;
    database_.snapshots_.push_back(*this);
  }
  const Row& now = row(key);
  if (snapshot_) {
    const auto then = std::ranges::upper_bound(now.past, *snapshot_, {}, &RowVersion::replacedAt);
    if (then != now.past.end() && then->value != now.value) return {StepResult::stale, *then};
  }
  return {now.value ? StepResult::found : StepResult::absent, {now.value, now.writer}};
}

void Database::Session::writeRefused() {
  aborted_ = begun_ && transaction_.metDuplicateKey() &&
             database_.world_.rules().database == DatabaseKind::postgresql;
  transaction_.rollBack();
}

void Database::Session::end() {
  if (snapshot_) removeFrom(database_.snapshots_, *this);
  snapshot_.reset();
  begun_ = false;
  aborted_ = false;
}

void Database::Session::traceRows(const Transaction& transaction, Actor actor, EventIndex cause,
                                  EffectState state) {
  if (!intent_.traced) return;
  for (const Transaction::Touch& touch : transaction.touched()) {
    if (touch.staged)
      database_.world_.record(intent_, actor, cause,
                              event::RowChanged{touch.row->key, *touch.staged, state});
  }
}

void Database::Session::traceEffect(EffectId effect, EffectState state, Actor actor,
                                    EventIndex cause) {
  database_.world_.record(intent_, actor, cause,
                          event::Effect{effect, state, intent_.ledger.effects(effect)});
}

void Database::Session::leaveUncommitted(EffectId effect, Actor actor, EventIndex cause) {
  pending_ = effect;
  transaction_.open();
  intent_.ledger.transactionOpened();
  traceRows(transaction_, actor, cause, EffectState::uncommitted);
  traceEffect(effect, EffectState::uncommitted, actor, cause);
}

void Database::Session::commit(EffectId effect, const Request& request, Actor actor,
                               EventIndex cause) {
  World& world = database_.world_;
  end();
  const bool changes =
      stageOperation(world.rules().traffic.operation, request, *this, transaction_);
  close();
  commitRows(transaction_, actor, cause);
  if (changes) return world.applyEffect(intent_, effect, actor, cause);
  traceEffect(effect, EffectState::no_change, actor, cause);
}

void Database::Session::commitRows(Transaction& transaction, Actor actor, EventIndex cause) {
  traceRows(transaction, actor, cause, EffectState::applied);
  database_.keepForSnapshots(transaction);
  transaction.commit({intent_.id, actor});
}

void Database::Session::rollBack(Actor actor, EventIndex cause) {
  end();
  if (!transaction_.isOpen()) return;
  traceRows(transaction_, actor, cause, EffectState::rolled_back);
  traceEffect(pending_, EffectState::rolled_back, actor, cause);
  close();
  transaction_.rollBack();
}

void Database::Session::close() {
  if (!transaction_.isOpen()) return;
  intent_.ledger.transactionClosed();
  World& world = database_.world_;
  for (Alarm* waiter : transaction_.waiters()) world.agenda.set(*waiter, world.now());
  transaction_.waiters().clear();
}

}  // namespace idemsim

#include "simulation/world/database.h"

#include <algorithm>

#include "simulation/world/world.h"

namespace idemsim {

Database::Database(World& world, const Scenario& scenario)
    : world_(world),
      kind_(scenario[settings::database::kKind]),
      latency_(scenario[settings::database::kLatency]),
      commit_(scenario[settings::database::kCommit]),
      operation_(scenario[settings::traffic::kOperation]) {}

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
  if (begun_ && !snapshot_ && database_.kind_ == DatabaseKind::mysql) {
    snapshot_ = database_.commits_;
    database_.snapshots_.pushBack(*this);
  }
  const Row& now = row(key);
  if (snapshot_) {
    const auto then = std::ranges::upper_bound(now.past, *snapshot_, {}, &RowVersion::replacedAt);
    if (then != now.past.end() && then->value != now.value) return {StepResult::stale, *then};
  }
  return {now.value ? StepResult::found : StepResult::absent, {now.value, now.writer}};
}

void Database::Session::writeRefused() {
  aborted_ =
      begun_ && transaction_.metDuplicateKey() && database_.kind_ == DatabaseKind::postgresql;
  transaction_.rollBack();
}

void Database::Session::end() {
  if (snapshot_) database_.snapshots_.remove(*this);
  snapshot_.reset();
  begun_ = false;
  aborted_ = false;
}

void Database::Session::traceRows(Actor actor, EventIndex cause, EffectState state) {
  if (!intent_.traced) return;
  for (const Transaction::Touch& touch : transaction_.touched()) {
    if (touch.staged)
      database_.world_.record(intent_, actor, cause,
                              event::RowChanged{touch.row->key, *touch.staged, state});
  }
}

void Database::Session::leaveUncommitted(Actor actor, EventIndex cause) {
  transaction_.open();
  intent_.ledger.transactionOpened();
  traceRows(actor, cause, EffectState::uncommitted);
  database_.world_.record(intent_, actor, cause,
                          event::Effect{EffectKind::write, EffectState::uncommitted,
                                        intent_.ledger.effects(EffectKind::write)});
}

void Database::Session::commit(const Request& request, Actor actor, EventIndex cause) {
  World& world = database_.world_;
  end();
  const bool changes = stageOperation(database_.operation_, request, *this, transaction_);
  commitRows(actor, cause);
  if (changes) {
    intent_.ledger.addEffect(EffectKind::write);
    world.count(Counter::writes, intent_.id);
  }
  world.record(
      intent_, actor, cause,
      event::Effect{EffectKind::write, changes ? EffectState::applied : EffectState::no_change,
                    intent_.ledger.effects(EffectKind::write)});
}

void Database::Session::commitRows(Actor actor, EventIndex cause) {
  traceRows(actor, cause, EffectState::applied);
  close();
  database_.keepForSnapshots(transaction_);
  transaction_.commit({intent_.id, actor});
}

void Database::Session::rollBack(Actor actor, EventIndex cause) {
  end();
  if (!transaction_.isOpen()) return;
  traceRows(actor, cause, EffectState::rolled_back);
  database_.world_.record(intent_, actor, cause,
                          event::Effect{EffectKind::write, EffectState::rolled_back,
                                        intent_.ledger.effects(EffectKind::write)});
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

#include "simulation/world/session.h"

#include <algorithm>

#include "simulation/world/outbox.h"
#include "simulation/world/world.h"

namespace idemsim {

Row& Session::row(const Key& key) { return world_.database.row(intent_, key); }
Instant Session::now() const { return world_.now(); }

void Session::end() {
  if (snapshot_) world_.database.dropSnapshot(*this);
  snapshot_.reset();
  state_ = State::idle;
}

Session::Reading Session::read(const Key& key) {
  if (isAborted()) return {StepResult::aborted, {}};
  if (hasBegun() && !snapshot_ && world_.rules().database.kind == DatabaseKind::mysql)
    snapshot_ = world_.database.takeSnapshot(*this);
  Row& latest = row(key);
  for (const Transaction::Touch& own : transaction_.touched()) {
    if (own.row == &latest && own.staged) return {StepResult::found, {own.staged, {intent_.id}}};
  }
  if (snapshot_) {
    const auto then =
        std::ranges::upper_bound(latest.past, *snapshot_, {}, &RowVersion::replacedAt);
    if (then != latest.past.end() && then->value != latest.value) return {StepResult::stale, *then};
  }
  if (!hasBegun() && !latest.older.empty()) {
    const OlderRow* seen = world_.database.onReplica(latest);
    if (seen != nullptr && seen->value != latest.value)
      return {StepResult::lagging, {seen->value, seen->writer}};
  }
  return {latest.value ? StepResult::found : StepResult::absent, {latest.value, latest.writer}};
}

const OlderRow* Session::olderKey(const Key& key) {
  Row& latest = row(key);
  if (!hasBegun()) return world_.database.onReplica(latest);
  const bool isAnothers = !latest.older.empty() && !latest.older.back().isCommitted() &&
                          latest.lockedBy != &transaction_;
  return isAnothers ? &latest.older.back() : nullptr;
}

void Session::storeMessage() {
  transaction_.put({KeySpace::outbox, intent_.freshId(IdKind::message)}, kUnsent);
}

void Session::changedKey(const Key& key, const CacheEntry& before, HeldLocks* held) {
  if (held != nullptr) held_ = held;
  if (std::ranges::count(keys_, key, &ChangedKey::key) > 0) return;
  keys_.push_back({key, before});
  row(key).older.push_back({before.present ? std::optional<std::int64_t>(1) : std::nullopt,
                            before.writer.author, Instant::never(), before.value, before.deadline});
}

void Session::settle(const Request& request, Origin origin) {
  if (!hasBegun()) return commit(request, origin);
  if (!transaction_.isOpen()) intent_.ledger.transactionOpened();
  transaction_.open();
  traceRows(transaction_.touched().subspan(rowsShown_), origin, EffectState::uncommitted);
  rowsShown_ = transaction_.touched().size();
  for (; effectsShown_ < pending_.size(); ++effectsShown_)
    traceEffect(pending_[effectsShown_], EffectState::uncommitted, origin);
}

void Session::writeRefused(Origin origin) {
  const bool aborts = hasBegun() && transaction_.metDuplicateKey() &&
                      world_.rules().database.kind == DatabaseKind::postgresql;
  transaction_.undoStatement();
  if (!aborts) return;
  rollBack(origin);
  state_ = State::aborted;
}

// The intent whose newer value is about to be replaced, if any is.
Author Session::noteWhoseValueGoes(const Request& request) {
  if (world_.rules().traffic.operation != Operation::set_value) return {};
  Row& value = row(request.valueRow());
  const Instant began = intent_.ledger.began(now());
  if (std::exchange(value.chosenAt, began) <= began) return {};
  intent_.ledger.overwroteNewer();
  return value.writer;
}

void Session::commit(const Request& request, Origin origin) {
  const bool wasOpen = transaction_.isOpen();
  if (hasBegun()) end();
  const bool changes =
      std::ranges::count(pending_, EffectId::write) > 0 &&
      stageOperation(world_.rules().traffic.operation, request, *this, transaction_);
  const Author newer = changes ? noteWhoseValueGoes(request) : Author{};
  close();
  if (world_.rules().database.replicaLag || !keys_.empty()) keepForReplica();
  bool storesMessage = false;
  for (const Transaction::Touch& touch : transaction_.touched()) {
    if (touch.row->key.space != KeySpace::outbox || touch.staged != kUnsent) continue;
    awaitRelay(world_, intent_, request, touch.row->key, origin.cause);
    storesMessage = true;
  }
  commitRows(transaction_, origin);
  for (const ChangedKey& each : keys_) {
    if (wasOpen) world_.cache.committed(intent_, origin.actor, origin.cause, each.key);
  }
  keys_.clear();
  for (const EffectId effect : pending_) {
    if (effect != EffectId::write) {
      world_.applyEffect(intent_, effect, origin.actor, origin.cause);
    } else if (changes) {
      world_.applyEffect(intent_, effect, origin.actor, origin.cause, newer);
    } else {
      traceEffect(effect, EffectState::no_change, origin);
    }
  }
  if (storesMessage) world_.judgeCode(intent_, origin.actor, std::nullopt, origin.cause);
  pending_.clear();
}

void Session::keepForReplica() {
  const Instant arrives = world_.database.replicatedAt(intent_);
  for (const Transaction::Touch& touch : transaction_.touched()) {
    Row& changed = *touch.row;
    if (touch.staged) changed.older.push_back({changed.value, changed.writer});
    if (!changed.older.empty() && !changed.older.back().isCommitted())
      changed.older.back().until = arrives;
    world_.database.onReplica(changed);  // Forgets what no reader sees any more.
  }
}

void Session::commitRows(Transaction& transaction, Origin origin) {
  traceRows(transaction.touched(), origin, EffectState::applied);
  world_.database.keepForSnapshots(transaction);
  transaction.commit({intent_.id, origin.actor});
}

void Session::rollBack(Origin origin) {
  end();
  if (!transaction_.isOpen()) return;
  traceRows(transaction_.touched(), origin, EffectState::rolled_back);
  for (const auto& [key, before] : keys_) {
    row(key).older.pop_back();
    if (past_ != nullptr && past_->contains(key.layer())) {
      past_->erase(key.layer());
      intent_.ledger.turnedBack(key.layer());
    }
    world_.cache.rolledBack(intent_, origin.actor, origin.cause, key, before, held_);
  }
  keys_.clear();
  for (const EffectId effect : pending_) traceEffect(effect, EffectState::rolled_back, origin);
  pending_.clear();
  close();
  transaction_.rollBack();
}

void Session::doom(Origin origin) {
  if (state_ == State::idle) return;
  rollBack(origin);
  state_ = State::doomed;
}

void Session::close() {
  if (!transaction_.isOpen()) return;
  rowsShown_ = effectsShown_ = 0;
  intent_.ledger.transactionClosed();
  for (Alarm* waiter : transaction_.takeWaiters()) world_.agenda.set(*waiter, now());
}

void Session::traceRows(std::span<const Transaction::Touch> rows, Origin origin,
                        EffectState state) {
  if (!intent_.traced) return;
  for (const Transaction::Touch& touch : rows) {
    if (touch.staged)
      world_.record(intent_, origin.actor, origin.cause,
                    event::RowChanged{touch.row->key, *touch.staged, state});
  }
}

void Session::traceEffect(EffectId effect, EffectState state, Origin origin) {
  world_.record(intent_, origin.actor, origin.cause,
                event::Effect{effect, state, intent_.ledger.effects(effect)});
}

}  // namespace idemsim

#include "simulation/world/transaction.h"

namespace idemsim {

Transaction::Touch& Transaction::touch(const Key& key) {
  Row& row = rows_.row(key);
  for (Touch& each : touched_) {
    if (each.row == &row) return each;
  }
  return touched_.emplace_back(Touch{&row});
}

std::optional<std::int64_t> Transaction::readForUpdate(const Key& key) {
  Touch& touched = touch(key);
  touched.locks = true;
  if (blocker_ == nullptr && touched.row->lockedBy != this) blocker_ = touched.row->lockedBy;
  return touched.staged ? touched.staged : touched.row->value;
}

bool Transaction::insert(const Key& key) {
  metDuplicateKey_ = readForUpdate(key).has_value();
  if (!metDuplicateKey_) put(key, 1);
  return !metDuplicateKey_;
}

void Transaction::undoStatement() {
  if (!open_) return rollBack();
  touched_.assign(beforeStatement_.begin(), beforeStatement_.end());
  blocker_ = nullptr;
  metDuplicateKey_ = false;
}

bool Transaction::waitForBlocker(Alarm& alarm) {
  Transaction* blocker = blocker_;
  undoStatement();
  for (const Transaction* ahead = blocker; ahead != nullptr; ahead = ahead->awaited_) {
    if (ahead == this) return false;
  }
  awaited_ = blocker;
  blocker->waiters_.emplace_back(this, &alarm);
  return true;
}

std::vector<Alarm*> Transaction::takeWaiters() {
  std::vector<Alarm*> alarms;
  for (const auto& [waiter, alarm] : waiters_) {
    waiter->awaited_ = nullptr;
    alarms.push_back(alarm);
  }
  waiters_.clear();
  return alarms;
}

void Transaction::open() {
  open_ = true;
  for (const Touch& each : touched()) {
    if (each.locks) each.row->lockedBy = this;
  }
}

void Transaction::commit(Author author) {
  for (const Touch& each : touched()) {
    if (!each.staged) continue;
    each.row->value = each.staged;
    each.row->writer = author;
    each.row->writtenAt = rows_.now();
  }
  rollBack();
}

void Transaction::rollBack() {
  for (const Touch& each : touched()) {
    if (each.row->lockedBy == this) each.row->lockedBy = nullptr;
  }
  touched_.clear();
  blocker_ = nullptr;
  awaited_ = nullptr;
  open_ = false;
  metDuplicateKey_ = false;
}

bool stageOperation(Operation operation, const Request& request, Rows& rows,
                    Transaction& transaction) {
  switch (operation) {
    case Operation::create_order: break;
    case Operation::pay_order:
      transaction.put(request.orderRow(), static_cast<std::int64_t>(OrderStatus::paid));
      break;
    case Operation::take_stock:
      transaction.put(request.stockRow(), rows.row(request.stockRow()).value.value_or(0) + 1);
      break;
    case Operation::set_value:
      if (rows.row(request.valueRow()).value == request.value()) return false;
      transaction.put(request.valueRow(), request.value());
      break;
  }
  return true;
}

}  // namespace idemsim

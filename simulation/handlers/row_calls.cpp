#include <algorithm>
#include <array>

#include "simulation/handlers/calls.h"
#include "simulation/handlers/statement.h"

namespace idemsim {
namespace {

class RowRead final : public DatabaseStep {
 public:
  RowRead(CodeRun& run, const Key& key)
      : DatabaseStep(run.execution(), run.point()), run_(run), key_(key) {}

  // NOLINTNEXTLINE(readability-identifier-naming)
  std::optional<std::int64_t> await_resume() const { return value_; }

 private:
  void land(const Occasion& /*occasion*/, Instant replyAt) override {
    Execution& own = execution();
    if (failsIfAborted(own, point(), replyAt)) return;
    Session::Reading reading = own.session().read(key_);
    Evidence evidence{.readRows = true, .staleRead = reading.result == StepResult::lagging};
    value_ = reading.seen.value;
    if (key_.isText() && value_ && StoredValue::inRow(value_).isNil()) {
      value_.reset();
      evidence.fate = {&cause::kReleased, reading.seen.writer};
      if (reading.result == StepResult::found) reading.result = StepResult::absent;
    }
    if (value_) evidence.holder = reading.seen.writer;
    const bool onReplica = own.world().rules().database.replicaLag && !own.session().hasBegun();
    own.note(event::StepLanded{point(), reading.result, false, replyAt, key_, false, onReplica});
    run_.checked({key_, evidence, value_.has_value()});
    own.completeStep(replyAt);
  }

  CodeRun& run_;
  Key key_;
  std::optional<std::int64_t> value_;
};

struct RowRequest {
  Verb verb = Verb::row_insert;
  Key key{};
  Datum values{};
  Datum where{};
};

class RowChange final : public Statement {
 public:
  RowChange(CodeRun& run, const RowRequest& request)
      : Statement(run, run.point(), request.key), request_(request) {}

  // NOLINTNEXTLINE(readability-identifier-naming)
  bool await_resume() const { return hasChanged_; }

 private:
  bool matches(StoredValue stored) const {
    if (stored.isNil()) return false;
    const auto* wanted = std::get_if<Datum::Fields>(&request_.where.value);
    if (wanted == nullptr) return true;
    const Datum row = run().world().code.valueOf(stored);
    return std::ranges::all_of(*wanted, [&](const Datum::Field& each) {
      return row.field(each.name).spelling() == each.value.spelling();
    });
  }

  // PostgreSQL does not wait for a row that its UPDATE or DELETE cannot yet see to match.
  bool passesByLockedRow(const Transaction& transaction) const {
    const Row& row = execution().session().row(request_.key);
    return execution().world().rules().database.kind == DatabaseKind::postgresql &&
           row.lockedBy != nullptr && row.lockedBy != &transaction &&
           !matches(StoredValue::inRow(row.value));
  }

  Datum updated(StoredValue stored) const {
    Datum row = run().world().code.valueOf(stored);
    if (!std::holds_alternative<Datum::Fields>(row.value)) return request_.values;
    for (const Datum::Field& change : std::get<Datum::Fields>(request_.values.value))
      row.setField(change);
    return row;
  }

  StepResult stage(Transaction& transaction) override {
    const bool inserts = request_.verb == Verb::row_insert;
    if (!inserts && passesByLockedRow(transaction)) return StepResult::absent;
    const StoredValue stored = StoredValue::inRow(transaction.readForUpdate(request_.key));
    if (inserts && !stored.isNil()) return StepResult::found;
    if (!inserts && !matches(stored))
      return stored.isNil() ? StepResult::absent : StepResult::refused;
    const Datum row = request_.verb == Verb::row_update ? updated(stored) : request_.values;
    transaction.put(request_.key,
                    run().world().code.store(run().intent(), request_.key, row).forRow());
    return StepResult::done;
  }

  void landed(StepResult result) override {
    hasChanged_ = result == StepResult::done;
    const Evidence evidence = evidenceOf(request_.key);
    if (request_.verb != Verb::row_update || !request_.where.isNil())
      run().checked({request_.key, evidence, evidence.holder.intent != IntentId::none});
  }

  const RowRequest& request_;
  bool hasChanged_ = false;
};

Task readRow(CodeRun& run, Key key, Verb verb) {
  const std::optional<std::int64_t> row = co_await RowRead(run, key);
  const StoredValue stored = StoredValue::inRow(row);
  if (verb == Verb::row_get) {
    run.script().give(run.world().code.valueOf(stored));
  } else if (verb == Verb::stock_version) {
    run.script().give({key.isText() ? stored.payload() : row.value_or(0)});
  } else {
    constexpr std::array kStatuses{"unpaid", "cancelled", "paid"};
    const auto ownStatus = static_cast<std::int64_t>(row ? OrderStatus::paid : OrderStatus::unpaid);
    run.script().give({std::string(
        kStatuses.at(static_cast<std::size_t>(key.isText() ? ownStatus : row.value_or(0))))});
  }
  co_return Answer::success;
}

Datum tableArgument(Coroutine& script, Argument which, bool isOptional) {
  Datum table = script.datum(which);
  if (!std::holds_alternative<Datum::Fields>(table.value) && !(isOptional && table.isNil()))
    script.refuse(
        Text::tr(R"(Argument %1 must be a table, as in { status = "done" }.)").arg(indexOf(which)));
  return table;
}

Task changeRow(CodeRun& run, Key key, Verb verb) {
  RowRequest request{verb, key};
  if (verb != Verb::row_delete)
    request.values = tableArgument(run.script(), Argument::third, verb == Verb::row_insert);
  if (verb == Verb::row_update) request.where = tableArgument(run.script(), Argument::fourth, true);
  if (verb == Verb::row_insert && request.values.isNil()) request.values.value = Datum::Fields();
  const bool hasChanged = co_await RowChange(run, request);
  run.script().give({hasChanged});
  co_return Answer::success;
}

std::string_view tableName(Coroutine& script) {
  const std::string_view table = script.key(Argument::first);
  if (table.empty()) script.refuse(Text::tr("The table has no name."));
  return table;
}

// The order's own row or the stock's, or with a table, the one that a condition keeps there.
Key businessRow(CodeRun& run, Verb verb) {
  run.script().requireAtMost(1);
  const Request& request = run.context().request();
  const bool isOrder = verb == Verb::order_status;
  if (run.script().isNil(Argument::first)) return isOrder ? request.orderRow() : request.stockRow();
  return run.keyOf(StoreId::database, tableName(run.script()),
                   run.world().code.textOf(isOrder ? request.order : request.item));
}

}  // namespace

std::optional<Task> callOnRow(CodeRun& run) {
  Coroutine& script = run.script();
  const Verb verb = script.entry().verb;
  const bool isBusiness = verb == Verb::order_status || verb == Verb::stock_version;
  script.requireAtMost(2 + (verb == Verb::row_insert ? 1 : 0) + (verb == Verb::row_update ? 2 : 0));
  const std::string_view table = isBusiness ? "" : tableName(script);
  const Key key = isBusiness ? businessRow(run, verb)
                             : run.keyOf(StoreId::database, table, script.key(Argument::second));
  if (run.throwsIfDoomed()) return std::nullopt;
  run.noteStatement();
  return isBusiness || verb == Verb::row_get ? readRow(run, key, verb) : changeRow(run, key, verb);
}

}  // namespace idemsim

// Transactions and the defences' own guards, beside the SQL that they stand for on a real SQLite.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <QTemporaryDir>
#include <map>
#include <set>

#include "simulation/plan/compile.h"
#include "simulation/scenario/overrides.h"
#include "simulation/world/guards.h"
#include "simulation/world/transaction.h"
#include "tests/evidence/sqlite_connection.h"
#include "tests/support/picker.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

constexpr int kTargets = 3;  // Orders or items. Order 3 is cancelled.

struct WriteAttempt {
  int user = 1;
  int request = 0;  // 0 for NULL.
  int target = 1;
  std::int64_t version = 0;
  std::int64_t grant = 0;  // Of the lock on the target; 0 for none.
};

// Two sessions, 0 and 1, on one database.
class RowStore {
 public:
  virtual ~RowStore() = default;
  // "written", which leaves the transaction open; "waits"; or the name of the guard that refused.
  virtual std::string write(std::size_t session, const WriteAttempt& attempt) = 0;
  virtual void end(std::size_t session, bool commits) = 0;
  // Each order's status or each item's version, as a third session sees them.
  virtual std::string visible() = 0;
};

class SimulatedRows final : public RowStore, Rows {
 public:
  explicit SimulatedRows(const Scenario& scenario)
      : plan_(compile(scenario, standardCatalogue())),
        operation_(scenario[settings::traffic::kOperation]) {
    row(requestOf({.target = kTargets}).orderRow()).value = indexOf(OrderStatus::cancelled);
  }

  std::string write(std::size_t session, const WriteAttempt& attempt) override {
    Transaction& transaction = transactions_.at(session);
    const Request& request = requests_.at(session) = requestOf(attempt);
    std::vector<Grant> grants;
    if (attempt.grant > 0) grants.push_back({{KeySpace{}, request.item}, attempt.grant});
    const Defence* refuser =
        askGuards(plan_.effects[EffectId::write].guards, request, grants, transaction).refusedBy();
    const bool waits = transaction.blocker() != nullptr;
    if (!waits && refuser == nullptr) {
      transaction.open();
      return "written";
    }
    transaction.rollBack();
    return waits ? "waits" : std::string(standardCatalogue().defence(refuser->layer()).name);
  }

  void end(std::size_t session, bool commits) override {
    if (!commits) return transactions_.at(session).rollBack();
    stageOperation(operation_, requests_.at(session), *this, transactions_.at(session));
    transactions_.at(session).commit({});
  }

  std::string visible() override {
    std::string cells;
    for (int target = 1; target <= kTargets; ++target) {
      const Request request = requestOf({.target = target});
      const Key key = operation_ == Operation::pay_order ? request.orderRow() : request.stockRow();
      cells += fmt::format("{} ", row(key).value.value_or(0));
    }
    return cells;
  }

 private:
  static Request requestOf(const WriteAttempt& attempt) {
    return {.user = Id::shared(IdKind::user, attempt.user),
            .item = Id::shared(IdKind::item, attempt.target),
            .order = Id::shared(IdKind::order, attempt.target),
            .id = attempt.request == 0 ? Id() : Id::shared(IdKind::request, attempt.request),
            .version = attempt.version};
  }
  Row& row(const Key& key) override { return rows_[key]; }

  Plan plan_;
  Operation operation_;
  std::map<Key, Row> rows_;
  std::array<Transaction, 2> transactions_{Transaction(*this), Transaction(*this)};
  std::array<Request, 2> requests_;
};

class SqliteRows final : public RowStore {
 public:
  explicit SqliteRows(const Scenario& scenario)
      : pays_(scenario[settings::traffic::kOperation] == Operation::pay_order) {
    const bool idAlone =
        typedValue(scenario, standardCatalogue(), "unique_index.key") == "request_id";
    reader_.run(fmt::format(
        "CREATE TABLE log (user, request, UNIQUE ({}));"
        "CREATE TABLE fences (id, highest); INSERT INTO fences VALUES (1, 0), (2, 0), (3, 0);"
        "CREATE TABLE stock (id, version); INSERT INTO stock VALUES (1, 0), (2, 0), (3, 0);"
        "CREATE TABLE orders (id, status); INSERT INTO orders VALUES (1, 0), (2, 0), (3, 1);",
        idAlone ? "request" : "user, request"));
  }

  std::string write(std::size_t session, const WriteAttempt& attempt) override {
    SqliteConnection& connection = sessions_.at(session);
    connection.run("BEGIN");
    for (const auto& [guard, sql] : statementsOf(attempt)) {
      const SqliteConnection::Result result = connection.run(sql);
      if (result.status == SQLITE_OK && result.changes == 1) continue;
      connection.run("ROLLBACK");
      return result.status == SQLITE_BUSY ? "waits" : guard;
    }
    return "written";
  }

  void end(std::size_t session, bool commits) override {
    sessions_.at(session).run(commits ? "COMMIT" : "ROLLBACK");
  }

  std::string visible() override {
    return reader_
        .run(pays_ ? "SELECT status FROM orders ORDER BY id"
                   : "SELECT version FROM stock ORDER BY id")
        .cells;
  }

 private:
  std::vector<std::pair<std::string, std::string>> statementsOf(const WriteAttempt& attempt) const {
    std::vector<std::pair<std::string, std::string>> steps;
    if (attempt.grant > 0) {
      steps.emplace_back(
          "fencing",
          fmt::format("UPDATE fences SET highest = {0} WHERE id = {1} AND highest <= {0}",
                      attempt.grant, attempt.target));
    }
    steps.emplace_back("unique_index", fmt::format("INSERT INTO log VALUES ({}, NULLIF({}, 0))",
                                                   attempt.user, attempt.request));
    if (pays_) {
      steps.emplace_back(
          "state_check",
          fmt::format("UPDATE orders SET status = 2 WHERE id = {} AND status = 0", attempt.target));
    } else {
      steps.emplace_back(
          "version_check",
          fmt::format("UPDATE stock SET version = version + 1 WHERE id = {} AND version = {}",
                      attempt.target, attempt.version));
    }
    return steps;
  }

  bool pays_;
  QTemporaryDir folder_;
  std::string path_ = folder_.filePath("rows.sqlite").toStdString();
  SqliteConnection reader_{path_};
  std::array<SqliteConnection, 2> sessions_{SqliteConnection(path_), SqliteConnection(path_)};
};

Scenario guardedDesign(bool pays, const std::string& indexKey = "user_request_id") {
  return scenarioFrom("[lock]\n[fencing]",
                      {"unique_index.key=" + indexKey,
                       pays ? "traffic.operation=pay_order" : "traffic.operation=take_stock",
                       pays ? "state_check.enabled=true" : "version_check.enabled=true"});
}

// SQLite locks the whole file where a server locks a row, so only a write that would meet the same
// row is made while another is open.
std::vector<std::string> playWrites(RowStore& store, int seed) {
  Picker pick(seed);
  std::vector<std::string> transcript;
  for (int turn = 0; turn < 80; ++turn) {
    const WriteAttempt attempt{pick.from({1, 2}), pick.from({0, 1, 2, 3}), pick.from({1, 2, 3}),
                               pick.between(0, turn / 12), pick.between(0, 3 + turn / 20)};
    const std::string first = store.write(0, attempt);
    transcript.push_back(first);
    if (first == "written") {
      transcript.push_back(store.visible());
      transcript.push_back(store.write(1, attempt));
      store.end(0, !pick.oneIn(3));
      transcript.push_back(store.write(1, attempt));
      if (transcript.back() == "written") store.end(1, pick.oneIn(2));
    }
    transcript.push_back(store.visible());
  }
  return transcript;
}

}  // namespace

class SqliteTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aKeyIsTakenOnlyByACommit_data() {
    QTest::addColumn<bool>("real");
    QTest::newRow("simulated") << false;
    QTest::newRow("sqlite") << true;
  }

  void aKeyIsTakenOnlyByACommit() {
    QFETCH(bool, real);
    std::unique_ptr<RowStore> store = std::make_unique<SimulatedRows>(guardedDesign(false));
    if (real) store = std::make_unique<SqliteRows>(guardedDesign(false));

    COMPARE_TEXT(store->write(0, {.request = 7}), "written");
    COMPARE_TEXT(store->visible(), "0 0 0 ");
    COMPARE_TEXT(store->write(1, {.request = 7, .target = 2}), "waits");
    store->end(0, false);
    COMPARE_TEXT(store->write(1, {.request = 7, .target = 2}), "written");
    store->end(1, true);
    COMPARE_TEXT(store->write(0, {.request = 7}), "unique_index");
    // A later guard's refusal gives the key back, and NULLs do not collide.
    COMPARE_TEXT(store->write(0, {.request = 8, .version = 5}), "version_check");
    for (const WriteAttempt& attempt :
         {WriteAttempt{.request = 8}, {.version = 1}, {.version = 2}}) {
      COMPARE_TEXT(store->write(0, attempt), "written");
      store->end(0, true);
    }
    COMPARE_TEXT(store->visible(), "3 1 0 ");
  }

  void randomWritesHaveTheSameFate() {
    std::set<std::string> seen;
    for (int seed = 0; seed < 60; ++seed) {
      const Scenario design =
          guardedDesign(seed % 2 == 0, seed % 4 < 2 ? "request_id" : "user_request_id");
      SqliteRows sqlite(design);
      SimulatedRows simulated(design);
      const std::vector<std::string> expected = playWrites(sqlite, seed);
      COMPARE_TEXT(fmt::format("seed {}: {}", seed, fmt::join(playWrites(simulated, seed), "|")),
                   fmt::format("seed {}: {}", seed, fmt::join(expected, "|")));
      seen.insert(expected.begin(), expected.end());
    }
    for (const char* fate :
         {"written", "waits", "fencing", "unique_index", "state_check", "version_check"})
      QVERIFY2(seen.contains(fate), fate);
  }
};

IDEMSIM_SUITE(SqliteTest)

}  // namespace idemsim::test

#include "sqlite_test.moc"

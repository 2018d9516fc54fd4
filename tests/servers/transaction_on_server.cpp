#include <atomic>
#include <functional>
#include <future>
#include <utility>

#include "tests/servers/patience.h"
#include "tests/servers/transaction_story.h"

namespace idemsim::test {
namespace {

struct Thrown : std::exception {};
struct Killed : std::exception {};

// What executions share. The flag stands for a lock in the cache, which no rollback touches.
struct Deployment {
  const TransactionStory& story;
  SqlDialect dialect;
  const SqlServer& server;
  std::atomic<bool> cacheLock = false;
};

// One process with one connection, which runs the code that a list of steps stands for.
class SqlProcess {
 public:
  // Asked before each statement that has a point.
  using Fortune = std::function<FateThere(std::string_view point)>;

  SqlProcess(Deployment& shared, Fortune fortune)
      : shared_(shared), fortune_(std::move(fortune)), session_(shared.server.connect()) {}

  Answer handleFrom(std::size_t place) {
    if (place == shared_.story.steps.size()) return Answer::success;
    try {
      return take(shared_.story.steps[place], place + 1);
    } catch (const Thrown&) {
      return Answer::error;
    } catch (const DuplicateKey&) {
      return Answer::rejected;
    }
  }

  void relay(std::int64_t& published) {
    while (const auto id = session_->run("SELECT id FROM outbox WHERE sent = 0").value) {
      reach("outbox.publish", "SELECT 1");
      ++published;
      reach("outbox.mark", "UPDATE outbox SET sent = 1 WHERE id = " + *id);
    }
  }

 private:
  Answer take(const std::string& step, std::size_t rest) {
    if (step == "transaction") return transact(rest);
    if (step == "commit") {
      afterCommit_ = rest;
      return Answer::success;
    }
    if (step == "lock") return lock(rest);
    if (step == "record") return record(rest);
    if (step == "marker") return mark(rest);
    if (step == "select_first") {
      if (reach("select_first.read", "SELECT 1 FROM orders").value) return Answer::success;
    } else if (step == "outbox") {
      reach(step, "INSERT INTO outbox (sent) VALUES (0)");
    } else {
      reach(step,
            step == "ship" ? "INSERT INTO parcels VALUES (1)" : "INSERT INTO orders VALUES (1)");
    }
    return handleFrom(rest);
  }

  Answer transact(std::size_t rest) {
    session_->run("BEGIN");
    try {
      const Answer answer = handleFrom(rest);
      if (answer == Answer::error) throw Thrown();
      reach("commit", "COMMIT");
      return afterCommit_ && answer == Answer::success ? handleFrom(*afterCommit_) : answer;
    } catch (const Thrown&) {
      session_->run("ROLLBACK");
      throw;
    }
  }

  Answer lock(std::size_t rest) {
    const bool isRow = shared_.story.lockIsARow;
    if (isRow ? !claim("lock.acquire") : shared_.cacheLock.exchange(true)) return Answer::busy;
    const Answer answer = handleFrom(rest);
    if (isRow) reach("lock.release", "DELETE FROM claims");
    shared_.cacheLock = false;
    return answer;
  }

  Answer record(std::size_t rest) {
    const char* look = "SELECT done FROM claims";
    if (shared_.story.recordLooksFirst ? reach("record.check", look).value.has_value()
                                       : !claim("record.claim"))
      return session_->run(look).value == "1" ? Answer::success : Answer::busy;
    if (shared_.story.recordLooksFirst)
      reach("record.claim",
            isPostgresql()
                ? "INSERT INTO claims VALUES (1, 0) ON CONFLICT (id) DO UPDATE SET done = 0"
                : "INSERT INTO claims VALUES (1, 0) ON DUPLICATE KEY UPDATE done = 0");
    const Answer answer = handleFrom(rest);
    reach("record.finish",
          answer == Answer::success ? "UPDATE claims SET done = 1" : "DELETE FROM claims");
    return answer;
  }

  Answer mark(std::size_t rest) {
    if (!claim("marker.claim")) return Answer::success;
    const Answer answer = handleFrom(rest);
    if (answer == Answer::error) reach("marker.finish", "DELETE FROM claims");
    return answer;
  }

  bool claim(std::string_view point) {
    const char* insert = isPostgresql() ? "INSERT INTO claims VALUES (1, 0) ON CONFLICT DO NOTHING"
                                        : "INSERT IGNORE INTO claims VALUES (1, 0)";
    return reach(point, insert).rowsChanged > 0;
  }

  SqlReply reach(std::string_view point, const std::string& statement) {
    const FateThere fate = fortune_(point);
    if (fate == FateThere::goes_on) return session_->run(statement);
    if (fate == FateThere::throws) throw Thrown();
    if (fate == FateThere::killed_after_sending) session_->sendOnly(statement);
    session_->dropSocket();
    throw Killed();
  }

  bool isPostgresql() const { return shared_.dialect == SqlDialect::postgresql; }

  Deployment& shared_;
  Fortune fortune_;
  std::optional<std::size_t> afterCommit_;
  std::unique_ptr<SqlSession> session_;
};

FateThere unharmed(std::string_view /*point*/) { return FateThere::goes_on; }

class TransactionPlay {
 public:
  TransactionPlay(const TransactionStory& story, SqlDialect dialect, const SqlServer& server)
      : shared_{story, dialect, server}, observer_(server.connect()) {
    awaitQuiet();
    for (const char* statement : {
             "DROP TABLE IF EXISTS orders, parcels, claims, outbox",
             "CREATE TABLE orders (request_id integer)",
             story.shipIsUnique ? "CREATE TABLE parcels (request_id integer UNIQUE)"
                                : "CREATE TABLE parcels (request_id integer)",
             "CREATE TABLE claims (id integer PRIMARY KEY, done integer)",
             "CREATE TABLE outbox (id serial, sent integer)",
         })
      observer_->run(statement);
  }

  TransactionEnding play() {
    runUnlessKilled([](SqlProcess& first) { first.handleFrom(0); });
    if (shared_.story.repeat == Repeat::afterwards) startRepeat();
    if (repeat_.valid()) ending_.answer = repeat_.get();
    while (count("outbox WHERE sent = 0") > 0)
      runUnlessKilled([&](SqlProcess& relay) { relay.relay(ending_.relayed); });
    if (!struck_) throw std::runtime_error("the point is never reached");
    ending_.orders = count("orders");
    ending_.parcels = count("parcels");
    return ending_;
  }

 private:
  void runUnlessKilled(const std::function<void(SqlProcess&)>& code) {
    try {
      SqlProcess process(shared_, [this](std::string_view point) { return fateAt(point); });
      code(process);
    } catch (const Killed&) {
      // Its last statement may still be at work.
      awaitQuiet();
    }
  }

  FateThere fateAt(std::string_view point) {
    if (point != shared_.story.point || std::exchange(struck_, true)) return FateThere::goes_on;
    // A relay looks while the handler stands still.
    if (!point.starts_with("outbox.")) SqlProcess(shared_, unharmed).relay(ending_.relayed);
    if (shared_.story.repeat == Repeat::meanwhile) startRepeat();
    return shared_.story.fate;
  }

  void startRepeat() {
    repeat_ = std::async(std::launch::async,
                         [this] { return SqlProcess(shared_, unharmed).handleFrom(0); });
    waitUntil("the repeat ends or meets a lock", [&] {
      ending_.waited = observer_->run(shared_.server.countOfWaiters()).value != "0";
      return ending_.waited ||
             repeat_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
  }

  void awaitQuiet() {
    waitUntil("every other session has ended",
              [&] { return observer_->run(shared_.server.countOfSessions()).value == "1"; });
  }

  std::int64_t count(const std::string& rows) {
    return std::stoll(observer_->run("SELECT count(*) FROM " + rows).value.value());
  }

  Deployment shared_;
  std::unique_ptr<SqlSession> observer_;
  TransactionEnding ending_;
  std::future<Answer> repeat_;
  bool struck_ = false;
};

}  // namespace

TransactionEnding playOnServer(const TransactionStory& story, SqlDialect dialect,
                               const SqlServer& server) {
  return TransactionPlay(story, dialect, server).play();
}

}  // namespace idemsim::test

#include <future>

#include "tests/servers/database_story.h"
#include "tests/servers/patience.h"

namespace idemsim::test {
namespace {

void createTables(SqlSession& session) {
  for (const char* statement : {
           "DROP TABLE IF EXISTS requests, invoices, stock, orders",
           "CREATE TABLE requests (id integer UNIQUE)",
           "CREATE TABLE invoices (id integer PRIMARY KEY, status varchar(9))",
           "CREATE TABLE stock (id integer PRIMARY KEY, version integer)",
           "CREATE TABLE orders (request_id integer)",
           "INSERT INTO invoices VALUES (1, 'unpaid')",
           "INSERT INTO stock VALUES (1, 0)",
       })
    session.run(statement);
}

// The code that the model's defences stand for, cut where the other execution can come between.
class SqlHandler {
 public:
  SqlHandler(const DatabaseStory& story, const SqlServer& server, std::string requestId)
      : story_(story), session_(server.connect()), requestId_(std::move(requestId)) {}

  void begin() {
    if (!story_.autocommit) session_->run("BEGIN");
    done_ = story_.selectFirst &&
            session_->run("SELECT 1 FROM orders WHERE request_id = " + requestId_).value;
  }

  void readVersion() {
    if (story_.versionCheck)
      version_ = session_->run("SELECT version FROM stock WHERE id = 1").value.value();
  }

  Answer write() {
    if (done_) return Answer::success;
    try {
      if (story_.uniqueIndex) session_->run("INSERT INTO requests VALUES (" + requestId_ + ")");
    } catch (const DuplicateKey&) {
      return readBack();
    }
    if (story_.stateCheck &&
        !changes("UPDATE invoices SET status = 'paid' WHERE id = 1 AND status = 'unpaid'")) {
      const bool paid = session_->run("SELECT status FROM invoices WHERE id = 1").value == "paid";
      return paid ? Answer::success : Answer::rejected;
    }
    if (story_.versionCheck &&
        !changes("UPDATE stock SET version = version + 1 WHERE id = 1 AND version = " + version_))
      return Answer::conflict;
    session_->run("INSERT INTO orders VALUES (" + requestId_ + ")");
    return Answer::success;
  }

  void end(const char* statement) {
    if (!story_.autocommit) session_->run(statement);
  }

 private:
  bool changes(const std::string& update) { return session_->run(update).rowsChanged > 0; }

  Answer readBack() {
    if (story_.readsBackAfresh) end("ROLLBACK");
    try {
      const SqlReply row = session_->run("SELECT 1 FROM requests WHERE id = " + requestId_);
      return row.value ? Answer::success : Answer::error;
    } catch (const TransactionAborted&) {
      return Answer::error;
    }
  }

  const DatabaseStory& story_;
  std::unique_ptr<SqlSession> session_;
  std::string requestId_;
  std::string version_;
  bool done_ = false;
};

}  // namespace

DatabaseEnding playOnServer(const DatabaseStory& story, const SqlServer& server) {
  const std::unique_ptr<SqlSession> observer = server.connect();
  createTables(*observer);
  const std::string firstId = story.ids == RequestIds::null ? "NULL" : "1";
  SqlHandler second(story, server, story.ids == RequestIds::different ? "2" : firstId);
  // Declared before `first`, so that an exception frees the lock before it awaits the waiter.
  std::future<Answer> secondAnswer;
  SqlHandler first(story, server, firstId);

  const auto firstWrites = [&] {
    first.begin();
    first.readVersion();
    first.write();
  };
  const auto firstCommitsIf = [&](First moment) {
    if (story.first != moment) return;
    firstWrites();
    first.end("COMMIT");
  };
  const bool rollsBack = story.first == First::rolls_back_during_the_write;
  const bool overlaps = rollsBack || story.first == First::commits_during_the_write;

  firstCommitsIf(First::commits_beforehand);
  second.begin();
  firstCommitsIf(First::commits_before_the_version_read);
  second.readVersion();
  firstCommitsIf(First::commits_before_the_write);
  if (overlaps) firstWrites();

  DatabaseEnding ending;
  secondAnswer = std::async(std::launch::async, [&] { return second.write(); });
  waitUntil("the second write ends or meets a lock", [&] {
    ending.waited = observer->run(server.countOfWaiters()).value != "0";
    return ending.waited ||
           secondAnswer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  if (overlaps) first.end(rollsBack ? "ROLLBACK" : "COMMIT");
  ending.answer = secondAnswer.get();
  second.end("COMMIT");
  ending.writes = std::stoll(observer->run("SELECT count(*) FROM orders").value.value());
  return ending;
}

}  // namespace idemsim::test

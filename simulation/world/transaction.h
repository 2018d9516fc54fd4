#pragma once

// Rows and transactions. They know nothing of latency or faults, so they can be tested beside a
// real SQLite.

#include <boost/container/small_vector.hpp>

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "simulation/plan/request.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/events.h"

namespace idemsim {

class Alarm;
class Transaction;

// Counts the commits of a run.
enum class CommitNumber : std::uint64_t {};

struct RowVersion {
  std::optional<std::int64_t> value{};
  Author writer{};
  CommitNumber replacedAt{};
};

// What a row was before a change that not every reader can see yet.
struct OlderRow {
  bool isCommitted() const { return until != Instant::never(); }

  std::optional<std::int64_t> value{};
  Author writer{};
  Instant until = Instant::never();  // When the replica has the change.
  CacheValue keyValue{};             // These two are of a layer's key.
  Instant keyDeadline{};
};

// As last committed.
struct Row {
  Key key{};
  std::optional<std::int64_t> value{};
  Author writer{};
  Instant writtenAt{};
  Instant chosenAt{};  // Of a value that was set: when its intent began.
  Transaction* lockedBy = nullptr;
  std::vector<OlderRow> older{};   // Oldest first.
  std::vector<RowVersion> past{};  // Oldest first, for as long as a snapshot may need them.
};

class Rows {
 public:
  virtual ~Rows() = default;
  virtual Row& row(const Key& key) = 0;
  virtual Instant now() const { return {}; }
};

class Transaction {
 public:
  struct Touch {
    Row* row = nullptr;
    std::optional<std::int64_t> staged{};
    bool locks = false;
  };

  explicit Transaction(Rows& rows) : rows_(rows) {}

  // As this transaction sees it. The write will wait if another has this row locked.
  std::optional<std::int64_t> readForUpdate(const Key& key);
  // How long ago the row was committed.
  Duration ageOf(const Key& key) { return rows_.now() - rows_.row(key).writtenAt; }
  // False on a duplicate key, which unlike an update of no rows is an error of the statement.
  bool insert(const Key& key);
  void noteDuplicateKey() { metDuplicateKey_ = true; }
  bool metDuplicateKey() const { return metDuplicateKey_; }
  // Takes effect at the commit.
  void put(const Key& key, std::int64_t value) { touch(key).staged = value; }

  // The transaction that this one must wait for, if any.
  Transaction* blocker() const { return blocker_; }
  bool isOpen() const { return open_; }
  std::span<const Touch> touched() const { return {touched_.data(), touched_.size()}; }

  // A statement that is refused, or has to wait, leaves the earlier ones as they were.
  void beginStatement() {
    if (open_) beforeStatement_.assign(touched_.begin(), touched_.end());
  }
  void undoStatement();

  // Holds the rows read for update until the commit or the rollback.
  void open();
  void commit(Author author);
  void rollBack();

  // Undoes the statement, and has `alarm` wait for its blocker. False if that would be a deadlock.
  bool waitForBlocker(Alarm& alarm);
  // Lets go of those that wait for this one, and returns their alarms.
  std::vector<Alarm*> takeWaiters();

 private:
  Touch& touch(const Key& key);

  Rows& rows_;
  boost::container::small_vector<Touch, 3> touched_;
  Transaction* blocker_ = nullptr;
  bool open_ = false;
  bool metDuplicateKey_ = false;
  Transaction* awaited_ = nullptr;
  std::vector<Touch> beforeStatement_;
  std::vector<std::pair<Transaction*, Alarm*>> waiters_;
};

// Stages the operation's own change, from the rows as they are now. False if it changes nothing.
bool stageOperation(Operation operation, const Request& request, Rows& rows,
                    Transaction& transaction);

}  // namespace idemsim

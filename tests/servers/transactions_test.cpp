// Transactions, the outbox and the inbox, beside a real PostgreSQL and a real MariaDB.

#include <fmt/format.h>

#include "tests/servers/sql_sides.h"
#include "tests/servers/transaction_story.h"
#include "tests/support/suite.h"

namespace idemsim::test {

char* toString(const TransactionEnding& ending) {
  return qstrdup(fmt::format("{} orders, {} parcels, {} relayed; {}, answered {}", ending.orders,
                             ending.parcels, ending.relayed, ending.waited ? "waited" : "no wait",
                             ending.answer ? describe(*ending.answer).name : "nothing")
                     .c_str());
}

class TransactionsTest : public QObject {
  Q_OBJECT

  using Steps = std::vector<std::string>;

  static TransactionEnding rows(int orders, int parcels) { return {orders, parcels}; }
  static TransactionEnding relayed(int orders, int messages) { return {orders, 0, messages}; }
  static TransactionEnding atOnce(Answer answer, int orders, int parcels = 0) {
    return {orders, parcels, 0, false, answer};
  }
  static TransactionEnding afterWaiting(Answer answer, int orders, int parcels = 0) {
    return {orders, parcels, 0, true, answer};
  }

  TransactionEnding play(const TransactionStory& story) {
    QFETCH_GLOBAL(SqlDialect, dialect);
    QFETCH_GLOBAL(Side, side);
    return failingOnException([&] {
      return side == Side::model ? playOnModel(story, dialect)
                                 : playOnServer(story, dialect, *servers_.at(dialect));
    });
  }

  SqlServers servers_;

 private Q_SLOTS:
  void initTestCase_data() { addBothSidesOfBothDatabases(); }
  void initTestCase() { startBothDatabases(servers_); }

  void writesCommitOrRollBackTogether() {
    const Steps steps{"transaction", "write", "ship"};
    QCOMPARE(play({steps, "commit"}), rows(1, 1));
    for (const FateThere fate : {FateThere::throws, FateThere::killed}) {
      QCOMPARE(play({steps, "ship", fate}), rows(0, 0));
      QCOMPARE(play({steps, "commit", fate}), rows(0, 0));
    }
  }

  void aWriteOutsideTheTransactionStays() {
    for (const FateThere fate : {FateThere::throws, FateThere::killed}) {
      QCOMPARE(play({{"write", "ship"}, "ship", fate}), rows(1, 0));
      QCOMPARE(play({{"write", "transaction", "ship"}, "commit", fate}), rows(1, 0));
    }
  }

  void aFailureAfterTheCommitUndoesNothing() {
    const Steps steps{"transaction", "write", "commit", "ship"};
    QCOMPARE(play({steps, "ship"}), rows(1, 1));
    for (const FateThere fate : {FateThere::throws, FateThere::killed}) {
      QCOMPARE(play({steps, "commit", fate}), rows(0, 0));
      QCOMPARE(play({steps, "ship", fate}), rows(1, 0));
    }
    QCOMPARE(play({steps, "ship", FateThere::killed_after_sending}), rows(1, 1));
  }

  void whatIsInFlightAtAKillStaysOnlyIfItCommits() {
    const Steps steps{"transaction", "write", "ship"};
    QCOMPARE(play({steps, "write", FateThere::killed_after_sending}), rows(0, 0));
    QCOMPARE(play({steps, "ship", FateThere::killed_after_sending}), rows(0, 0));
    QCOMPARE(play({steps, "commit", FateThere::killed_after_sending}), rows(1, 1));
    QCOMPARE(play({{"write", "ship"}, "write", FateThere::killed_after_sending}), rows(1, 0));
  }

  void anUncommittedRowIsNotSeen() {
    const Steps steps{"transaction", "select_first", "write", "ship"};
    QCOMPARE(play({steps, "ship", FateThere::goes_on, Repeat::meanwhile}),
             atOnce(Answer::success, 2, 2));
    QCOMPARE(play({steps, "ship", FateThere::goes_on, Repeat::afterwards}),
             atOnce(Answer::success, 1, 1));
    QCOMPARE(
        play({{"select_first", "write", "ship"}, "ship", FateThere::goes_on, Repeat::meanwhile}),
        atOnce(Answer::success, 1, 1));
  }

  // The handler catches the duplicate key and returns, so its COMMIT is sent.
  void aDuplicateKeyUndoesEarlierWritesOnlyOnPostgresql() {
    QCOMPARE(play({.steps = {"transaction", "write", "ship"},
                   .point = "commit",
                   .repeat = Repeat::afterwards,
                   .shipIsUnique = true}),
             atOnce(Answer::rejected, onPostgresql() ? 1 : 2, 1));
  }

  void theOutboxRowCommitsWithTheOrderOrNotAtAll() {
    const Steps steps{"transaction", "write", "outbox"};
    QCOMPARE(play({steps, "commit"}), relayed(1, 1));
    QCOMPARE(play({steps, "commit", FateThere::killed_after_sending}), relayed(1, 1));
    for (const FateThere fate : {FateThere::throws, FateThere::killed}) {
      QCOMPARE(play({steps, "outbox", fate}), relayed(0, 0));
      QCOMPARE(play({steps, "commit", fate}), relayed(0, 0));
    }
  }

  void aRelayThatDiesBeforeItsMarkPublishesAgain() {
    const Steps steps{"transaction", "write", "outbox"};
    QCOMPARE(play({steps, "outbox.publish", FateThere::killed}), relayed(1, 1));
    QCOMPARE(play({steps, "outbox.mark", FateThere::killed}), relayed(1, 2));
    QCOMPARE(play({steps, "outbox.mark", FateThere::killed_after_sending}), relayed(1, 1));
  }

  void aClaimInTheTransactionWaitsAndIsStoppedByACommit() {
    for (const char* layer : {"marker", "record"}) {
      QCOMPARE(
          play({{"transaction", layer, "write"}, "write", FateThere::goes_on, Repeat::meanwhile}),
          afterWaiting(Answer::success, 1));
    }
  }

  void aClaimInTheTransactionWaitsAndGoesOnAfterARollback() {
    for (const char* layer : {"marker", "record"}) {
      for (const FateThere fate : {FateThere::throws, FateThere::killed}) {
        QCOMPARE(play({{"transaction", layer, "write"}, "write", fate, Repeat::meanwhile}),
                 afterWaiting(Answer::success, 1));
      }
    }
  }

  void anInboxRowWaitsAndThenDecidesForTheRestOfTheTransaction() {
    TransactionStory story{.steps = {"transaction", "ship", "write"},
                           .point = "write",
                           .repeat = Repeat::meanwhile,
                           .shipIsUnique = true};
    QCOMPARE(play(story), afterWaiting(Answer::rejected, 1, 1));
    story.fate = FateThere::killed;
    QCOMPARE(play(story), afterWaiting(Answer::success, 1, 1));
  }

  void aCrashLeavesAKeyOnlyOutsideTheTransaction() {
    const auto killedAtTheCommit = [&](const Steps& steps) {
      return play({steps, "commit", FateThere::killed, Repeat::afterwards});
    };
    QCOMPARE(killedAtTheCommit({"transaction", "marker", "write"}), atOnce(Answer::success, 1));
    QCOMPARE(killedAtTheCommit({"marker", "transaction", "write"}), atOnce(Answer::success, 0));
    QCOMPARE(killedAtTheCommit({"transaction", "record", "write"}), atOnce(Answer::success, 1));
    QCOMPARE(killedAtTheCommit({"record", "transaction", "write"}), atOnce(Answer::busy, 0));
  }

  // So a marker acknowledges the repeat for work that then fails.
  void aClaimOutsideTheTransactionStopsTheRepeatAtOnce() {
    QCOMPARE(
        play({{"marker", "transaction", "write"}, "commit", FateThere::throws, Repeat::meanwhile}),
        atOnce(Answer::success, 0));
    QCOMPARE(
        play({{"record", "transaction", "write"}, "commit", FateThere::goes_on, Repeat::meanwhile}),
        atOnce(Answer::busy, 1));
  }

  void aLookMissesAnUncommittedKeyThoughTheSetThenWaits() {
    QCOMPARE(play({.steps = {"transaction", "record", "write"},
                   .point = "write",
                   .repeat = Repeat::meanwhile,
                   .recordLooksFirst = true}),
             afterWaiting(Answer::success, 2));
  }

  void aLockThatIsReleasedBeforeTheCommitLetsADuplicateBy() {
    QCOMPARE(play({{"transaction", "lock", "select_first", "write"},
                   "commit",
                   FateThere::goes_on,
                   Repeat::meanwhile}),
             atOnce(Answer::success, 2));
    QCOMPARE(play({{"lock", "transaction", "select_first", "write"},
                   "commit",
                   FateThere::goes_on,
                   Repeat::meanwhile}),
             atOnce(Answer::busy, 1));
  }

  void aLockThatIsARowOfTheTransactionHoldsUntilTheCommit() {
    QCOMPARE(play({.steps = {"transaction", "lock", "select_first", "write"},
                   .point = "commit",
                   .repeat = Repeat::meanwhile,
                   .lockIsARow = true}),
             afterWaiting(Answer::success, 1));
  }
};

IDEMSIM_SUITE(TransactionsTest)

}  // namespace idemsim::test

#include "transactions_test.moc"

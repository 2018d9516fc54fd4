// The model's database beside a real PostgreSQL and a real MariaDB.

#include <fmt/format.h>

#include "tests/servers/database_story.h"
#include "tests/servers/sql_sides.h"
#include "tests/support/suite.h"

namespace idemsim::test {

char* toString(const DatabaseEnding& ending) {
  return qstrdup(fmt::format("{}, answered {}, {} written", ending.waited ? "waited" : "no wait",
                             describe(ending.answer).name, ending.writes)
                     .c_str());
}

class DatabaseTest : public QObject {
  Q_OBJECT

  static DatabaseEnding atOnce(Answer answer, int writes) { return {false, answer, writes}; }
  static DatabaseEnding afterWaiting(Answer answer, int writes) { return {true, answer, writes}; }

  DatabaseEnding play(const DatabaseStory& story) {
    QFETCH_GLOBAL(SqlDialect, dialect);
    QFETCH_GLOBAL(Side, side);
    return failingOnException([&] {
      return side == Side::model ? playOnModel(story, dialect)
                                 : playOnServer(story, *servers_.at(dialect));
    });
  }

  SqlServers servers_;

 private Q_SLOTS:
  void initTestCase_data() { addBothSidesOfBothDatabases(); }
  void initTestCase() { startBothDatabases(servers_); }

  void anInsertWaitsForAnUncommittedKeyAndFailsIfItCommits() {
    QCOMPARE(play({.first = First::commits_during_the_write,
                   .uniqueIndex = true,
                   .readsBackAfresh = true}),
             afterWaiting(Answer::success, 1));
  }

  void anInsertWaitsForAnUncommittedKeyAndSucceedsIfItRollsBack() {
    QCOMPARE(play({.first = First::rolls_back_during_the_write, .uniqueIndex = true}),
             afterWaiting(Answer::success, 1));
  }

  void anotherKeyDoesNotWait() {
    QCOMPARE(play({.first = First::commits_during_the_write,
                   .ids = RequestIds::different,
                   .uniqueIndex = true}),
             atOnce(Answer::success, 2));
  }

  void nullKeysNeitherWaitNorCollide() {
    for (const First first : {First::commits_beforehand, First::commits_during_the_write}) {
      QCOMPARE(play({.first = first, .ids = RequestIds::null, .uniqueIndex = true}),
               atOnce(Answer::success, 2));
    }
  }

  void selectFirstSeesOnlyWhatIsCommitted() {
    QCOMPARE(play({.first = First::commits_beforehand, .selectFirst = true}),
             atOnce(Answer::success, 1));
    QCOMPARE(play({.first = First::commits_during_the_write, .selectFirst = true}),
             atOnce(Answer::success, 2));
  }

  void anUpdateByStatusWaitsThenChangesNoRow() {
    QCOMPARE(play({.first = First::commits_during_the_write, .stateCheck = true}),
             afterWaiting(Answer::success, 1));
  }

  void anUpdateByVersionWaitsThenChangesNoRow() {
    QCOMPARE(play({.first = First::commits_during_the_write, .versionCheck = true}),
             afterWaiting(Answer::conflict, 1));
  }

  void aGuardedUpdateGoesAheadAfterARollback() {
    QCOMPARE(play({.first = First::rolls_back_during_the_write, .stateCheck = true}),
             afterWaiting(Answer::success, 1));
    QCOMPARE(play({.first = First::rolls_back_during_the_write, .versionCheck = true}),
             afterWaiting(Answer::success, 1));
  }

  void aVersionThatIsReadAgainAppliesTwice() {
    QCOMPARE(play({.first = First::commits_beforehand, .versionCheck = true}),
             atOnce(Answer::success, 2));
  }

  // MySQL takes its snapshot at the first read, not at BEGIN.
  void aReadAfterADuplicateKeyThrowsOnlyOnPostgresql() {
    const Answer answer = onPostgresql() ? Answer::error : Answer::success;
    QCOMPARE(play({.first = First::commits_beforehand, .uniqueIndex = true}), atOnce(answer, 1));
    QCOMPARE(play({.first = First::commits_before_the_write, .uniqueIndex = true}),
             atOnce(answer, 1));
    QCOMPARE(play({.first = First::commits_during_the_write, .uniqueIndex = true}),
             afterWaiting(answer, 1));
  }

  void afterAnEarlierReadTheReadBackFailsOnBoth() {
    const First first = First::commits_before_the_write;
    QCOMPARE(play({.first = first, .selectFirst = true, .uniqueIndex = true}),
             atOnce(Answer::error, 1));
    QCOMPARE(play({.first = first, .uniqueIndex = true, .versionCheck = true}),
             atOnce(Answer::error, 1));
  }

  void aSnapshotHoldsWhatWasCommittedBeforeIt() {
    QCOMPARE(play({.first = First::commits_beforehand, .uniqueIndex = true, .versionCheck = true}),
             atOnce(onPostgresql() ? Answer::error : Answer::success, 1));
  }

  void aNewTransactionMendsTheReadBack() {
    QCOMPARE(play({.first = First::commits_before_the_write,
                   .selectFirst = true,
                   .uniqueIndex = true,
                   .readsBackAfresh = true}),
             atOnce(Answer::success, 1));
  }

  void withAutocommitTheReadBackWorks() {
    QCOMPARE(play({.first = First::commits_before_the_write,
                   .autocommit = true,
                   .selectFirst = true,
                   .uniqueIndex = true}),
             atOnce(Answer::success, 1));
  }

  void theStatusIsReadFromASnapshotOnlyOnMysql() {
    DatabaseStory story{
        .first = First::commits_before_the_write, .selectFirst = true, .stateCheck = true};
    QCOMPARE(play(story), atOnce(onPostgresql() ? Answer::success : Answer::rejected, 1));
    story.autocommit = true;
    QCOMPARE(play(story), atOnce(Answer::success, 1));
  }

  // The stale version makes the update fail, and so stops a duplicate that a fresh one lets by.
  void theVersionIsReadFromASnapshotOnlyOnMysql() {
    DatabaseStory story{
        .first = First::commits_before_the_version_read, .selectFirst = true, .versionCheck = true};
    QCOMPARE(play(story),
             onPostgresql() ? atOnce(Answer::success, 2) : atOnce(Answer::conflict, 1));
    story.autocommit = true;
    QCOMPARE(play(story), atOnce(Answer::success, 2));
  }
};

IDEMSIM_SUITE(DatabaseTest)

}  // namespace idemsim::test

#include "database_test.moc"

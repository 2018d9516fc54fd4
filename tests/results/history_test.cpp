#include "simulation/storage/history.h"

#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "simulation/files/staged_file.h"
#include "tests/results/full_disk.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class HistoryTest : public QObject {
  Q_OBJECT

  static std::vector<KeptMetric> manyMetrics() {
    return {500, {"lock.ttl=5s", "outcomes.lost", 1.5, 1, 2}};
  }

  static std::string refusalOf(const std::filesystem::path& path) {
    const std::string before = test::bytesIn(path);
    try {
      History(path).keep({}, {});
      return "opened";
    } catch (const BadInput& bad) {
      return test::bytesIn(path) == before ? bad.what() : "changed";
    }
  }

  // Keeps entries for ever, and writes a byte to the pipe each time that one is reported kept.
  [[noreturn]] static void keepUntilKilled(const std::filesystem::path& path, int pipe) {
    History history(path);
    do {
      history.keep({}, manyMetrics());
    } while (write(pipe, "k", 1) == 1);
    _exit(1);
  }

 private Q_SLOTS:
  void keepsSearchesRenamesAndDeletes() {
    const test::ScratchFolder folder;
    History history(folder / "new/history.sqlite");
    const std::vector<KeptMetric> metrics{{"", "intents", 3}, {"", "cache.steady_keys"}};
    const EntryId run =
        history.keep({.name = "100% '订单'", .seed = 7, .scenario = "[lock]"}, metrics);
    const EntryId sweep = history.keep({.kind = EntryKind::sweep, .name = "Tokens"}, manyMetrics());
    QVERIFY(history.search() == (std::vector{sweep, run}) && history.entry(run)->seed == 7);
    QVERIFY(history.metrics(run) == metrics && history.metrics(sweep) == manyMetrics());
    for (const char* words : {"%", "LOCK  '订单", "tokens", "sweep"})
      QCOMPARE(history.search(words).size(), 1U);
    for (const char* words : {"lock tokens", "_", "\\"}) QVERIFY(history.search(words).empty());
    history.rename(run, "Orders");
    history.remove({sweep});
    const History reopened(folder / "new/history.sqlite");
    QCOMPARE(reopened.search().size(), 1U);
    COMPARE_TEXT(reopened.entry(run)->name, "Orders");
    QVERIFY(!reopened.entry(sweep) && reopened.metrics(sweep).empty());
  }

  void readsAStoredFileOfEveryVersion() {
    for (int version = 1; version <= History::kSchemaVersion; ++version) {
      const test::ScratchFolder folder;
      std::filesystem::copy_file(
          test::sourcePath("tests/results/history-" + std::to_string(version) + ".sqlite"),
          folder / "h");
      History history(folder / "h");
      const HistoryEntry run = history.entry(history.search("订单").at(0)).value();
      QVERIFY(run.kind == EntryKind::run && run.seed == 7 && run.version == "1.0.0");
      QVERIFY(history.metrics(run.id).at(0) == (KeptMetric{"", "outcomes.correct", 1}));
      QVERIFY(history.metrics(history.search("sweep").at(0)).at(0).high == 0.37);
      history.keep({}, {});
      QCOMPARE(history.search().size(), 3U);
    }
  }

  void twoWindowsShareIt() {
    const test::ScratchFolder folder;
    const auto keepSome = [&] {
      History history(folder / "h");
      for (int i = 0; i < 10; ++i) history.keep({}, manyMetrics());
    };
    {
      const std::jthread one(keepSome);
      const std::jthread other(keepSome);
    }
    QCOMPARE(History(folder / "h").search().size(), 20U);
  }

  void aKillLosesNothingThatWasReportedKept() {
    const test::ScratchFolder folder;
    std::size_t reported = 0;
    for (unsigned round = 0; round < 12; ++round) {
      std::array<int, 2> ends{};
      QCOMPARE(pipe(ends.data()), 0);
      const pid_t child = fork();
      QVERIFY(child >= 0);
      if (child == 0) keepUntilKilled(folder / "h", ends[1]);
      close(ends[1]);
      char byte = 0;
      QCOMPARE(read(ends[0], &byte, 1), 1);
      usleep(round * 250);  // Each round strikes at another stage of the next write.
      kill(child, SIGKILL);
      waitpid(child, nullptr, 0);
      for (++reported; read(ends[0], &byte, 1) == 1;) ++reported;
      close(ends[0]);
      const History history(folder / "h");
      QVERIFY(history.search().size() >= reported);
      reported = history.search().size();
      QVERIFY(history.metrics(history.search().at(0)) == manyMetrics());
    }
  }

  void aFullDiskLosesNothing() {
    const test::ScratchFolder folder;
    History history(folder / "h");
    history.keep({}, {});
    QVERIFY(test::failsOnAFullDisk<WriteFailed>(std::filesystem::file_size(folder / "h"),
                                                [&] { history.keep({}, manyMetrics()); }));
    QCOMPARE(history.search().size(), 1U);
    history.keep({}, manyMetrics());
    QCOMPARE(history.search().size(), 2U);
  }

  void aBadFileIsNamedAndLeftUntouched() {
    const test::ScratchFolder folder;
    History(folder / "newer").keep({}, manyMetrics());
    const std::string whole = test::bytesIn(folder / "newer");
    writeFileAtomically(folder / "cut", whole.substr(0, whole.size() / 2));
    writeFileAtomically(folder / "scribbled",
                        std::string(whole).replace(whole.size() - 4096, 64, 64, 'x'));
    writeFileAtomically(folder / "text", "This is no database, though it is long enough for one.");
    for (const char* name : {"cut", "scribbled", "text"}) {
      VERIFY_CONTAINS(refusalOf(folder / name),
                      (folder / name).string() + ": This history file is damaged");
    }
    History openedEarlier(folder / "newer");
    SqliteConnection(folder / "newer", SQLITE_OPEN_READWRITE).execute("PRAGMA user_version = 99");
    VERIFY_CONTAINS(refusalOf(folder / "newer"), "newer version");
    QVERIFY_THROWS_EXCEPTION(BadInput, openedEarlier.keep({}, {}));
    SqliteConnection(folder / "other", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE)
        .execute("CREATE TABLE t (x)");
    VERIFY_CONTAINS(refusalOf(folder / "other"), "not a history");
  }
};

IDEMSIM_SUITE(HistoryTest)
}  // namespace idemsim
#include "history_test.moc"

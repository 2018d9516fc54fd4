#include "simulation/files/staged_file.h"

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <functional>

#include "tests/results/full_disk.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace {
// Given the path that is synced; returns the error to fail with, or 0.
std::function<int(const std::filesystem::path&)> beforeSync;
}  // namespace

// Takes the place of the C library's, throughout this program.
extern "C" int fsync(int fd) {
  if (beforeSync) {
    errno = beforeSync(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(fd)));
    if (errno != 0) return -1;
  }
  return static_cast<int>(syscall(SYS_fsync, fd));
}

namespace idemsim {

class StagedFileTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void cleanup() { beforeSync = {}; }

  void keepsAnInputUnderEveryName_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("held");
    const auto row = [](const char* name, const std::string& bytes, const char* held) {
      QTest::newRow(name) << QByteArray::fromStdString(bytes) << name << held;
    };
    const auto stored = [](const char* path) { return test::bytesIn(test::sourcePath(path)); };
    row("scenario.csv", "\uFEFF# Mine\r\nformat = 1\r\n", "a scenario");
    row("broken.TOML", "[lock", "a scenario");
    row("lesson.toml", stored("resources/lessons/01-sources.toml"), "a lesson");
    row("exercise.toml", stored("resources/lessons/support-desk.toml"), "a lesson");
    row("course.toml", stored("resources/lessons/course.toml"), "a course");
    row("appendix.md", "<!-- Mine -->", "Markdown text");
    row("answers.txt", "format = 1\n[[ticket]]\norder = true\n", "answers to an exercise");
    row("samples.csv", "\uFEFFpath,latency_ms\n/pay?a=b,12.5\n",
        "data that idemsim did not export");
    row("history.sqlite", stored("tests/results/history-1.sqlite"), "a history of runs");
  }

  void keepsAnInputUnderEveryName() {
    namespace fs = std::filesystem;
    QFETCH(QByteArray, bytes);
    QFETCH(QString, name);
    QFETCH(QString, held);
    const test::ScratchFolder folder;
    const fs::path input = folder / name.toStdString();
    writeFileAtomically(input, bytes.toStdString());
    fs::create_directory(folder / "in");
    fs::create_symlink(input, folder / "soft.xml");
    fs::create_hard_link(input, folder / "in" / input.filename());
    const auto refusal = [](const fs::path& path, std::string_view instead) -> std::string {
      try {
        writeFileAtomically(path, instead);
        return "replaced";
      } catch (const InputInTheWay& refused) {
        return refused.what();
      }
    };
    for (const fs::path& path : {input, folder / "soft.xml", folder / "in" / input.filename(),
                                 folder / "in/.././" / input.filename()}) {
      VERIFY_CONTAINS(refusal(path, "<?xml?>"), "it holds " + held.toStdString() + ".");
      QCOMPARE(refusal(path, "format = 1\n") == "replaced", held == "a scenario");
      if (held != "a scenario") QVERIFY(test::bytesIn(path) == bytes.toStdString());
    }
  }

  void keepsAnInputThatAppearsWhileItWrites() {
    const test::ScratchFolder folder;
    StagedFile file(folder / "a.csv");
    writeFileAtomically(folder / "a.csv", "12\n");
    QVERIFY_THROWS_EXCEPTION(InputInTheWay, file.commit());
    COMPARE_TEXT(test::bytesIn(folder / "a.csv"), "12\n");
  }

  void keepsAnEditMadeSinceTheFileWasRead() {
    const test::ScratchFolder folder;
    const auto path = folder / "a.toml";
    const AsRead asRead{"seed = 1\n"};
    for (const char* edit : {"seed = 2\n", "seed = 1\n# More\n", "seed", ""}) {
      std::ofstream(path) << edit;
      QVERIFY_THROWS_EXCEPTION(ChangedOutside, writeFileAtomically(path, "seed = 3\n", asRead));
      COMPARE_TEXT(test::bytesIn(path), edit);
    }
    std::ofstream(path) << asRead.bytes;
    {
      StagedFile late(path, FileKind::scenario, asRead);
      writeFileAtomically(path, "seed = 4\n", asRead);
      QVERIFY_THROWS_EXCEPTION(ChangedOutside, late.commit());
    }
    COMPARE_TEXT(test::bytesIn(path), "seed = 4\n");
    std::filesystem::remove(path);
    writeFileAtomically(path, "seed = 5\n", asRead);
    COMPARE_TEXT(folder.listing(), "a.toml");
  }

  void syncsTheFileBeforeTheRenameAndTheFolderAfter() {
    const test::ScratchFolder folder;
    writeFileAtomically(folder / "a", "old");
    std::string log;
    beforeSync = [&](const std::filesystem::path& synced) {
      log += std::filesystem::equivalent(synced, folder.path()) ? "folder" : test::bytesIn(synced);
      log += " over " + test::bytesIn(folder / "a") + "; ";
      return 0;
    };
    writeFileAtomically(folder / "a", "new");
    COMPARE_TEXT(log, "new over old; folder over new; ");
    beforeSync = [](const std::filesystem::path& /*synced*/) { return EIO; };
    QVERIFY_THROWS_EXCEPTION(WriteFailed, writeFileAtomically(folder / "a", "newer"));
    COMPARE_TEXT(test::bytesIn(folder / "a"), "new");
  }

  void changesNothingUntilCommitted() {
    const test::ScratchFolder folder;
    writeFileAtomically(folder / "a", "old");
    {
      StagedFile file(folder / "a");
      file.write("new");
      file.close();
      COMPARE_TEXT(test::bytesIn(folder / "a"), "old");
    }
    COMPARE_TEXT(folder.listing(), "a");
    writeFileAtomically(folder / "a", "new");
    COMPARE_TEXT(test::bytesIn(folder / "a"), "new");
  }

  void keepsTheOldFileWhenTheDiskIsFull() {
    const test::ScratchFolder folder;
    writeFileAtomically(folder / "a", "old");
    // The short one fits the stream's buffer, so it fails only when the file is closed.
    for (const std::size_t size : {200U, 200'000U}) {
      QVERIFY(test::failsOnAFullDisk<WriteFailed>(
          100, [&] { writeFileAtomically(folder / "a", std::string(size, 'x')); }));
      COMPARE_TEXT(test::bytesIn(folder / "a"), "old");
      COMPARE_TEXT(folder.listing(), "a");
    }
  }

  void followsALinkAndKeepsPermissions() {
    namespace fs = std::filesystem;
    const test::ScratchFolder folder;
    fs::create_symlink("real", folder / "link");
    writeFileAtomically(folder / "link", "first");
    const fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder / "real", ownerOnly);
    writeFileAtomically(folder / "link", "second");
    QVERIFY(fs::is_symlink(folder / "link"));
    COMPARE_TEXT(test::bytesIn(folder / "real"), "second");
    QVERIFY(fs::status(folder / "real").permissions() == ownerOnly);
  }

  void refusesWhatIsNoRegularFile() {
    const test::ScratchFolder folder;
    QCOMPARE(mkfifo((folder / "pipe").c_str(), 0600), 0);
    std::filesystem::create_directory(folder / "folder");
    std::filesystem::create_symlink("loop", folder / "loop");
    for (const char* name : {"pipe", "folder", "loop", "absent/a"}) {
      QVERIFY_THROWS_EXCEPTION(WriteFailed, writeFileAtomically(folder / name, "x"));
    }
    COMPARE_TEXT(folder.listing(), "folder loop pipe");
  }
};

IDEMSIM_SUITE(StagedFileTest)
}  // namespace idemsim
#include "staged_file_test.moc"

#include "simulation/results/staged_file.h"

#include <sys/stat.h>

#include "tests/results/full_disk.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/suite.h"

namespace idemsim {

class StagedFileTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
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

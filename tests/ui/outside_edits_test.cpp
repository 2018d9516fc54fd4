#include "simulation/scenario/settings.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"

namespace idemsim::test {

class OutsideEditsTest : public QObject {
  Q_OBJECT

  static constexpr const char* kTheirs = "format = 1 # theirs\nseed = 2\n";

  struct Desk {
    Desk() {
      std::ofstream(file) << "format = 1\n";
      open(app);
    }
    void open(DrivenWindow& window) const {
      window.window().files().open(qString(file.string()));
      window.settle();
    }
    void save() { app.press(Qt::Key_S, Qt::ControlModifier); }
    std::int64_t seed() { return app.workspace().scenario()[settings::kSeed]; }

    ScratchFolder folder;
    std::filesystem::path file = folder / "a.toml";
    DrivenWindow app;
  };

 private Q_SLOTS:
  void anUnmodifiedWindowFollowsTheFile() {
    Desk desk;
    std::ofstream(desk.file) << kTheirs;
    QTRY_COMPARE(desk.seed(), 2);
    DrivenWindow other;
    desk.open(other);
    for (const int seed : {3, 4}) {
      other.workspace().set("seed", std::to_string(seed));
      other.window().files().save();
      QTRY_COMPARE(desk.seed(), seed);
    }
    QVERIFY(!desk.app.workspace().hasUnsavedWork());
  }

  void aSaveThatBeatsTheWatcherReloads() {
    Desk desk;
    std::ofstream(desk.file) << kTheirs;
    desk.app.window().files().save();
    QCOMPARE(desk.seed(), 2);
    COMPARE_TEXT(bytesIn(desk.file), kTheirs);
  }

  void aFileThatWasChangedBehindAnExampleIsReloadedOnReturn() {
    Desk desk;
    desk.app.workspace().openExample({});
    desk.app.settle();
    std::ofstream(desk.file) << kTheirs;
    desk.app.click("leave_example");
    QTRY_COMPARE(desk.seed(), 2);
  }

  void aBrokenEditIsNotSavedOver() {
    Desk desk;
    std::ofstream(desk.file) << "format = 1\nsed = 2\n";
    desk.save();
    QVERIFY(desk.app.message().contains("a.toml:2:"));
    COMPARE_TEXT(bytesIn(desk.file), "format = 1\nsed = 2\n");
  }

  void editsOnBothSidesAreBothKept() {
    Desk desk;
    desk.app.workspace().set("seed", "7");
    std::ofstream(desk.file) << kTheirs;
    desk.save();
    desk.app.answer("Cancel");
    QCOMPARE(desk.seed(), 7);
    desk.app.window().close();
    desk.app.answer("Save");
    desk.app.answer("Save mine as…");
    desk.app.choosePath(desk.folder / "mine.toml");
    COMPARE_TEXT(bytesIn(desk.file), kTheirs);
    COMPARE_TEXT(bytesIn(desk.folder / "mine.toml"), "format = 1\nseed = 7\n");
    QTRY_VERIFY(!desk.app.window().isVisible());
  }

  void loadingTheFileCanBeUndone() {
    Desk desk;
    desk.app.workspace().set("seed", "7");
    std::ofstream(desk.file) << kTheirs;
    desk.save();
    desk.app.answer("Load the file");
    QCOMPARE(desk.seed(), 2);
    desk.app.press(Qt::Key_Z, Qt::ControlModifier);
    desk.save();
    COMPARE_TEXT(bytesIn(desk.file), "format = 1 # theirs\nseed = 7\n");
  }
};

IDEMSIM_SUITE(OutsideEditsTest)

}  // namespace idemsim::test

#include "outside_edits_test.moc"

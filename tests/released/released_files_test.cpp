// Files that a release wrote or shipped must keep opening whole. Those stored here never change.

#include "simulation/scenario/overrides.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/toml_input.h"
#include "simulation/scenario/writer.h"
#include "simulation/search/examples.h"
#include "simulation/storage/history.h"
#include "simulation/workshop/course_reader.h"
#include "simulation/workshop/diagnosis.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class ReleasedFilesTest : public QObject {
  Q_OBJECT

  static std::filesystem::path stored(const std::string& name) {
    return test::sourcePath("tests/released/1.0.0/" + name);
  }

 private Q_SLOTS:
  void aScenarioKeepsEveryTableAndKey() {
    const Catalogue& catalogue = standardCatalogue();
    const ScenarioFile file = loadScenario(stored("every-key.toml"), catalogue);
    const std::string written = writeScenario(file.scenario, catalogue);
    QVERIFY2(parseToml(written, {}) == parseToml(file.text, {}), written.c_str());
    COMPARE_TEXT(typedValue(file.scenario, catalogue, "lock.release"), "never");
    COMPARE_TEXT(typedValue(file.scenario, catalogue, "fault.2.nth"), "all");
    QCOMPARE(test::metricsFrom(file.scenario).intents, 1);
  }

  void aCourseKeepsEveryChapterAndPart() {
    const Course course = readCourse(DiskFolder(stored("course")), standardCatalogue());
    std::string parts;
    for (const Chapter& chapter : course.chapters) {
      QVERIFY(!chapter.title.english.empty() && !chapter.title.chinese.empty());
      const Exercise* exercise = chapter.exercise();
      const std::size_t count = exercise == nullptr
                                    ? chapter.lesson()->steps.size()
                                    : std::max(exercise->variants.size(), exercise->tickets.size());
      parts += chapter.id + "=" + std::to_string(count) + " ";
    }
    COMPARE_TEXT(parts,
                 "support-desk=6 05-expiry=7 06-database=7 09-layers=7 break-it=1 10-scale=4 "
                 "design-review=3 ");
    COMPARE_TEXT(course.appendix.chinese, test::bytesIn(stored("course/appendix.zh.md")));
  }

  void answersKeepWhatWasSaid() {
    const Chapter desk =
        readChapter(DiskFolder(stored("course")), "support-desk.toml", standardCatalogue());
    const std::vector<Diagnosis> answers = readDiagnoses(test::bytesIn(stored("answers.toml")), {},
                                                         *desk.exercise(), standardCatalogue());
    QVERIFY(answers == (std::vector<Diagnosis>{{"duplicate", true}, {"", false}}));
  }

  void anExampleIsStillKnownForOne() {
    const test::ScratchFolder folder;
    std::filesystem::copy(stored("examples"), folder.path());
    QVERIFY(saveFindings({}, folder.path(), standardCatalogue()) ==
            std::vector{folder / "duplicated.toml"});
  }

  void aHistoryKeepsEveryField() {
    const test::ScratchFolder folder;
    std::filesystem::copy_file(test::sourcePath("tests/results/history-1.sqlite"), folder / "h");
    const History history(folder / "h");
    const std::string keptAt = "2026-12-25T21:33:07Z";
    const std::vector<HistoryEntry> entries{
        {EntryId{2}, EntryKind::sweep, "Lock TTL", keptAt, "1.0.0", 1,
         "format = 1\n\n[sweep]\nvary = \"lock.ttl=1s,5s\"\n"},
        {EntryId{1}, EntryKind::run, "订单", keptAt, "1.0.0", 7, "format = 1\nseed = 7\n"}};
    QVERIFY(history.search() == (std::vector{EntryId{2}, EntryId{1}}));
    for (const HistoryEntry& entry : entries) QVERIFY(history.entry(entry.id) == entry);
    QVERIFY(history.metrics(EntryId{1}) == (std::vector<KeptMetric>{{"", "outcomes.correct", 1}}));
    QVERIFY(history.metrics(EntryId{2}) ==
            (std::vector<KeptMetric>{{"lock.ttl=1s", "outcomes.lost", 0, 0, 0.37}}));
  }
};

IDEMSIM_SUITE(ReleasedFilesTest)
}  // namespace idemsim
#include "released_files_test.moc"

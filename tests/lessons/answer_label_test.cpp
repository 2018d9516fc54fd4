#include "simulation/workshop/answer_label.h"

#include "simulation/workshop/course_pages.h"
#include "simulation/workshop/course_reader.h"
#include "simulation/workshop/marking.h"
#include "strategies/catalogue.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class AnswerLabelTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aNameStaysAComment() {
    const std::string labelled = withLabel("x = 1", ExerciseKind::code, {"e", "[[Ada\nwrite()\r"});
    COMPARE_TEXT(labelled, "x = 1\n-- idemsim exercise: e\n-- idemsim author: [[Ada write() \n");
    COMPARE_TEXT(withoutLabel(labelled), "x = 1\n");
    COMPARE_TEXT(labelOf(withLabel(labelled, ExerciseKind::code, {"e", "Bo"})).author, "Bo");
  }

  void marksHaveTheAuthorAndRefuseAnotherExercisesAnswer() {
    const Course course =
        readCourse(DiskFolder(sourcePath("resources/lessons")), standardCatalogue());
    const ScratchFolder folder;
    const std::string answer = "format = 1\r\n[lock]\r\nttl = '9s'\r\n";
    std::ofstream(folder / "1.toml")
        << answer << "# idemsim exercise: Lock-TTL\r\n# idemsim author: 小明\r\n";
    std::ofstream(folder / "2.toml") << withLabel(answer, ExerciseKind::design, {"break-it", "Bo"});
    std::ofstream(folder / "3.toml") << answer;
    const std::vector<Mark> marks =
        markFolder("lock-ttl", *course.chapters[exerciseNamed(course, "lock-ttl")].exercise(),
                   folder.path(), standardCatalogue());
    COMPARE_TEXT(marks[0].author + marks[1].author + marks[2].author, "小明Bo");
    QVERIFY(marks[0].error.empty() && marks[2].error.empty());
    COMPARE_TEXT(marks[1].error.english(),
                 "This is an answer to \"break-it\", not to \"lock-ttl\".");
  }
};

IDEMSIM_SUITE(AnswerLabelTest)

}  // namespace idemsim::test

#include "answer_label_test.moc"

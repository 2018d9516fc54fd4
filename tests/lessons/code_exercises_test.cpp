#include <fstream>

#include "simulation/scenario/files.h"
#include "simulation/workshop/code_judge.h"
#include "simulation/workshop/course_check.h"
#include "simulation/workshop/course_reader.h"
#include "simulation/workshop/marking.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class CodeExercisesTest : public QObject {
  Q_OBJECT

  static Chapter chapterNamed(const std::string& name) {
    return readChapter(DiskFolder(sourcePath("resources/lessons")), name + ".toml",
                       standardCatalogue());
  }
  static std::string script(const std::string& name) {
    return readTextFile(sourcePath("resources/lessons/lua/mend-handler") / (name + ".lua"));
  }

 private Q_SLOTS:
  // `idemsim check`, in app/workshop_commands, has every wrong answer fail. These fail for a
  // reason.
  void aWrongAnswerFailsWhereItShould_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("detail");
    const auto add = [](const char* name, const char* detail) {
      QTest::newRow(name) << name << detail;
    };
    add("refuses-all", "[No fault] Not done");
    add("does-nothing", "[No fault] The caller was told success");
    add("key-without-user", "[Two buyers, one id] The caller was told success");
    add("rejects-a-repeat", "[Any two faults] When the response is lost (1 fault");
    add("write-first", "[Any two faults] When the handler crashes before “charge”");
  }
  void aWrongAnswerFailsWhereItShould() {
    QFETCH(QString, name);
    QFETCH(QString, detail);
    const Exercise exercise = *chapterNamed("mend-handler").exercise();
    const Scenario attempt = withScript(exercise, {"a.lua", script(name.toStdString())});
    const Mark mark{{}, {}, judgeAttempt(exercise, attempt, standardCatalogue())};
    VERIFY_CONTAINS(mark.detail(LessonLanguage::english).english(), detail.toStdString());
  }

  void aKeyThatExpiresFailsOnlyAfterALongWait() {
    const Exercise exercise = *chapterNamed("mend-handler").exercise();
    const std::string code =
        qt(script("two-guards")).replace("key = key }", "key = key, ttl = '1h' }").toStdString();
    const Judgement judgement =
        judgeAttempt(exercise, withScript(exercise, {"a.lua", code}), standardCatalogue());
    QCOMPARE(judgement.casesPassed(), judgement.cases.size() - 1);
    QVERIFY(!judgement.cases.back().passed());
  }

  void checkRefusesAWrongAnswerThatPasses() {
    Chapter chapter = chapterNamed("mend-handler");
    auto& exercise = std::get<Exercise>(chapter.body);
    exercise.faults = 1;
    exercise.variants[0].wrongAnswers = {exercise.variants[0].solutions[0]};
    COMPARE_TEXT(sentences(checkChapter(chapter, standardCatalogue())[0].misses).english(),
                 "Wrong answer 1 passes.");
  }

  void scriptsAndScenariosAreMarked() {
    Exercise exercise = *chapterNamed("mend-handler").exercise();
    exercise.faults = 1;
    const ScratchFolder folder;
    std::ofstream(folder / "a.lua")
        << "\xEF\xBB\xBF" << qt(script("two-guards")).replace("\n", "\r\n").toStdString();
    std::ofstream(folder / "b.lua.txt") << "function handle(req)\n  wirte()\nend\n";
    std::ofstream(folder / "c.lua") << "function handle(req)\n  while true do end\nend\n";
    std::ofstream(folder / "d.lua") << "";
    std::ofstream(folder / "e.toml") << "format = 1\n[unique_index]\n";
    // Without a payment its charge would not be missed, but that is locked.
    std::ofstream(folder / "f.toml")
        << "format = 1\n[service]\ncode = 'function handle(req) write{ unique = req.user .. req.id "
           "} return SUCCESS end'\n";
    const std::vector<Mark> marks = markFolder("any", exercise, folder.path(), standardCatalogue());
    std::string results;
    for (const Mark& mark : marks) results += std::string(describe(mark.result()).name) + " ";
    COMPARE_TEXT(results, "passed error failed error error failed ");
    VERIFY_CONTAINS(marks[1].error.english(), "b.lua.txt:2");
  }
};

IDEMSIM_SUITE(CodeExercisesTest)

}  // namespace idemsim::test

#include "code_exercises_test.moc"

#include <QTemporaryDir>
#include <fstream>

#include "simulation/workshop/code_change.h"
#include "simulation/workshop/course_check.h"
#include "simulation/workshop/course_pages.h"
#include "simulation/workshop/course_reader.h"
#include "simulation/workshop/step_run.h"
#include "tests/lessons/own_system_lesson.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class CourseTest : public QObject {
  Q_OBJECT

  // A lost response and a retry make two orders; with no retry there is one.
  static QString lessonText() {
    return "format = 1\n"
           "title = 'Mine'\n"
           "[[step]]\n"
           "title = 'One'\n"
           "question = { en = 'How many?', zh = '几笔？' }\n"
           "scenario = '''\n"
           "[[fault]]\n"
           "kind = 'drop'\n"
           "point = 'response'\n"
           "'''\n"
           "ask = 'counts.writes'\n"
           "choices = [1, 2]\n"
           "answer = 2\n"
           "reveal = 'Twice.'\n"
           "[step.change]\n"
           "label = 'No retry.'\n"
           "set = ['client.tries=1']\n"
           "answer = 1\n"
           "reveal = 'Once.'\n";
  }

  std::filesystem::path folder() const { return home_.filePath("course").toStdString(); }
  void put(const std::string& name, const QString& text) const {
    std::ofstream(folder() / name, std::ios::binary) << text.toStdString();
  }
  Course courseWith(const QString& lesson) const {
    put("one.toml", lesson);
    return readCourse(DiskFolder(folder()), standardCatalogue());
  }
  // What reading or checking has to say against the lesson.
  std::string complaintsOf(const QString& lesson) const {
    try {
      return missesOf(courseWith(lesson));
    } catch (const BadInput& bad) {
      return bad.what();
    }
  }
  static std::string missesOf(const Course& course) {
    std::string misses;
    for (const Chapter& chapter : course.chapters) {
      for (const CheckedPart& part : checkChapter(chapter, standardCatalogue())) {
        for (const Text& miss : part.misses) misses += part.name + ": " + miss.english() + "\n";
      }
    }
    return misses;
  }
  static Course builtIn() {
    return readCourse(DiskFolder(sourcePath("resources/lessons")), standardCatalogue());
  }
  static const LessonStep& stepAt(const Course& course, const CoursePage& page) {
    return course.chapters[page.chapter].lesson()->steps[page.part];
  }
  static std::vector<CoursePage> stepsOf(const Course& course, const char* path) {
    std::vector<CoursePage> pages = pagesOf(course, pathNamed(course, path));
    std::erase_if(pages, [&](const CoursePage& page) {
      return page.kind != CoursePage::Kind::part ||
             course.chapters[page.chapter].lesson() == nullptr;
    });
    return pages;
  }
  static std::vector<Wording> wordingsOf(const Chapter& chapter) {
    std::vector<Wording> all{chapter.title};
    if (const Exercise* exercise = chapter.exercise()) {
      all.insert(all.end(), {exercise->task, exercise->debrief});
      all.insert(all.end(), exercise->hints.begin(), exercise->hints.end());
      for (const SupportTicket& ticket : exercise->tickets) all.push_back(ticket.text);
      for (const Alteration& each : exercise->cases) all.push_back(each.label);
      for (const Alteration& each : exercise->causes) all.push_back(each.label);
      return all;
    }
    all.push_back(chapter.lesson()->takeaway);
    for (const LessonStep& step : chapter.lesson()->steps) {
      all.insert(all.end(),
                 {step.title, step.setup, step.question, step.before.reveal, step.after.reveal});
      if (step.hasChange()) all.push_back(step.change);
      if (!step.notes.empty()) all.push_back(step.notes);
      for (const Alteration& each : step.designs) all.push_back(each.label);
      for (const Alteration& each : step.troubles) all.push_back(each.label);
      for (const Option& option : step.options) {
        const bool words =
            option.label.english.find_first_not_of("0123456789") != std::string::npos;
        if (words) all.push_back(option.label);
      }
    }
    return all;
  }

  QTemporaryDir home_;

 private Q_SLOTS:
  void init() {
    std::filesystem::create_directories(folder());
    put("course.toml", "format = 1\ntitle = 'Ours'\ncontents = ['one.toml']\n");
  }

  // Exercises in code, whose searches are long, are checked in app/workshop_commands.
  void theBuiltInCourseSaysWhatTheEngineDoes() {
    Course course = builtIn();
    std::erase_if(course.chapters, [](const Chapter& chapter) {
      return chapter.exercise() != nullptr && chapter.exercise()->kind == ExerciseKind::code;
    });
    COMPARE_TEXT(missesOf(course), "");
  }

  void aChangeToTheHandlerShowsInBothLanguagesAndStillMeetsItsFault() {
    const Course course = builtIn();
    for (const CoursePage& page : stepsOf(course, "")) {
      const LessonStep& step = stepAt(course, page);
      if (step.comparesDesigns()) continue;
      const char* title = step.title.english.c_str();
      const bool differs = luaOf(step.before.scenario, standardCatalogue()) !=
                           luaOf(step.after.scenario, standardCatalogue());
      QVERIFY2(!differs || (!step.before.java.empty() && step.before.java != step.after.java),
               title);
      QVERIFY2(
          step.after.scenario.faults().empty() ||
              runStep(step, step.after.scenario, standardCatalogue()).result.unfiredFaults.empty(),
          title);
    }
  }

  void thePathsFitTheirTimeAndHaveNotes() {
    const Course course = builtIn();
    QCOMPARE(stepsOf(course, "core").size(), 30U);
    QVERIFY(stepsOf(course, "hour").size() <= 10);
    for (const char* path : {"core", "hour"}) {
      for (const CoursePage& page : stepsOf(course, path))
        QVERIFY2(!stepAt(course, page).notes.empty(), stepAt(course, page).title.english.c_str());
    }
  }

  void aStepNeedsNoChange() {
    const Course course = courseWith(lessonText().section("[step.change]", 0, 0));
    QVERIFY(!course.chapters[0].lesson()->steps[0].hasChange());
    COMPARE_TEXT(missesOf(course), "");
  }

  void aLessonTakesItsCodeFromFiles() {
    put("Shop.java",
        "\uFEFFclass Shop {\r\n  int a() {\r\n    return b();\r\n  }\r\n  int b(int x,\r\n      "
        "int y) {\r\n    if (x) {\r\n      y++;\r\n    }\r\n  }\r\n}\r\n");
    put("once.lua", "function handle(req)\n  write{ unique = req.id }\n  return SUCCESS\nend\n");
    put("typo.lua", "function handle(req)\n  wirte()\n  return SUCCESS\nend\n");
    const QString lesson = lessonText()
                               .replace("ask =", "java = 'Shop.java#b'\nask =")
                               .replace("client.tries=1", "service.file=once.lua");
    const Course course = courseWith(lesson);
    COMPARE_TEXT(missesOf(course), "");
    COMPARE_TEXT(course.chapters[0].lesson()->steps[0].after.java, "if (x) {\n  y++;\n}\n");
    VERIFY_CONTAINS(complaintsOf(QString(lesson).replace("#b", "#c")),
                    "one.toml:11: java: The file has no method");
    VERIFY_CONTAINS(complaintsOf(QString(lesson).replace("Shop.java", "../Shop.java")),
                    "one.toml:11: java");
    VERIFY_CONTAINS(complaintsOf(QString(lesson).replace("once.lua", "gone.lua")),
                    "one.toml:18: set");
    VERIFY_CONTAINS(complaintsOf(QString(lesson).replace("once.lua", "typo.lua")), "typo.lua:2");
  }

  void aPathNamesStepsThatExist() {
    const auto withParts = [&](const QString& parts) {
      put("course.toml",
          "format = 1\ntitle = 'T'\ncontents = ['one.toml']\n[[path]]\nid = 'a'\nen = 'A'\nparts "
          "= " +
              parts);
      return complaintsOf(lessonText());
    };
    COMPARE_TEXT(withParts("['1.1']"), "");
    VERIFY_CONTAINS(withParts("['1.2']"), "course.toml:7: parts: Lesson 1 has steps 1 to 1.");
    VERIFY_CONTAINS(withParts("['2.1']"), "course.toml:7: parts: Expected a lesson from 1 to 1");
    VERIFY_CONTAINS(withParts("[1.1]"), "in quotes");
  }

  void theBuiltInCourseIsWholeInBothLanguages() {
    const Course course = builtIn();
    const auto isLesson = [](const Chapter& chapter) { return chapter.lesson() != nullptr; };
    QCOMPARE(std::ranges::count_if(course.chapters, isLesson), 12);
    QCOMPARE(course.chapters.size(), 19U);
    for (const Chapter& chapter : course.chapters) {
      for (const Wording& words : wordingsOf(chapter))
        QVERIFY2(!words.english.empty() && !words.chinese.empty(),
                 (chapter.id + words.english).c_str());
    }
  }

  void theAnswerComesFromTheRunAndNotFromTheFile() {
    const Course course = courseWith(lessonText().replace("answer = 2", "answer = 1"));
    const LessonStep& step = course.chapters[0].lesson()->steps[0];
    QCOMPARE(runStep(step, step.before.scenario, standardCatalogue()).rightOptions(step),
             std::vector<std::size_t>{1});
    VERIFY_CONTAINS(missesOf(course), "one.toml:3: One: The run answers 2; the lesson says 1.");
  }

  void aMistakeIsNamed_data() {
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
    QTest::addColumn<QString>("complaint");
    const auto add = [](const char* from, const char* to, const char* complaint) {
      QTest::newRow(complaint) << from << to << complaint;
    };
    add("answer = 1", "answer = 2", "After the change: The run answers 1");
    add("[1, 2]", "[0, 1]", "Expected one choice to hold the answer 2, but 0 do");
    add("[1, 2]", "[{ min = 1, en = 'Some' }, 2]", "the answer 2, but 2 do");
    add("[1, 2]", "[2]", "one.toml:12: choices: Expected from 2 to 9");
    add("ask =", "expect = ['counts.requests=3']\nask =", "counts.requests is 2; expected 3");
    add("'response'\n", "'response'\nnth = 2\n", "never fired");
    add("kind =", "knid =", "one.toml:8: fault.1.knid");
    add("question", "qestion", "Did you mean \"question\"");
    add("counts.writes", "counts.rites", "one.toml:11: ask");
    add("client.tries", "client.tires", "one.toml:17: set");
    add("zh =", "fr =", "one.toml:5: fr");
    add("ask =", "intent = 2\nask =", "Expected a number from 1 to 1");
    add("reveal = 'Twice.'", "", "one.toml:3: reveal");
    add("format = 1", "format = 2", "newer version");
    add("format = 1", "", "format = 1");
    add("'Twice.'", "'gone.md'", "cannot be read");
  }
  void aMistakeIsNamed() {
    QFETCH(QString, from);
    QFETCH(QString, to);
    QFETCH(QString, complaint);
    VERIFY_CONTAINS(complaintsOf(lessonText().replace(from, to)), complaint.toStdString());
  }

  void filesFromAnotherEditorReadTheSame() {
    const QString mark(QChar::ByteOrderMark);
    put("why.md", mark + "One.\r\n\r\nTwo.");
    const Course course = courseWith(
        mark +
        lessonText().replace("'Twice.'", "'why.md'").replace("ask", "Ask").replace("\n", "\r\n"));
    COMPARE_TEXT(missesOf(course), "");
    const Wording& reveal = course.chapters[0].lesson()->steps[0].before.reveal;
    COMPARE_TEXT(reveal.in(LessonLanguage::chinese), "One.\n\nTwo.");
  }

  void aCourseReadsNothingOutsideItsFolder() {
    put("../private.md", "Not for lessons.");
    std::filesystem::create_symlink("../private.md", folder() / "link.md");
    for (const QString& name :
         {QString("../private.md"), QString("link.md"), home_.filePath("private.md")})
      VERIFY_CONTAINS(complaintsOf(lessonText().replace("Twice.", name)),
                      "inside the lessons' folder");
  }

  void anExerciseNeedsAStartThatFailsAndASolutionThatPasses() {
    const QString exercise =
        "format = 1\nexercise = 'design'\ntitle = 'T'\ntask = 'Do'\nscenario = ''\n"
        "editable = ['unique_index']\nexpect = ['outcomes.correct=1']\n"
        "solutions = [['unique_index.enabled=true']]\n"
        "case = [{ en = 'Twice', set = ['intent.1.clicks=50ms'] }]\n";
    COMPARE_TEXT(complaintsOf(exercise), "");
    VERIFY_CONTAINS(complaintsOf(QString(exercise).replace("intent.1.clicks", "lock.ttl")),
                    "The starting point passes");
    VERIFY_CONTAINS(
        complaintsOf(QString(exercise).replace("unique_index.enabled", "token.enabled")),
        "Solution 1 does not pass");
    VERIFY_CONTAINS(complaintsOf(QString(exercise).replace("['unique_index']", "['fault']")),
                    "stays locked");
  }

  void aLessonCanAskAboutItsOwnParts() {
    COMPARE_TEXT(complaintsOf(qt(kShopLesson)), "");
    VERIFY_CONTAINS(complaintsOf(qt(kShopLesson).replace("inbox.caught=1", "inbox.caught=2")),
                    "layers.inbox.caught is 1");
    VERIFY_CONTAINS(
        complaintsOf(qt(kShopLesson).replace("ask = 'effects.ship", "ask = 'effects.shop")),
        "effects.ship.duplicated");
  }

  void anExerciseCanLeaveItsOwnPartsToTheLearner() {
    COMPARE_TEXT(complaintsOf(qt(kShopExercise)), "");
    VERIFY_CONTAINS(complaintsOf(qt(kShopExercise).replace("['layer.inbox', ", "[")),
                    "ship: once: 0, but the least allowed is 1");
    VERIFY_CONTAINS(
        complaintsOf(qt(kShopExercise).replace("['layer.inbox', ", "['layer.other.on', ")),
        "There is no [layer.other]");
  }
};

IDEMSIM_SUITE(CourseTest)

}  // namespace idemsim::test

#include "course_test.moc"

#include <QTemporaryDir>
#include <fstream>

#include "simulation/scenario/writer.h"
#include "simulation/workshop/alteration.h"
#include "simulation/workshop/course_reader.h"
#include "simulation/workshop/diagnosis.h"
#include "simulation/workshop/marking.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class ExercisesTest : public QObject {
  Q_OBJECT

  static Exercise named(const std::string& name) {
    const DiskFolder folder(sourcePath("resources/lessons"));
    return *readChapter(folder, name + ".toml", standardCatalogue()).exercise();
  }
  static Mark attempt(const Exercise& exercise, const Assignments& set) {
    const Scenario scenario = altered(exercise.variants[0].start, standardCatalogue(), set);
    return {{}, {}, judgeAttempt(exercise, scenario, standardCatalogue())};
  }
  static std::string detailOf(const Mark& mark) {
    return mark.detail(LessonLanguage::english).english();
  }

 private Q_SLOTS:
  // The slow job holds its lock for just over 7 s, and the last try comes just after 11 s.
  void anyTtlBetweenTheSlowJobAndTheLastTryPasses() {
    const Exercise exercise = named("lock-ttl");
    for (int seconds = 1; seconds <= 14; ++seconds) {
      const Judgement judgement =
          attempt(exercise, {"lock.ttl=" + std::to_string(seconds) + "s"}).judgement;
      QCOMPARE(judgement.cases[0].passed(), seconds > 7);
      QCOMPARE(judgement.cases[1].passed(), seconds <= 11);
    }
  }

  void lockedSettingsDoNotHelp() {
    const Mark mark =
        attempt(named("lock-ttl"), {"lock.enabled=false", "lock.watchdog=true", "client.tries=99",
                                    "expect.outcomes.correct.min=0"});
    QCOMPARE(mark.result(), MarkResult::failed);
    VERIFY_CONTAINS(detailOf(mark), "Locked, and so taken from the exercise");
    VERIFY_CONTAINS(detailOf(mark), "client.tries");
  }

  void nothingButTheEditableKeyIsEverTaken() {
    const Exercise exercise = named("lock-ttl");
    const Scenario& start = exercise.variants[0].start;
    for (int seed = 1; seed <= 200; ++seed) {
      const Scenario taken = grafted(exercise, start, randomScenario(seed), standardCatalogue());
      QVERIFY(altered(taken, standardCatalogue(), {"lock.ttl=3s"}) == start);
    }
  }

  void theConsumerNeedsBothHalvesOfItsRepair() {
    const Exercise exercise = named("repair-consumer");
    VERIFY_CONTAINS(
        detailOf(attempt(exercise, {"unique_index.enabled=true", "marker.on_error=delete"})),
        "[Early crash] The caller was told success");
    VERIFY_CONTAINS(detailOf(attempt(exercise, {"marker.mode=two_state", "marker.key=request_id"})),
                    "[Late crash] Done more often");
    QCOMPARE(attempt(exercise,
                     {"unique_index.key=request_id", "marker.mode=two_state", "marker.lease=5s"})
                 .result(),
             MarkResult::passed);
  }

  void breakingIsHeldToTheSearchsMinimum() {
    const Exercise exercise = named("break-it");
    const Assignments two{"fault.1.kind=pause", "fault.1.point=write", "fault.1.for=9s",
                          "intent.1.reloads=6s"};
    const auto with = [&](const std::string& more) {
      Assignments set = two;
      set.push_back(more);
      return attempt(exercise, set);
    };
    QCOMPARE(attempt(exercise, two).result(), MarkResult::passed);
    VERIFY_CONTAINS(detailOf(with("intent.1.clicks=1min")),
                    "Broken, with 3. The search does it with 2.");
    VERIFY_CONTAINS(detailOf(with("fault.1.nth=all")), "counts as many");
    VERIFY_CONTAINS(detailOf(attempt(exercise, {"lock.enabled=false", "intent.1.clicks=50ms"})),
                    "The data is still right");
  }

  void ticketsAreJudgedByTheirTraces() {
    Exercise exercise = named("support-desk");
    std::vector<Diagnosis> answers{{"duplicate", true}, {"expired", false},    {"burnt", false},
                                   {"missing", false},  {"cache_lost", false}, {"duplicate", true}};
    QVERIFY(judgeDiagnoses(exercise, answers, standardCatalogue()).passed());
    QCOMPARE(judgeDiagnoses(exercise, {}, standardCatalogue()).casesPassed(), 0U);
    Scenario& scenario = exercise.variants[0].start;
    scenario = altered(scenario, standardCatalogue(), {"intent.4.token=stolen"});
    QVERIFY(!judgeDiagnoses(exercise, answers, standardCatalogue()).cases[3].passed());
    answers[3].cause = "not_allowed";
    QVERIFY(judgeDiagnoses(exercise, answers, standardCatalogue()).passed());
    answers[1] = {};
    QVERIFY(readDiagnoses(writeDiagnoses(answers), "a.toml", exercise, standardCatalogue()) ==
            answers);
  }

  void everyFileHandedInGetsARow() {
    const Exercise exercise = withSeeds(named("design-review"), 40, 1);
    const QTemporaryDir home;
    const std::filesystem::path folder = home.path().toStdString();
    QVERIFY_THROWS_EXCEPTION(BadInput, markFolder("any", exercise, folder, standardCatalogue()));
    QVERIFY_THROWS_EXCEPTION(BadInput,
                             markFolder("any", exercise, folder / "gone", standardCatalogue()));
    std::filesystem::create_directory(folder / "b");
    std::ofstream(folder / "a.toml")
        << writeScenario(exercise.variants[1].solutions[0], standardCatalogue());
    std::ofstream(folder / "b/design.toml.txt")
        << writeScenario(exercise.variants[2].start, standardCatalogue());
    std::ofstream(folder / "c.toml") << "format = 1\n[lock]\nttl = 5\n";
    std::ofstream(folder / "d.toml") << "format = 1\n[traffic]\noperation = 'set_value'\n";
    std::ofstream(folder / "e.toml") << "format = 1\n[provider_key]\n";
    std::ofstream(folder / "f.docx") << "PK\xff\xfe";
    std::ofstream(folder / ".DS_Store") << "x";

    const std::vector<Mark> marks = markFolder("any", exercise, folder, standardCatalogue());
    std::string rows;
    for (const Mark& mark : marks)
      rows +=
          mark.file + " " + mark.variant + " " + std::string(describe(mark.result()).name) + "\n";
    COMPARE_TEXT(rows,
                 "a.toml payment passed\nb/design.toml.txt stock failed\nc.toml  error\n"
                 "d.toml  error\ne.toml order error\nf.docx  error\n");
    VERIFY_CONTAINS(detailOf(marks[1]), "The seed was 40.");
    VERIFY_CONTAINS(detailOf(marks[2]), "c.toml:3: lock.ttl");
  }
};

IDEMSIM_SUITE(ExercisesTest)

}  // namespace idemsim::test

#include "exercises_test.moc"

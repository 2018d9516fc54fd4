#include "simulation/story/narration.h"
#include "strategies/catalogue.h"
#include "tests/support/json_compare.h"
#include "tests/support/suite.h"
#include "ui/handout/course_source.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/shown_step.h"
#include "ui/web/course_json.h"
#include "ui/web/film.h"
#include "ui/web/offline_course.h"
#include "ui/web/web_page.h"

namespace idemsim::test {

class WebDocumentsTest : public QObject {
  Q_OBJECT

  std::shared_ptr<const Course> course_ = loadCourse({}, standardCatalogue());

 private Q_SLOTS:
  void noQuestionHoldsItsAnswerOrWhatHappensLater() {
    int timelines = 0;
    for (const CoursePage& page : pagesOf(*course_, nullptr)) {
      const LessonStep* step = stepAt(*course_, page);
      if (step == nullptr) continue;
      const WebJson question = pageJson(*course_, page, Phase::predict, standardCatalogue(), {});
      const std::string name = idOfPage(*course_, page);
      for (const char* key : {"right", "answer", "reveal", "chart", "change"})
        QVERIFY2(!question.contains(key), name.c_str());
      if (!question.contains("episode")) continue;
      ++timelines;
      const WebJson& episode = question["episode"];
      QVERIFY2(!episode.contains("story"), name.c_str());
      const ShownStep result = showStep(*step, step->before.scenario, standardCatalogue(), {});
      QCOMPARE(qt(episode["moments"].back()["words"].get<std::string>()),
               shown(narrate(*result.episode, (*result.episode)[result.lastOpen])));
      // Harm is all that is ever drawn in this colour.
      const auto harm = static_cast<int>(placeInPalette(&Theme::bad));
      for (const char* film : {"timeline", "map"}) {
        for (const WebJson& shape : episode[film]["shapes"])
          QVERIFY2(shape.value("fill", 0) / 1000 != harm && shape.value("stroke", 0) / 1000 != harm,
                   (name + shape.dump()).c_str());
      }
    }
    QVERIFY(timelines > 60);
  }

  void aFilmHasWhatItsListsPaintAndSharesTheSame() {
    const Theme& light = theme(Shade::light);
    DrawList list{pictureFont(), light};
    list.fill({1, 2, 3, 4}, light.tint(light.good, 0.5));
    Film film({100, 50});
    film.addFrame(list);
    list.text("<b>", {10, 20}, light.bad, {.bold = true});
    film.addFrame(list);
    const WebJson made = film.json();
    QCOMPARE(made["frames"][1]["shapes"].dump(), "[0,1]");
    QCOMPARE(made["shapes"].size(), 2U);
    QCOMPARE(made["shapes"][0]["path"], "M1 2L4 2L4 6L1 6L1 2");
    QCOMPARE(made["shapes"][0]["fill"], placeInPalette(&Theme::good) * 1000 + 50);
    QCOMPARE(made["shapes"][1]["text"], "<b>");
    QCOMPARE(made["shapes"][1]["bold"], true);
    QCOMPARE(made["shapes"][1]["fill"], placeInPalette(&Theme::bad) * 1000 + 100);
  }

  void everyWordOfThePageIsTranslated() {
    const LanguageScope scope(Language::chinese);
    QVERIFY(pageStrings().contains("Join the class"));
    for (const QString& english : pageStrings()) {
      const QString chinese = Ui::tr(english.toUtf8().constData());
      QVERIFY2(chinese != english && chinese.count('%') == english.count('%'),
               qUtf8Printable(english));
    }
  }

  void aBrowserGetsOneLanguageWhateverTheWindowShows() {
    setBothLanguages(true);
    const SoleLanguage scope(Language::chinese);
    const QString title = said(course_->title);
    setBothLanguages(false);
    QCOMPARE(title, qString(course_->title.chinese));
  }

  void theOfflineCourseIsOneSmallFile() {
    const QString page = qString(offlineCourse(*course_, {}, standardCatalogue(), {}));
    QVERIFY2(page.toUtf8().size() < 10'000'000, qPrintable(QString::number(page.size())));
    QVERIFY(page.contains("connect-src 'none'"));
    QCOMPARE(page.count("</script"), 2);
    for (const CoursePage& each : pagesOf(*course_, nullptr))
      QVERIFY(page.contains("zh " + qString(idOfPage(*course_, each)) + " 0"));
  }
};

IDEMSIM_SUITE(WebDocumentsTest)

}  // namespace idemsim::test

#include "web_documents_test.moc"

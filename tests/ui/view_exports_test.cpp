#include <QPushButton>
#include <QSignalSpy>

#include "tests/results/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"
#include "ui/breaking/matrix_state.h"
#include "ui/experiments/search_state.h"
#include "ui/experiments/tune_state.h"
#include "ui/exporter/exporter.h"
#include "ui/handout/lesson_words.h"
#include "ui/lessons/learn_state.h"

namespace idemsim::test {

// File > Export, in every view.
class ViewExportsTest : public QObject {
  Q_OBJECT

  static constexpr int kPatience = 120'000;

  static QList<QAction*> offered(DrivenWindow& app) {
    QMenu* menu = app.window().findChild<QPushButton*>("export_run")->menu();
    Q_EMIT menu->aboutToShow();
    return menu->actions();
  }
  static bool offers(DrivenWindow& app, ExportFormat format) {
    return std::ranges::count(offered(app), labelOf(format) + "…", &QAction::text) > 0;
  }
  static void ask(DrivenWindow& app, ExportFormat format) {
    for (QAction* action : offered(app)) {
      if (action->text() == labelOf(format) + "…") action->trigger();
    }
  }
  static std::string savedAs(DrivenWindow& app, ExportFormat format) {
    const ScratchFolder folder;
    const auto path = folder / ("out" + std::string(endingFor(format)));
    const QSignalSpy saved(&app.states().exporter, &Exporter::saved);
    app.choosePath(path);
    std::ignore = QTest::qWaitFor([&] { return !saved.isEmpty(); }, kPatience);
    return bytesIn(path);
  }
  static std::string exported(DrivenWindow& app, ExportFormat format) {
    ask(app, format);
    return savedAs(app, format);
  }
  static void finish(const Job& job) {
    QVERIFY(QTest::qWaitFor([&] { return !job.isRunning(); }, kPatience));
    QTest::qWait(1);
  }

 private Q_SLOTS:
  void init() { Progress().forget(); }

  void aLessonGivesItsOwnStepAndKeepsItsSecret() {
    DrivenWindow app;
    app.workspace().set("title", "Unrelated");
    app.window().showView("learn");
    app.states().learn().goTo(0);
    StepSession& step = app.states().learn().stepSession();
    finish(step.job());
    const std::string title = said(step.step().title).toHtmlEscaped().toStdString();
    const std::string covered = exported(app, ExportFormat::svg);
    VERIFY_CONTAINS(covered, title);
    QVERIFY(covered.find("The caller was told") == std::string::npos);
    QVERIFY(!offers(app, ExportFormat::json) && !offers(app, ExportFormat::html_report));

    step.reveal();
    VERIFY_CONTAINS(exported(app, ExportFormat::svg), "The caller was told");
    for (const ExportFormat format :
         {ExportFormat::svg, ExportFormat::json, ExportFormat::html_report}) {
      const std::string bytes = exported(app, format);
      VERIFY_CONTAINS(bytes, title);
      QVERIFY(bytes.find("Unrelated") == std::string::npos);
    }
    step.compareWith(step.step().after.scenario);
    finish(step.job());
    VERIFY_CONTAINS(exported(app, ExportFormat::svg), "After: ");
  }

  void everyKindOfStepAndExerciseExports() {
    DrivenWindow app;
    app.window().showView("learn");
    auto& learn = app.states().learn();
    std::set<Exhibit> seen;
    for (std::size_t place = 0; place < learn.course()->chapters.size(); ++place) {
      const Chapter& chapter = learn.course()->chapters[place];
      if (chapter.id == "design-review") {
        learn.goTo(place);
        finish(learn.exerciseSession().job());
        VERIFY_CONTAINS(exported(app, ExportFormat::svg), said(chapter.title).toStdString());
      }
      if (chapter.lesson() == nullptr) continue;
      for (std::size_t part = 0; part < chapter.lesson()->steps.size(); ++part) {
        const LessonStep& step = chapter.lesson()->steps[part];
        if (!seen.insert(step.exhibit).second) continue;
        learn.goTo(place, part);
        finish(learn.stepSession().job());
        learn.stepSession().reveal();
        VERIFY_CONTAINS(exported(app, ExportFormat::svg),
                        said(step.title).toHtmlEscaped().toStdString());
        const Wording& name = step.designs.empty() ? step.title : step.designs.back().label;
        VERIFY_CONTAINS(exported(app, ExportFormat::json), said(name).toStdString());
      }
    }
  }

  void theOtherViewsGiveTheirOwnResults() {
    DrivenWindow app;
    app.window().showView("tune");
    finish(app.states().sweep.job());
    VERIFY_CONTAINS(exported(app, ExportFormat::json), "\"sweep_");
    app.window().showView("break");
    auto& search = app.states().search;
    finish(search.searchJob());
    VERIFY_CONTAINS(exported(app, ExportFormat::svg), "fault)");
    app.find<QTabWidget>("breaking").setCurrentIndex(1);
    finish(app.states().breaking.matrix.job());
    VERIFY_CONTAINS(exported(app, ExportFormat::svg), "The worst that one fault");
    app.window().showView("history");
    QCOMPARE(offered(app).size(), 1);
    QVERIFY(!offered(app).front()->isEnabled());
  }

  void aTabThatShowsNoPictureOffersNone() {
    DrivenWindow app;
    for (const ExploreTab tab : {ExploreTab::intents, ExploreTab::compare, ExploreTab::data}) {
      app.turnTo(tab);
      QVERIFY(offers(app, ExportFormat::csv) && !offers(app, ExportFormat::png));
    }
  }

  void aRunThatEndsBehindTheDialogDoesNotChangeThePicture() {
    DrivenWindow app;
    app.workspace().set("lock.ttl", "1min");
    ask(app, ExportFormat::svg);
    app.settle();
    QVERIFY(app.playback().story().outcome != Outcome::duplicated);
    const std::string picture = savedAs(app, ExportFormat::svg);
    VERIFY_CONTAINS(picture, "Duplicated");
  }

  void quittingAsksWhileAnExportRuns() {
    const ScratchFolder folder;
    {
      DrivenWindow app;
      auto& exporter = app.states().exporter;
      exporter.start(exportableRuns({scenarioFrom("traffic.intents = 1000000000")},
                                    standardCatalogue(), Events::left_out),
                     ExportFormat::csv, qt((folder / "a.csv").string()));
      QVERIFY(!app.window().close());
      app.answer("Let it finish");
      QVERIFY(app.window().isVisible() && exporter.job().isRunning());
      app.window().close();
      app.answer("Quit anyway");
      QTRY_VERIFY(!app.window().isVisible());
    }
    COMPARE_TEXT(folder.listing(), "");
  }

  void theQuestionGoesWhenTheHandoutIsSaved() {
    const ScratchFolder folder;
    DrivenWindow app;
    app.window().showView("learn");
    app.window().findChild<QAction*>("handout-en.html")->trigger();
    auto* dialog = app.window().findChild<QFileDialog*>();
    dialog->close();
    Q_EMIT dialog->fileSelected(qt((folder / "a.html").string()));
    QVERIFY(!app.window().close() && app.message().startsWith("An export is still running"));
    finish(app.states().learn().handoutJob());
    QVERIFY(app.message().isEmpty() && app.window().isVisible());
    COMPARE_TEXT(folder.listing(), "a.html");
  }
};

IDEMSIM_SUITE(ViewExportsTest)

}  // namespace idemsim::test

#include "view_exports_test.moc"

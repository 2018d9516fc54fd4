// No label on a map or a timeline covers another, lies across an arrow or leaves the picture.

#include <fmt/format.h>

#include <QDirIterator>

#include "simulation/replay/replay.h"
#include "simulation/search/search.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/ui/drawn_words.h"
#include "ui/common/words.h"
#include "ui/handout/course_source.h"
#include "ui/handout/shown_step.h"
#include "ui/map/intent_overlay.h"
#include "ui/map/map_drawing.h"
#include "ui/map/run_overlay.h"
#include "ui/timeline/episode_picture.h"
#include "ui/timeline/scene_layout.h"
#include "ui/workspace/file_actions.h"

namespace idemsim::test {

class ClearPicturesTest : public QObject {
  Q_OBJECT

  struct Screen {
    QSizeF size;
    int pixels;
  };
  // As in Explore, and as a lesson is presented.
  static constexpr std::array kScreens{Screen{{1060, 430}, 13}, Screen{{880, 640}, 20}};

  static QString clashOnMap(const SystemMap& map, const MapOverlay& fullest,
                            const std::vector<MapOverlay>& shown) {
    for (const Screen& screen : kScreens) {
      const MapLayout layout =
          layOutMap(map, fullest, {screen.size, pictureFont(screen.pixels), 22});
      if (layout.size.width() > screen.size.width()) return "it is too wide";
      for (const MapOverlay& overlay : shown) {
        const DrawList list = drawMap(map, layout, overlay, theme()).list;
        if (QString clash = firstClash(list, layout.size); !clash.isEmpty()) return clash;
        const QString words = allWordsOn(list);
        for (const MapLayout::Cell& cell : layout.cells) {
          if (cell.title.isEmpty() || !words.contains(cell.title.front()))
            return "a part has no name";
        }
      }
    }
    return {};
  }

  static QString clashOnTimeline(const Scene& scene, bool needsWhatMatters) {
    const TimeScale scale(scene.moments, TimeMode::folded);
    for (const Screen& screen : kScreens) {
      SceneView view{screen.size, pictureFont(screen.pixels), theme()};
      view.font = fillingFont(scene, view);
      const SceneLayout layout = layOutScene(scene, scale, view);
      if (QString clash = firstClash(layout.list, view.size); !clash.isEmpty()) return clash;
      // Leaving every label out would be clear too.
      const QString words = allWordsOn(layout.list);
      for (const SceneItem& item : scene.items) {
        if (needsWhatMatters && layout.overflow == 0 && item.weight == SceneItem::Weight::vital &&
            !words.contains(item.label))
          return item.label + " is left out";
      }
    }
    return {};
  }

  static QString clashIn(const Scenario& scenario, const std::shared_ptr<const Episode>& episode,
                         bool needsWhatMatters = true) {
    for (const Language language : {Language::english, Language::chinese}) {
      const LanguageScope scope(language);
      const SystemMap map = systemMapOf(scenario, standardCatalogue());
      const MapOverlay atEnd = intentOverlay(map, *episode, {episode->lastIndex()});
      Scene scene;
      scene.add(episode);
      const QString onMap = clashOnMap(
          map, atEnd, {atEnd, intentOverlay(map, *episode, {tellStory(*episode).deciding})});
      if (!onMap.isEmpty()) return "On the map: " + onMap;
      if (const QString clash = clashOnTimeline(scene, needsWhatMatters); !clash.isEmpty())
        return "On the timeline: " + clash;
    }
    return {};
  }

  static std::shared_ptr<const Episode> replayed(const Scenario& scenario, IntentId intent) {
    return std::make_shared<const Episode>(replayIntent(scenario, standardCatalogue(), intent));
  }

  static QString clashInRun(const Scenario& scenario, bool needsWhatMatters = true) {
    const RunRecord record = recordRun(scenario, standardCatalogue());
    for (const Language language : {Language::english, Language::chinese}) {
      const LanguageScope scope(language);
      const SystemMap map = systemMapOf(scenario, standardCatalogue());
      const MapOverlay flows = runOverlay(map, record);
      if (const QString clash = clashOnMap(map, flows, {flows}); !clash.isEmpty())
        return "Among the flows: " + clash;
    }
    return clashIn(scenario, replayed(scenario, record.metrics.worstIntent()), needsWhatMatters);
  }

  static void addRowsOf(const QStringList& paths) {
    QTest::addColumn<QString>("path");
    for (const QString& path : paths) QTest::newRow(qPrintable(path.section('/', -2))) << path;
  }

  std::size_t findings_ = 0;

 private Q_SLOTS:
  void theCheckSeesEachKindOfClash() {
    DrawList list{pictureFont(), theme()};
    list.text("one", {10, 20}, Qt::black);
    QCOMPARE(firstClash(list, {100, 100}), "");
    QCOMPARE(firstClash(list, {15, 100}), "one is clipped");
    list.line(DrawList::Shape::Kind::arrow, {0, 0}, {40, 40}, Qt::black);
    QCOMPARE(firstClash(list, {100, 100}), "one lies across an arrow");
    list.text("two", {20, 25}, Qt::black);
    QCOMPARE(firstClash(list, {100, 100}), "one covers two");
  }

  void everyPreset_data() { addRowsOf(presetPaths()); }
  void everyPreset() {
    const QFETCH(QString, path);
    QCOMPARE(clashInRun(Document::read(path, standardCatalogue()).scenario), "");
  }

  void everyLessonStep() {
    QStringList clashes;
    const std::shared_ptr<const Course> course = loadCourse({}, standardCatalogue());
    for (const Chapter& chapter : course->chapters) {
      if (chapter.lesson() == nullptr) continue;
      for (const LessonStep& step : chapter.lesson()->steps) {
        QStringList found;
        if (step.exhibit == Exhibit::timeline) {
          const ShownStep before = showStep(step, step.before.scenario, standardCatalogue(), {});
          const ShownStep after = showStep(step, step.after.scenario, standardCatalogue(), {});
          found << clashIn(before.run.scenario, before.episode)
                << clashIn(after.run.scenario, after.episode);
          for (const Language language : {Language::english, Language::chinese}) {
            const LanguageScope scope(language);
            found << clashOnTimeline(comparisonScene(before.episode, after.episode), false);
          }
        } else {
          found << clashInRun(step.before.scenario) << clashInRun(step.after.scenario);
        }
        found.removeAll(QString());
        if (!found.isEmpty()) clashes << qt(step.title.english) + ": " + found.front();
      }
    }
    QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
  }

  void everyFinding_data() {
    QStringList paths;
    for (QDirIterator files(":/idemsim/designs", {"*.toml"}); files.hasNext();)
      paths << files.next();
    QVERIFY(paths.size() >= 12);
    addRowsOf(paths);
  }
  void everyFinding() {
    const QFETCH(QString, path);
    const SearchResult search =
        searchDesign(Document::read(path, standardCatalogue()).scenario, standardCatalogue());
    findings_ += search.ways.size();
    for (const Finding& finding : search.ways) {
      const QString clash = clashIn(finding.scenario, replayed(finding.scenario, finding.intent));
      QVERIFY2(clash.isEmpty(), qPrintable(shown(finding.title()) + ": " + clash));
    }
  }

  void thereWereFindingsToDraw() const { QVERIFY(findings_ > 100); }

  void anySystem() {
    for (const Scenario& scenario : RandomScenarios(40, scenarioOrSystem))
      QCOMPARE(clashInRun(scenario, false), "");
  }

  void aHugeSystemWithLongNamesFoldsAndScrolls() {
    std::string toml = "broker = {}\ngateway = {}\nrpc = {}\n";
    std::string steps = "'write', 'outbox'";
    for (int i = 0; i < 30; ++i) {
      const std::string name = fmt::format("e{:w>31}", i);
      toml += fmt::format("effect.{0}.at = '{1}'\nnames.{0} = '{2:W>40}'\n", name,
                          i % 2 == 0 ? "outside" : "database", i);
      steps += ", '" + name + "', 'work'";
    }
    const Scenario scenario = scenarioFrom(toml + "service.steps = [" + steps + "]");
    QCOMPARE(clashInRun(scenario, false), "");
    const SystemMap map = systemMapOf(scenario, standardCatalogue());
    const MapLayout layout = layOutMap(map, MapOverlay(map), {{1060, 430}, pictureFont(), 22});
    QVERIFY(layout.size.height() > 430 && layout.cells.back().box.bottom() < layout.size.height());
  }
};

IDEMSIM_SUITE(ClearPicturesTest)

}  // namespace idemsim::test

#include "clear_pictures_test.moc"

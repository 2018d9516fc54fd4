#include "simulation/replay/replay.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/settings.h"
#include "simulation/story/story.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/ui/drawn_words.h"
#include "ui/map/intent_overlay.h"
#include "ui/map/map_drawing.h"
#include "ui/map/run_overlay.h"

namespace idemsim::test {

class MapTest : public QObject {
  Q_OBJECT

  struct Mapped {
    explicit Mapped(const Scenario& scenario)
        : record(recordRun(scenario, standardCatalogue())),
          map(systemMapOf(scenario, standardCatalogue())),
          episode(replayIntent(scenario, standardCatalogue(), record.metrics.worstIntent())) {}

    std::size_t at(const std::string& name) const {
      const auto found = std::ranges::find_if(
          map.stations, [&](const Station& each) { return each.id.name == name; });
      if (found == map.stations.end()) throw std::runtime_error("no station is " + name);
      return static_cast<std::size_t>(found - map.stations.begin());
    }
    MapOverlay atEnd() const { return intentOverlay(map, episode, {episode.lastIndex()}); }

    RunRecord record;
    SystemMap map;
    Episode episode;
  };

  static Scenario preset(const std::string& name) {
    return loadScenario(sourcePath("resources/scenarios/" + name + ".toml"), standardCatalogue(),
                        {})
        .scenario;
  }
  static QString textOf(const std::vector<MapNote>& notes) {
    QStringList all;
    for (const MapNote& note : notes) all << note.text;
    return all.join(" | ");
  }
  template <class Counted>
  static std::int64_t sumOf(const std::vector<Counted>& all) {
    std::int64_t sum = 0;
    for (const Counted& each : all) sum += each.tally.count;
    return sum;
  }

 private Q_SLOTS:
  void partsComeInTheOrderThatARequestMeetsThem() {
    QStringList parts;
    const SystemMap map = systemMapOf(preset("6-together/4-reference-design"), standardCatalogue());
    for (const Station& station : map.stations)
      parts << station.title + (station.store ? "/" + map.stores.at(*station.store).title : "");
    QCOMPARE(parts.join(", "),
             "Buyer, Server, work, Provider key/Provider, charge/Provider, Unique index/Database, "
             "write/Database, Outbox/Database, Relay/Database, Broker, Consumer, inbox/Database, "
             "ship/Database");
  }

  void flowsAddUpToTheRunsCounts() {
    for (const Scenario& scenario : RandomScenarios(120, scenarioOrSystem)) {
      const Mapped mapped(scenario);
      const Metrics& metrics = mapped.record.metrics;
      const MapOverlay overlay = runOverlay(mapped.map, mapped.record);
      QCOMPARE(sumOf(overlay.outcomes), metrics.intents);
      // The same again, from the events of a run that counts no flows.
      std::map<PointId, std::int64_t> sent;
      std::map<std::pair<LayerId, Verdict>, std::int64_t> verdicts;
      std::int64_t blamed = 0;
      for (const IntentTrace& intent : traceEverything(scenario).intents) {
        blamed += intent.summary.layer || intent.summary.outcome == Outcome::duplicated ? 1 : 0;
        for (const Event& event : intent.events) {
          if (const auto* message = event.as<event::Sent>()) ++sent[message->link];
          if (const auto* judged = event.as<event::Judged>())
            ++verdicts[{judged->layer, judged->verdict}];
        }
      }
      for (std::size_t i = 0; i < overlay.stations.size(); ++i) {
        const Station& station = mapped.map.stations[i];
        const StationOverlay& here = overlay.stations[i];
        if (station.link) QCOMPARE(sumOf(here.arriving), sent[*station.link]);
        for (const MapNote& note : here.notes)
          blamed -= note.tone == &Theme::bad ? note.tally.count : 0;
        if (!station.layer) continue;
        const auto count = [&](Verdict verdict) { return verdicts[{*station.layer, verdict}]; };
        QCOMPARE(sumOf(here.caught), metrics.layer(*station.layer).verdicts[Verdict::caught].count);
        QCOMPARE(sumOf(here.wronglyStopped), count(Verdict::wrongful));
        QCOMPARE(sumOf(here.arriving) - sumOf(here.caught) - sumOf(here.wronglyStopped),
                 count(Verdict::passed) + count(Verdict::leaked) + count(Verdict::bypassed));
      }
      QCOMPARE(blamed, 0);
      const FlowCounts& flows = mapped.record.flows;
      QCOMPARE(flows.begun[Role::service].count + flows.begun[Role::consumer].count,
               metrics.counts[Counter::executions].count);
    }
  }

  void withNoCrashWhatLeavesALayerReachesTheNext() {
    const Mapped mapped(scenarioFrom(
        "traffic.intents = 2000\nnetwork = { request_loss = '5%', response_loss = '10%' }\n"
        "client.double_click = '20%'\nlock = {}\nunique_index = {}"));
    const MapOverlay overlay = runOverlay(mapped.map, mapped.record);
    const Metrics& metrics = mapped.record.metrics;
    const auto into = [&](const char* name) {
      return sumOf(overlay.stations[mapped.at(name)].arriving);
    };
    const auto caught = [&](const char* name) {
      return sumOf(overlay.stations[mapped.at(name)].caught);
    };
    QCOMPARE(into("service"), metrics.counts[Counter::requests].count);
    QCOMPARE(into("lock"), into("service") - mapped.record.flows.lost[PointId::request].count);
    QVERIFY(caught("lock") > 100 && caught("unique_index") > 100);
    QCOMPARE(into("work"), into("lock") - caught("lock"));
    QCOMPARE(into("unique_index"), into("work"));
    QCOMPARE(into("write"), into("unique_index") - caught("unique_index"));
    QCOMPARE(into("write"), metrics.counts[Counter::writes].count);
  }

  void fiveInAMillionStayVisibleAndOpenAnExample() {
    Mapped mapped(preset("3-locks/0-lock-ttl"));
    mapped.record.metrics.intents = 1'000'000;
    mapped.record.metrics.outcomes[Outcome::correct] = {999'995, IntentId{1}};
    mapped.record.metrics.outcomes[Outcome::duplicated] = {5, IntentId{77}};
    const MapOverlay overlay = runOverlay(mapped.map, mapped.record);
    const MapDrawing drawn =
        drawMap(mapped.map, layOutMap(mapped.map, overlay, {{1060, 430}, pictureFont(), 22}),
                overlay, theme());
    const auto harm = std::ranges::find_if(drawn.list.shapes, [](const DrawList::Shape& shape) {
      return shape.points.size() > 6 && shape.colour == theme().bad;
    });
    QVERIFY(harm != drawn.list.shapes.end() && harm->weight >= 2);
    QCOMPARE(drawn.subjectAt(harm->points[harm->points.size() - 2])->example, IntentId{77});
    QVERIFY(allWordsOn(drawn.list).contains("5 duplicated"));
  }

  void aRepeatBouncesOrSlipsThrough() {
    const Mapped mapped(scenarioFrom(
        "lock = {}\nunique_index = {}\nfault = [{ kind = 'drop', point = 'response' }]"));
    const MapOverlay overlay = mapped.atEnd();
    QCOMPARE(overlay.stations[mapped.at("work")].arriving.size(), 2U);
    QCOMPARE(overlay.stations[mapped.at("unique_index")].caught.size(), 1U);
    QCOMPARE(overlay.stations[mapped.at("write")].arriving.size(), 1U);
    QCOMPARE(textOf(overlay.stations[mapped.at("lock")].notes), "1 leaked: already released");
    QCOMPARE(textOf(overlay.stations[mapped.at("write")].entries), "1 order");
    const MapLayout layout = layOutMap(mapped.map, overlay, {{1060, 430}, pictureFont(), 22});
    for (const DrawList::Shape& shape : drawMap(mapped.map, layout, overlay, theme()).list.shapes)
      QVERIFY2(shape.colour != theme().bad, "a design that holds shows red");
  }

  void aStoppedRepeatThatCommitsIsNotDrawnPastItsGate() {
    const Mapped mapped(scenarioFrom(
        "service.steps = ['transaction', 'lock', 'select_first', 'write', 'commit', 'work']\n"
        "lock.store = 'database'\nselect_first = {}\n"
        "fault = [{ kind = 'drop', point = 'response' }]"));
    const MapOverlay overlay = mapped.atEnd();
    QCOMPARE(overlay.stations[mapped.at("select_first")].caught.size(), 1U);
    for (const char* step : {"write", "commit", "work"})
      QCOMPARE(overlay.stations[mapped.at(step)].arriving.size(), 1U);
  }

  void theLayerThatLetADuplicateThroughIsRedOnceThatIsKnown() {
    const Mapped mapped(preset("3-locks/0-lock-ttl"));
    const std::size_t lock = mapped.at("lock");
    QVERIFY(mapped.atEnd().stations[lock].edge == &Theme::bad);
    QCOMPARE(textOf(mapped.atEnd().stations[lock].notes), "1 leaked: expired | 1 duplicated");
    QVERIFY(intentOverlay(mapped.map, mapped.episode, {EventIndex{}}).stations[lock].edge ==
            &Theme::accent);
    QVERIFY(intentOverlay(mapped.map, mapped.episode, {mapped.episode.lastIndex(), 0, true})
                .stations[lock]
                .edge == &Theme::accent);
  }

  void aRequestMovesAndItsKeyAppears() {
    const Mapped mapped(scenarioFrom("lock = {}"));
    const Episode& episode = mapped.episode;
    const auto firstOf = [&]<class Kind>(Kind /*sample*/) {
      return episode.indexOfEvent(*std::ranges::find_if(episode.events, &Event::as<Kind>));
    };
    const auto placeAt = [&](double towardsNext) {
      return intentOverlay(mapped.map, episode, {firstOf(event::Sent{}), towardsNext})
          .travellers.at(0)
          .place;
    };
    QCOMPARE(placeAt(0), 1.0);
    QVERIFY(std::abs(placeAt(0.5) - 1.5) < 0.01);
    const auto keysAt = [&](EventIndex cursor) {
      return textOf(
          intentOverlay(mapped.map, episode, {cursor}).stations[mapped.at("lock")].entries);
    };
    QCOMPARE(keysAt(firstOf(event::Began{})), "");
    QCOMPARE(keysAt(firstOf(event::KeyChanged{})), "user 1, item 1");
    QCOMPARE(keysAt(episode.lastIndex()), "user 1, item 1: deleted by Server 1");
  }

  void everyMomentOfAnySystemCanBeDrawn() {
    for (const Scenario& scenario : RandomScenarios(40, scenarioOrSystem)) {
      const Mapped mapped(scenario);
      const auto stations = static_cast<double>(mapped.map.stations.size());
      for (std::size_t i = 0; i < mapped.episode.events.size(); i += 1 + i / 8) {
        const MapOverlay overlay =
            intentOverlay(mapped.map, mapped.episode, {static_cast<EventIndex>(i), 0.5});
        for (const MapTraveller& traveller : overlay.travellers)
          QVERIFY(traveller.place >= 1 && traveller.place < stations);
      }
      QVERIFY(std::ranges::none_of(mapped.atEnd().travellers, [&](const MapTraveller& each) {
        return !each.number.isEmpty() && each.tone != &Theme::faint;
      }));
    }
  }
};

IDEMSIM_SUITE(MapTest)

}  // namespace idemsim::test

#include "map_test.moc"

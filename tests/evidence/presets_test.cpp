// A preset's [expect] says what happens. This says why: without the cause that its notes name, it
// ends the other way.

#include <array>
#include <set>

#include "simulation/scenario/overrides.h"
#include "simulation/scenario/reader.h"
#include "simulation/search/search.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class PresetsTest : public QObject {
  Q_OBJECT

  using Assignments = std::vector<std::string>;
  struct Row {
    std::string preset;
    Assignments set{};
  };

  // The presets that come to harm. Their scripted faults and incidents are taken away; one that
  // has none gives the changes that take its trouble away.
  static std::vector<Row> troubles() {
    const Assignments oneClick{"intent.1.clicks=[]"};
    const Assignments quickWork{"service.work=200ms"};
    const Assignments noChance{"client.double_click=0",   "network.request_loss=0",
                               "network.response_loss=0", "network.latency=20ms",
                               "service.work=80ms",       "service.crash=0"};
    return {{"1-sources/1-lost-response"},
            {"1-sources/2-double-click", oneClick},
            {"1-sources/3-retries-multiply", quickWork},
            {"1-sources/4-job-twice", {"scheduler.instances=1"}},
            {"2-tokens/1-token-race", oneClick},
            {"2-tokens/2-false-failure"},
            {"2-tokens/4-map-in-memory"},
            {"3-locks/0-lock-ttl", quickWork},
            {"3-locks/1-not-a-memory"},
            {"3-locks/2-foreign-unlock"},
            {"3-locks/3-crashed-holder"},
            {"3-locks/4-unlock-before-commit"},
            {"4-database/1-select-then-insert", oneClick},
            {"4-database/3-two-charges"},
            {"4-database/4-version-read-again"},
            {"4-database/5-read-back-postgresql"},
            {"4-database/6-read-back-mysql"},
            {"5-messages/1-lost-ack"},
            {"5-messages/2-crash-after-marking"},
            {"5-messages/4-kill-before-commit"},
            {"5-messages/5-prefetch", quickWork},
            {"5-messages/6-dual-write"},
            {"5-messages/9-fifo-window"},
            {"6-together/2-no-defence-at-scale", noChance},
            {"6-together/3-layers-at-scale", noChance},
            {"7-real-systems/1-redisson"},
            {"7-real-systems/2-stripe"},
            {"7-real-systems/4-powertools"},
            {"7-real-systems/5-dubbo", quickWork},
            {"7-real-systems/6-nginx", quickWork},
            {"7-real-systems/7-powertools-payload", {"intent.2.item=2"}},
            {"7-real-systems/8-webhooks"},
            {"8-middleware/1-get-then-set", oneClick},
            {"8-middleware/2-stores-failures"},
            {"8-middleware/3-claim-with-deadline"},
            {"9-handlers/1-look-then-mark", oneClick},
            {"9-handlers/2-claim-outlives-crash"},
            {"9-handlers/4-lock-and-look"},
            {"9-handlers/6-write-then-publish"},
            {"9-handlers/8-catch-all"}};
  }

  // The presets in which a defence holds, with the changes that take it away.
  static std::vector<Row> defences() {
    return {{"2-tokens/3-record", {"record.enabled=false"}},
            {"9-handlers/3-claim-in-transaction", {"db.transaction => pcall"}},
            {"9-handlers/5-lock-and-index", {"unique => row"}},
            {"9-handlers/7-outbox", {"db.transaction => pcall"}},
            {"9-handlers/9-charge-with-key", {"key = req.id => key = nil"}},
            {"4-database/2-unique-index", {"unique_index.enabled=false"}},
            {"5-messages/3-marker-with-lease", {"marker.mode=one_state"}},
            {"5-messages/7-outbox", {"layer.inbox.enabled=false"}},
            {"5-messages/8-kafka-inbox", {"marker.enabled=false"}},
            {"6-together/4-reference-design", {"provider_key.enabled=false"}},
            {"6-together/4-reference-design", {"layer.inbox.enabled=false"}},
            {"6-together/1-four-layers",
             {"token.enabled=false", "lock.enabled=false", "marker.enabled=false",
              "unique_index.enabled=false"}},
            {"7-real-systems/3-ietf-header", {"record.enabled=false"}}};
  }

  // What a preset's notes blame or advise, changed while its trouble stays.
  static std::vector<Row> mends() {
    return {{"2-tokens/1-token-race", {"token.check=atomic"}},
            {"2-tokens/4-map-in-memory", {"record.store=cache"}},
            {"3-locks/3-crashed-holder", {"lock.ttl=1s"}},
            {"3-locks/4-unlock-before-commit", {"database.commit=with_write"}},
            {"4-database/5-read-back-postgresql", {"unique_index.read_back=new_transaction"}},
            {"4-database/6-read-back-mysql", {"unique_index.read_back=new_transaction"}},
            {"5-messages/2-crash-after-marking", {"marker.enabled=false"}},
            {"5-messages/4-kill-before-commit", {"incident.1.at=6s"}},
            {"5-messages/5-prefetch", {"broker.prefetch=1"}},
            {"5-messages/6-dual-write",
             {"service.steps=[work,write,outbox]", "fault.1.point=service.answer"}},
            {"5-messages/9-fifo-window", {"unique_index.enabled=true"}},
            {"7-real-systems/2-stripe", {"record.on_error=delete"}},
            {"7-real-systems/4-powertools", {"record.lease=1s"}},
            {"7-real-systems/7-powertools-payload", {"client.request_id=per_intent"}},
            {"7-real-systems/7-powertools-payload", {"intent.2.at=61min"}},
            {"7-real-systems/8-webhooks", {"version_check.version=newer_only"}},
            {"8-middleware/1-get-then-set", {"record.claim=atomic"}}};
  }

  static void addRows(const std::vector<Row>& rows) {
    QTest::addColumn<std::string>("name");
    QTest::addColumn<Assignments>("set");
    for (const Row& row : rows) {
      const std::string tag = row.set.empty() ? row.preset : row.preset + " " + row.set.front();
      QTest::newRow(tag.c_str()) << row.preset << row.set;
    }
  }
  // "OLD => NEW" in place of the assignments edits the service's code.
  static Scenario preset(const std::string& name, const Assignments& set = {}) {
    if (const QStringList edit = qt(set.empty() ? "" : set[0]).split(" => "); edit.size() == 2) {
      const QString code = qt(preset(name)[settings::service::kCode]).replace(edit[0], edit[1]);
      return preset(name, {"service.code=" + code.toStdString()});
    }
    const auto path = sourcePath("resources/scenarios/" + name + ".toml");
    return loadScenario(path, standardCatalogue(), set).scenario;
  }
  static Scenario unscripted(Scenario scenario) {
    scenario.lists[ListKind::fault].clear();
    scenario.lists[ListKind::incident].clear();
    return scenario;
  }
  static bool harms(const Scenario& scenario) { return metricsFrom(scenario).harmed() > 0; }

 private Q_SLOTS:
  void everyPresetIsCovered() {
    std::set<std::string> covered;
    for (const Row& row : troubles()) covered.insert(row.preset);
    for (const Row& row : defences()) covered.insert(row.preset);
    for (std::filesystem::path path : scenarioFilesIn("resources/scenarios")) {
      const std::string name = path.replace_extension()
                                   .lexically_relative(sourcePath("resources/scenarios"))
                                   .generic_string();
      QVERIFY2(covered.contains(name), (name + " is in neither troubles nor defences.").c_str());
    }
  }

  void theHarmGoesWithTheTrouble_data() { addRows(troubles()); }
  void theHarmGoesWithTheTrouble() {
    QFETCH(std::string, name);
    QFETCH(Assignments, set);
    const Scenario shipped = preset(name);
    COMPARE_TEXT(shortcomings(shipped), "");
    QVERIFY(harms(shipped));
    QVERIFY2(set.empty() || unscripted(shipped) == shipped,
             "A preset with scripted faults must be harmless without them, with no other change.");
    QVERIFY(!harms(unscripted(preset(name, set))));
  }

  void harmComesWithoutTheDefence_data() { addRows(defences()); }
  void harmComesWithoutTheDefence() {
    QFETCH(std::string, name);
    QFETCH(Assignments, set);
    COMPARE_TEXT(shortcomings(preset(name)), "");
    QVERIFY(!harms(preset(name)));
    QVERIFY(harms(preset(name, set)));
  }

  void theMendWorks_data() { addRows(mends()); }
  void theMendWorks() {
    QFETCH(std::string, name);
    QFETCH(Assignments, set);
    QVERIFY(!harms(preset(name, set)));
  }

  void anOwnerCheckSparesOnlyTheThirdOrder() {
    const Scenario checked = preset("3-locks/2-foreign-unlock", {"lock.release=owner_atomic"});
    QCOMPARE(metric(metricsFrom(checked), "counts.writes"), 2.0);
  }

  void redissonsWatchdogIsWhatKeepsTheSecondClickOut() {
    QVERIFY(harms(unscripted(preset("7-real-systems/1-redisson", {"lock.watchdog=false"}))));
  }

  void stripesClientDoesNotRetryAFailureThatItHears() {
    Scenario scenario = preset("7-real-systems/2-stripe");
    scenario.lists[ListKind::fault].pop_back();  // The lost response.
    QCOMPARE(metric(metricsFrom(scenario), "counts.requests"), 1.0);
  }

  void nginxStopsWithItsCallerAndRepeatsADeadConnectionAtOnce() {
    const std::string name = "7-real-systems/6-nginx";
    QCOMPARE(metric(metricsFrom(preset(name, {"client.timeout=30s"})), "counts.writes"), 1.0);
    const Metrics killed = metricsFrom(
        preset(name, {"service.work=200ms", "fault.1.kind=crash", "fault.1.point=work"}));
    QCOMPARE(metric(killed, "outcomes.correct"), 1.0);
    QVERIFY(metric(killed, "answer_ms.max") < 1000);
  }

  void theFifoWindowIsWhatDropsTheSecondSend() {
    for (const bool hasWindow : {true, false}) {
      Scenario scenario = preset("5-messages/9-fifo-window", {hasWindow ? "broker.dedup_window=5min"
                                                                        : "broker.dedup_window=0"});
      scenario.lists[ListKind::fault].pop_back();  // The lost ack.
      QCOMPARE(harms(scenario), !hasWindow);
    }
  }

  // The writes that each package made on a real Redis, and what its repeat was told.
  void middlewareDoesWhatTheRealPackagesDo_data() {
    QTest::addColumn<std::string>("name");
    QTest::addColumn<Assignments>("set");
    QTest::addColumn<int>("writes");
    QTest::addColumn<Answer>("toTheRepeat");
    const auto thenARepeat = [](const std::string& kind, const std::string& point) {
      return Assignments{"intent.1.clicks=[1min]", "fault.1.kind=" + kind,
                         "fault.1.point=" + point};
    };
    using enum Answer;
    struct Story {
      std::string name;
      Assignments set;
      std::array<std::pair<int, Answer>, 3> ends;
    };
    const std::vector<Story> stories{
        {"two at once", {"intent.1.clicks=[1ms]"}, {{{2, success}, {1, busy}, {1, busy}}}},
        {"error after", thenARepeat("drop", "write"), {{{2, success}, {1, error}, {2, success}}}},
        {"killed before", thenARepeat("crash", "write"), {{{0, busy}, {0, busy}, {1, success}}}},
        {"killed after",
         thenARepeat("crash", "record.finish"),
         {{{1, busy}, {1, busy}, {2, success}}}}};
    const std::array<std::string, 3> names{"1-get-then-set", "2-stores-failures",
                                           "3-claim-with-deadline"};
    for (const Story& story : stories) {
      for (std::size_t i = 0; i < names.size(); ++i) {
        QTest::newRow((names[i] + ", " + story.name).c_str())
            << "8-middleware/" + names[i] << story.set << story.ends[i].first
            << story.ends[i].second;
      }
    }
  }

  void middlewareDoesWhatTheRealPackagesDo() {
    QFETCH(std::string, name);
    QFETCH(Assignments, set);
    QFETCH(int, writes);
    QFETCH(Answer, toTheRepeat);
    Scenario scenario = unscripted(preset(name));
    for (const std::string& each : set) applyAssignment(scenario, standardCatalogue(), each);
    const TracedRun run = traceEverything(scenario);
    QCOMPARE(run.metrics.counts[Counter::writes].count, writes);
    std::vector<Answer> heard;
    for (const Event& event : run.intents.front().events) {
      const auto* answer = event.as<event::Heard>();
      if (answer != nullptr && event.actor == Actor{Role::click, 2})
        heard.push_back(answer->answer);
    }
    QVERIFY(heard == std::vector{toTheRepeat});
  }

  void noTwoFaultsCorruptTheReferenceDesign() {
    const SearchResult result =
        searchDesign(preset("6-together/4-reference-design"), standardCatalogue(), {.faults = 2});
    for (const Finding& finding : result.found)
      QVERIFY2(!corruptsData(finding.outcome), finding.title().english().c_str());
    QVERIFY(result.exhausted());
    QCOMPARE(result.cutShort, 0);
  }

  void theReferenceDesignNeedsWhatItAssumes() {
    const std::string name = "6-together/4-reference-design";
    for (const char* broken : {"client.request_id=per_try", "provider_key.ttl=1s"})
      QCOMPARE(metric(preset(name, {broken}), "effects.charge.duplicated"), 1.0);
    for (const char* givesUp : {"client.tries=1", "fault.1.nth=all"})
      QCOMPARE(metric(preset(name, {givesUp}), "outcomes.partial"), 1.0);
  }
};

IDEMSIM_SUITE(PresetsTest)

}  // namespace idemsim::test

#include "presets_test.moc"

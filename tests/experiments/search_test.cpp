#include "simulation/search/search.h"

#include <algorithm>

#include "simulation/scenario/reader.h"
#include "simulation/scenario/validation.h"
#include "simulation/scenario/writer.h"
#include "simulation/search/search_tables.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class SearchTest : public QObject {
  Q_OBJECT

  static SearchResult searched(std::string_view design, const SearchOptions& options = {}) {
    return searchDesign(test::scenarioFrom(design), standardCatalogue(), options);
  }

  static std::string everythingIn(const SearchResult& result) {
    std::string text = result.coverage().english();
    for (const Finding& finding : result.found)
      text += writeScenario(finding.scenario, standardCatalogue());
    return text;
  }

  // The scenario without each of its disturbances in turn, as a user would delete them from a file.
  static std::vector<Scenario> withOneDeleted(const Scenario& scenario) {
    std::vector<Scenario> all;
    for (const ListKind list : kListKinds) {
      const std::ptrdiff_t first = list == ListKind::intent ? 1 : 0;
      for (std::ptrdiff_t i = first; i < std::ssize(scenario.lists[list]); ++i) {
        std::vector<Fields>& entries = all.emplace_back(scenario).lists[list];
        entries.erase(entries.begin() + i);
      }
    }
    if (scenario.intents().empty()) return all;
    for (const auto* setting : {&settings::intent::kClicks, &settings::intent::kReloads}) {
      const std::vector<Duration> offsets = scenario.intents().front()[*setting];
      for (std::ptrdiff_t i = 0; i < std::ssize(offsets); ++i) {
        std::vector<Duration> fewer = offsets;
        fewer.erase(fewer.begin() + i);
        all.emplace_back(scenario).lists[ListKind::intent].front().set(*setting, fewer);
      }
    }
    return all;
  }

  static void verifyExample(const Finding& finding) {
    const std::string text = writeScenario(finding.scenario, standardCatalogue());
    const Scenario reread = parseScenario(text, "example", standardCatalogue()).scenario;
    COMPARE_TEXT(test::shortcomings(reread), "");
    QVERIFY2(test::metricsFrom(reread).outcomes[finding.outcome].count > 0, text.c_str());
    const std::vector<Scenario> smaller = withOneDeleted(reread);
    QCOMPARE(
        std::ssize(smaller) + std::ranges::count_if(finding.disturbances, &Disturbance::isSetting),
        std::ssize(finding.disturbances));
    for (const Scenario& each : smaller)
      QVERIFY2(test::metricsFrom(each).outcomes[finding.outcome].count == 0, text.c_str());
  }

 private Q_SLOTS:
  void findsTheKnownFlawWithOneDisturbance_data() {
    QTest::addColumn<QString>("design");
    QTest::addColumn<QString>("title");
    QTest::addColumn<QString>("evidence");
    QTest::newRow("get, then delete") << "[token]\ncheck = 'get_then_delete'"
                                      << "Duplicated: the user clicks again after 1 ms"
                                      << "causes.token.leaked.race";
    QTest::newRow("released lock") << "[lock]"
                                   << "Duplicated: the response is lost"
                                   << "causes.lock.leaked.released";
    QTest::newRow("select, then insert") << "[select_first]"
                                         << "Duplicated: the user clicks again after 50 ms"
                                         << "causes.select_first.leaked.race";
    QTest::newRow("marker and crash") << "[broker]\n[marker]\n[unique_index]"
                                      << "Lost: the handler crashes before “work”"
                                      << "causes.marker.wrongful.orphaned";
    QTest::newRow("token, lock and index") << "[token]\n[lock]\n[unique_index]"
                                           << "False failure: the response is lost"
                                           << "layers.token.caught";
    QTest::newRow("version read again") << "[traffic]\noperation = 'take_stock'\n[version_check]"
                                        << "Duplicated: the response is lost"
                                        << "causes.version_check.leaked.reread";
    QTest::newRow("charge behind an index") << "[payment]\n[unique_index]"
                                            << "Duplicated: the response is lost"
                                            << "layers.unique_index.caught";
    QTest::newRow("check, then set, in a consumer")
        << "[broker]\n[lock]\nplace = 'consumer'\nacquire = 'check_then_set'\n[select_first]"
        << "Duplicated: the user clicks again after 1 ms"
        << "causes.lock.leaked.race";
    QTest::newRow("a neighbour on the same stock")
        << "[traffic]\noperation = 'take_stock'\n[version_check]\nversion = 'from_caller'"
        << "Blocked: another intent for the same user and item follows after 50 ms"
        << "causes.version_check.wrongful.key_shared";
  }

  void findsTheKnownFlawWithOneDisturbance() {
    QFETCH(QString, design);
    QFETCH(QString, title);
    QFETCH(QString, evidence);
    const SearchResult result = searched(design.toStdString(), {.faults = 1});
    const auto finding = std::ranges::find(result.found, title.toStdString(), [](const auto& each) {
      return each.scenario[settings::kTitle];
    });
    QVERIFY2(finding != result.found.end(), everythingIn(result).c_str());
    QCOMPARE(finding->disturbances.size(), 1U);
    QCOMPARE(test::metric(test::metricsFrom(finding->scenario), evidence.toStdString()), 1.0);
  }

  void theFaultsOfASystemAreTried_data() {
    using enum DisturbanceKind;
    using Kinds = std::vector<DisturbanceKind>;
    QTest::addColumn<QString>("design");
    QTest::addColumn<Kinds>("kinds");
    QTest::addColumn<Outcome>("harm");
    QTest::addColumn<QString>("cause");
    const QString shipping =
        "broker = {}\nunique_index = {}\nconsumer.steps = ['ship']\neffect.ship.at = 'database'\n";
    const QString inMemory = "record.store = 'memory'\n";
    const QString onReplica = "lock = {}\nselect_first = {}\ndatabase.reads = 'replica'";
    QTest::newRow("dual write") << shipping + "service.steps = ['write', 'publish']" << Kinds{crash}
                                << Outcome::partial << "crashes before “publish”";
    QTest::newRow("relay") << shipping + "service.steps = ['write', 'outbox']" << Kinds{crash}
                           << Outcome::duplicated << "crashes before “mark as sent”";
    QTest::newRow("own effect")
        << "service.steps = ['write', 'email']\neffect.email.at = 'outside'\n"
           "unique_index = {}"
        << Kinds{crash} << Outcome::partial << "crashes before “email”";
    for (const char* routing : {"round_robin", "random"}) {
      QTest::newRow(routing) << inMemory + "service = {nodes = 2, routing = '" + routing + "'}"
                             << Kinds{lost_message} << Outcome::duplicated << "response is lost";
    }
    const QString sticky = inMemory + "service = {nodes = 2, routing = 'sticky'}";
    QTest::newRow("sticky") << sticky << Kinds{lost_message, other_node} << Outcome::duplicated
                            << "a repeat reaches another node";
    QTest::newRow("one node of two")
        << sticky << Kinds{lost_message, kill} << Outcome::duplicated << "node 1 is killed";
    QTest::newRow("the only node")
        << inMemory << Kinds{kill} << Outcome::duplicated << "the node is killed";
    QTest::newRow("usual lag") << onReplica << Kinds{second_click} << Outcome::duplicated
                               << "clicks again";
    // The retry looks 1.3 s after the commit.
    QTest::newRow("longer lag") << onReplica << Kinds{lost_message, stale_read}
                                << Outcome::duplicated << "the replica is 1.35 s behind";
    const QString paying = "client = {timeout = '1min', tries = 1}\npayment.timeout = '2s'\n";
    QTest::newRow("timeout") << paying << Kinds{stall} << Outcome::partial
                             << "“charge” takes 2.2 s";
    QTest::newRow("refusal") << paying + "service.steps = ['write', 'charge']" << Kinds{error}
                             << Outcome::partial << "throws at “charge”";
    QTest::newRow("out of order") << "traffic.operation = 'set_value'\nunique_index = {}"
                                  << Kinds{late_message, neighbour} << Outcome::stale
                                  << "another intent";
  }

  void theFaultsOfASystemAreTried() {
    QFETCH(QString, design);
    QFETCH(std::vector<DisturbanceKind>, kinds);
    QFETCH(Outcome, harm);
    QFETCH(QString, cause);
    SearchOptions options{.faults = static_cast<int>(kinds.size())};
    for (const DisturbanceKind kind : kinds) options.kinds.insert(kind);
    const SearchResult result = searched(design.toStdString(), options);
    QVERIFY2(result.finding(harm) != nullptr, everythingIn(result).c_str());
    VERIFY_CONTAINS(result.finding(harm)->cause.english(), cause.toStdString());
    verifyExample(*result.finding(harm));
  }

  void coverageNamesOnlyWhatWasTried() {
    const auto coverageOf = [](std::string_view design) {
      return test::qt(searched(design, {.faults = 1}).coverage().english());
    };
    const QString plain = coverageOf("[record]");
    QVERIFY(plain.contains("Cache trouble") && !plain.contains("Node killed"));
    QVERIFY(!plain.contains("stale value") && !plain.contains("Stale read"));
    const QString own = coverageOf(
        "record.store = 'memory'\ndatabase.reads = 'replica'\ntraffic.operation = 'set_value'");
    QVERIFY(!own.contains("Cache trouble") && own.contains("Node killed"));
    QVERIFY(own.contains("stale value") && own.contains("Stale read"));
  }

  // The retry charges again, meets the index, and never sends the email.
  void aMissingEffectBehindADuplicateIsNotDenied() {
    const SearchResult result = searched(
        "service.steps = ['charge', 'write', 'email']\neffect.email.at = 'outside'\npayment = {}\n"
        "unique_index = {}",
        {.faults = 1});
    QVERIFY(result.finding(Outcome::partial) == nullptr);
    VERIFY_CONTAINS(result.coverage().english(), "Some duplicated intents also lack an effect.");
    QVERIFY(!test::qt(result.coverage().english()).contains("partial"));
  }

  void lockAndSelectNeedsTwo() {
    const SearchResult one = searched("[lock]\n[select_first]", {.faults = 1});
    QVERIFY(one.finding(Outcome::duplicated) == nullptr);
    const SearchResult two = searched("[lock]\n[select_first]");
    QVERIFY(two.finding(Outcome::duplicated) != nullptr);
    QCOMPARE(two.finding(Outcome::duplicated)->disturbances.size(), 2U);

    EnumSet<Outcome> duplicate;
    duplicate.insert(Outcome::duplicated);
    const auto fewest = [&](std::string_view design) {
      return fewestDisturbances(test::scenarioFrom(design), standardCatalogue(), duplicate);
    };
    QCOMPARE(fewest("[scheduler]"), 0);
    QCOMPARE(fewest("[lock]"), 1);
    QCOMPARE(fewest("[lock]\n[select_first]"), 2);
    QCOMPARE(fewest("[unique_index]"), std::nullopt);
  }

  void anIndexWithAStableIdHasNoDuplicate() {
    const SearchResult result = searched("[unique_index]");
    QVERIFY(result.exhausted());
    QVERIFY(!result.corruptsData());
    VERIFY_CONTAINS(result.coverage().english(), "No duplicate with up to 2 faults, ");
    QVERIFY(searched("[unique_index]\n[client]\nrequest_id = 'per_try'").corruptsData());
  }

  void aCacheIncidentDefeatsACacheLayer() {
    EnumSet<DisturbanceKind> kinds;
    kinds.insert(DisturbanceKind::cache_incident);
    kinds.insert(DisturbanceKind::lost_message);
    const SearchResult result = searched("[token]", {.kinds = kinds});
    QVERIFY(result.finding(Outcome::duplicated) != nullptr);
    const Metrics metrics = test::metricsFrom(result.finding(Outcome::duplicated)->scenario);
    QCOMPARE(test::metric(metrics, "causes.token.leaked.cache_lost"), 1.0);
  }

  void onlyTheDesignIsSearched() {
    const SearchResult noisy = searched(R"(
      [traffic]
      intents = 5000
      [network]
      response_loss = "50%"
      [service]
      work = { dist = "uniform", min = "100ms", max = "300ms" }
      [lock]
      [[fault]]
      kind = "crash"
      point = "write"
      [expect]
      outcomes.lost = 7)",
                                        {.faults = 1});
    COMPARE_TEXT(everythingIn(noisy),
                 everythingIn(searched("[service]\nwork = '200ms'\n[lock]", {.faults = 1})));
  }

  void examplesReplayAndNeedEveryDisturbance() {
    for (const auto& file : test::scenarioFilesIn("resources/designs")) {
      const Scenario design = loadScenario(file, standardCatalogue()).scenario;
      for (const Finding& finding :
           searchDesign(design, standardCatalogue(), {.maxRuns = 30'000}).found)
        verifyExample(finding);
    }
  }

  void soDoThoseOfRandomDesigns() {
    std::size_t examples = 0;
    for (int seed = 0; seed < 40; ++seed) {
      const SearchResult result =
          searchDesign(test::randomScenario(seed), standardCatalogue(), {.maxRuns = 2500});
      std::ranges::for_each(result.found, verifyExample);
      examples += result.found.size();
    }
    QVERIFY(examples > 40);
  }

  void soDoThoseOfRandomSystems() {
    std::size_t examples = 0;
    for (const Scenario& system : test::RandomScenarios(25, test::randomSystem)) {
      const SearchResult result = searchDesign(system, standardCatalogue(), {.maxRuns = 2500});
      std::ranges::for_each(result.found, verifyExample);
      if (QTest::currentTestFailed()) return;
      examples += result.found.size();
    }
    if (test::RandomScenarios::useEverySeed()) QVERIFY(examples > 25);
  }

  void theAnswerIsTheSameOnAnyNumberOfThreads() {
    for (const std::int64_t maxRuns : {std::int64_t{9000}, kUsualMaxRuns}) {
      const auto on = [&](Jobs jobs) {
        return everythingIn(searched("[token]", {.maxRuns = maxRuns, .jobs = jobs}));
      };
      COMPARE_TEXT(on(Jobs{5}), on(Jobs{1}));
    }
  }

  void saysWhereItStopped() {
    const std::int64_t all = searched("[lock]", {.faults = 1}).runs;
    QVERIFY(searched("[lock]", {.faults = 1, .maxRuns = all}).exhausted());
    QCOMPARE(searched("[lock]", {.faults = 1, .maxRuns = all - 1}).faultsCovered, 0);

    const SearchResult stopped = searched("[lock]", {.maxRuns = 1000});
    QCOMPARE(stopped.runs, 1000);
    QVERIFY(!stopped.exhausted());
    VERIFY_CONTAINS(stopped.coverage().english(), "Stopped at the limit of 1,000 runs");
    VERIFY_CONTAINS(stopped.coverage().english(), "with up to 1 fault.");
  }

  void saysHowManyRunsWereCutShort() {
    // Slow work of 26.4 h, with a renewal every 1.7 s.
    const SearchResult result = searched("[lock]\nwatchdog = true\n[result_cache]", {.faults = 1});
    QVERIFY(result.cutShort > 0);
    VERIFY_CONTAINS(result.coverage().english(), "cut short");
    QCOMPARE(searched("[lock]", {.faults = 1}).cutShort, 0);
  }

  void reportsProgressAndCanBeCancelled() {
    std::vector<double> shares;
    searched("[token]", {.control = {.progress = [&](double share) { shares.push_back(share); }}});
    QVERIFY(std::ranges::is_sorted(shares));
    QVERIFY(shares.back() > 0.99 && shares.back() <= 1);

    std::stop_source source;
    const Control control{source.get_token(), [&](double) { source.request_stop(); }};
    QVERIFY_THROWS_EXCEPTION(Cancelled, searched("[token]", {.control = control}));
  }

  void refusesOptionsOutOfRange() {
    QVERIFY_THROWS_EXCEPTION(BadInput, searched("", {.faults = kMostFaults + 1}));
    QVERIFY_THROWS_EXCEPTION(BadInput, searched("", {.maxRuns = 0}));
  }

  void tablesHaveARowForEveryHarm() {
    const SearchResult result = searched("", {.faults = 1});
    std::vector<std::vector<Cell>> findings;
    searchTables(result, standardCatalogue())
        .produce(
            [&](const TableSpec& table, const std::vector<Cell>& row) {
              QCOMPARE(row.size(), table.columns.size());
              if (table.name == "findings") findings.push_back(row);
            },
            {});
    QCOMPARE(findings.size(), 8U);
    for (const std::vector<Cell>& row : findings)
      QCOMPARE(std::get<std::int64_t>(row[1]) == 1, std::get<std::string>(row[0]) == "duplicated");
  }
};

IDEMSIM_SUITE(SearchTest)

}  // namespace idemsim

#include "search_test.moc"

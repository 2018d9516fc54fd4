#include <algorithm>
#include <set>

#include "simulation/scenario/reader.h"
#include "simulation/search/examples.h"
#include "simulation/search/search.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class WaysTest : public QObject {
  Q_OBJECT

  static SearchResult searched(std::string_view design,
                               const SearchOptions& options = {.faults = 1}) {
    return searchDesign(test::scenarioFrom(design), standardCatalogue(), options);
  }

  static std::set<std::string> namesOf(std::span<const Finding> ways) {
    std::set<std::string> names;
    for (const Finding& each : ways) names.insert(each.way.name());
    return names;
  }

  static AcceptedWays savedAndRead(const SearchResult& result, const Scenario& design) {
    const test::ScratchFolder folder;
    saveFindings(result.ways, folder.path(), standardCatalogue());
    AcceptedWays accepted;
    accepted.add(folder.path(), design, standardCatalogue());
    return accepted;
  }

 private Q_SLOTS:
  // With no defence, whatever makes a second request run writes twice. Only a neighbour does not.
  void eachKindThatRepeatsARequestIsAWay() {
    const SearchResult result = searched("");
    std::set<DisturbanceKind> kinds;
    for (const Finding& each : result.waysTo(Outcome::duplicated))
      kinds.insert(each.way.kinds.at(0));
    using enum DisturbanceKind;
    QVERIFY(kinds == (std::set{lost_message, second_click, crash, error, lost_reply, stall,
                               late_message, copied_message, reload}));
  }

  void oneKindHasAWayForEachCause() {
    const std::set<std::string> names = namesOf(searched("lock.acquire = 'check_then_set'").ways);
    QVERIFY(names.contains("duplicated-second_click-lock-race-write"));
    QVERIFY(names.contains("duplicated-second_click-lock-released-write"));
  }

  void aFaultThatAddsNothingMakesNoWay() {
    const SearchResult result = searched("[lock]", {.faults = 2});
    const SearchSpace space(result.base, standardCatalogue(), {});
    QVERIFY(std::ranges::any_of(result.ways,
                                [](const auto& each) { return each.disturbances.size() == 2; }));
    for (const Finding& way : result.ways) {
      for (const Disturbance& alone : way.disturbances)
        QVERIFY2(
            way.disturbances.size() == 1 || !space.attempt({alone}).reached.contains(way.outcome),
            way.title().english().c_str());
    }
  }

  void theHeadlineIsTheLikeliest_data() {
    QTest::addColumn<QString>("design");
    QTest::addColumn<QString>("cause");
    QTest::newRow("no chances") << ""
                                << "the response is lost";
    QTest::newRow("no chances, and a day's wait") << "[record]\nlease = '1s'"
                                                  << "the handler crashes";
    QTest::newRow("losses") << "network.response_loss = '1%'\nservice.crash = '0.01%'"
                            << "the response is lost";
    QTest::newRow("crashes") << "network.response_loss = '0.01%'\nservice.crash = '1%'"
                             << "the handler crashes";
    QTest::newRow("clicks") << "network.response_loss = '1%'\nclient.double_click = '5%'"
                            << "clicks again after 50 ms";
    // One in a hundred passes the timeout of 1 s, or one in ten thousand.
    const QString slow =
        "network.response_loss = '0.1%'\nservice.work = {dist = 'percentiles', p50 = '80ms', ";
    QTest::newRow("long tail") << slow + "p99 = '2s'}"
                               << "“work” takes 1.1 s";
    QTest::newRow("short tail") << slow + "p9999 = '1s'}"
                                << "the response is lost";
  }

  void theHeadlineIsTheLikeliest() {
    QFETCH(QString, design);
    QFETCH(QString, cause);
    VERIFY_CONTAINS(searched(design.toStdString()).finding(Outcome::duplicated)->cause.english(),
                    cause.toStdString());
  }

  void aCheckoutIsDoubledByItsSlowProvider() {
    const Scenario checkout =
        loadScenario(test::sourcePath("tests/story/inputs/checkout.toml"), standardCatalogue())
            .scenario;
    const SearchResult result = searchDesign(checkout, standardCatalogue(), {.faults = 1});
    const std::span<const Finding> ways = result.waysTo(Outcome::duplicated);
    VERIFY_CONTAINS(ways.front().cause.english(), "“charge” takes");
    QVERIFY(namesOf(ways).contains("duplicated-second_click-record-expired-charge-write"));
    VERIFY_CONTAINS(result.coverage().english().substr(0, 16), "Found: duplicate");
  }

  void aHorizonLeavesOutLongerWaits() {
    const std::string design = "[record]\nttl = '570s'\nlease = 'none'\non_error = 'store'";
    QVERIFY(searched(design, {.faults = 1, .horizon = 9_min}).finding(Outcome::duplicated) ==
            nullptr);
    // The usual length, 10% past the TTL, lies beyond this horizon.
    const SearchResult result = searched(design, {.faults = 1, .horizon = 10_min});
    QVERIFY(result.finding(Outcome::duplicated) != nullptr);
    for (const Finding& way : result.ways) QVERIFY(way.wait() <= 10_min);
    VERIFY_CONTAINS(result.coverage().english(), "Waits over 10 min were left out.");
  }

  void savedWaysReplayAndAreAccepted() {
    std::size_t ways = 0;
    for (const Scenario& system : test::RandomScenarios(12, test::randomSystem)) {
      const SearchResult result = searchDesign(system, standardCatalogue(), {.maxRuns = 2500});
      QCOMPARE(namesOf(result.ways).size(), result.ways.size());
      const AcceptedWays accepted = savedAndRead(result, system);
      for (const Finding& way : result.ways) {
        COMPARE_TEXT(test::shortcomings(way.scenario), "");
        QVERIFY2(accepted.has(way), way.way.name().c_str());
      }
      ways += result.ways.size();
    }
    QVERIFY(ways > 50);
  }

  void soAreThoseThatChangeASetting() {
    for (const char* design : {"record.store = 'memory'\nservice = {nodes = 2, routing = 'sticky'}",
                               "lock = {}\nselect_first = {}\ndatabase.reads = 'replica'"}) {
      SearchOptions options;
      using enum DisturbanceKind;
      for (const DisturbanceKind kind : {lost_message, other_node, stale_read})
        options.kinds.insert(kind);
      const SearchResult result = searched(design, options);
      QVERIFY(savedAndRead(result, result.base).has(*result.finding(Outcome::duplicated)));
    }
  }

  void anAcceptedWayThatBecomesQuickIsNotAccepted() {
    SearchOptions clicks{.faults = 1};
    clicks.kinds.insert(DisturbanceKind::second_click);
    const SearchResult day = searched("record.ttl = '24h'", clicks);
    for (const auto& [ttl, isAccepted] : {std::pair{"12h", true}, std::pair{"5s", false}}) {
      const SearchResult now = searched("record.ttl = '" + std::string(ttl) + "'", clicks);
      QVERIFY(now.found.at(0).way == day.found.at(0).way);
      QCOMPARE(savedAndRead(day, now.base).has(now.found[0]), isAccepted);
    }
  }
};

IDEMSIM_SUITE(WaysTest)

}  // namespace idemsim

#include "ways_test.moc"

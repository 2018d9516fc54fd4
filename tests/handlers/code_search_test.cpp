#include "simulation/scenario/reader.h"
#include "simulation/search/repairs.h"
#include "simulation/search/search_space.h"
#include "tests/handlers/scripts.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

SearchResult searched(const Scenario& scenario, int faults) {
  return searchDesign(scenario, standardCatalogue(), {.faults = faults});
}

}  // namespace

class CodeSearchTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void skippingWhatWasHarmlessFindsTheSame() {
    const Scenario scenario =
        handlerOf("if cache.set_if_absent(req.id, me, '20s') then write() end return SUCCESS");
    const auto ways = [&](Duration horizon, FingerprintSet* harmless) {
      const SearchResult result =
          searchDesign(scenario, standardCatalogue(), {.horizon = horizon, .harmless = harmless});
      std::string all = result.coverage().english();
      for (const Finding& way : result.ways) all += way.summary().english();
      return all;
    };
    FingerprintSet harmless;
    ways(Duration::forever(), &harmless);
    QVERIFY(harmless.contains(fingerprintOf({})));
    COMPARE_TEXT(ways(10_s, &harmless), ways(10_s, nullptr));
  }

  void aFindingMarksItsLines() {
    const SearchResult result = searched(handlerOf("if not cache.set_if_absent(req.id, me) then "
                                                   "return SUCCESS end\n\nwrite()\nreturn SUCCESS"),
                                         1);
    const auto ways = result.waysTo(Outcome::lost);
    const auto crash = std::ranges::find_if(ways, [](const Finding& way) {
      return way.way.kinds == std::vector{DisturbanceKind::crash};
    });
    QVERIFY(crash != ways.end());
    VERIFY_CONTAINS(crash->summary().english(), "crashes before “write” (between lines 2 and 4)");
    VERIFY_CONTAINS(crash->summary().english(), "left by a crash at line 2");
    QVERIFY(crash->lines == (std::vector<MarkedLine>{{Role::service, LineNumber{2}},
                                                     {Role::service, LineNumber{4}}}));
    COMPARE_TEXT(shortcomings(crash->scenario), "");
  }

  // No text in the code, and no setting, is anywhere near the 1,000 s that the lock lasts.
  void anExpiryRaceIsFoundThoughItsTtlIsWorkedOut() {
    const Scenario scenario = handlerOf(
        "if not db.keys.set_if_absent(req.id, me, duration('1s') * 1000) then return BUSY end\n"
        "if not db.get('t', req.id) then write{ table = 't', row = req.id } end return SUCCESS");
    const SearchResult result = searched(scenario, 2);
    const Finding* race = result.finding(Outcome::duplicated);
    QVERIFY(race != nullptr);
    QVERIFY(race->wait() > 1000_s);
    COMPARE_TEXT(race->way.cause, "expired");
  }

  void soundHandlersHaveNoHarmInvented() {
    for (const char* name :
         {"3-claim-in-transaction", "5-lock-and-index", "7-outbox", "9-charge-with-key"}) {
      const auto path = sourcePath(std::string("resources/scenarios/9-handlers/") + name + ".toml");
      const SearchResult result = searched(loadScenario(path, standardCatalogue()).scenario, 1);
      for (const Finding& found : result.found) {
        // One that gives up after a charge leaves it standing, whatever its keys.
        const bool gaveUp = found.outcome == Outcome::partial && name[0] == '9';
        QVERIFY2(!corruptsData(found.outcome) || gaveUp,
                 (name + found.summary().english()).c_str());
      }
    }
    QVERIFY(
        !searched(handlerOf("work() write{ unique = req.id } return SUCCESS"), 2).corruptsData());
  }

  void noRepairIsOfferedThatCodeWouldIgnore() {
    const Scenario design = handlerOf(
        "if not cache.set_if_absent(req.id, me, param.ttl) then return BUSY end work() write() "
        "return SUCCESS",
        "param.ttl = '1s'");
    bool variesParam = false;
    for (const std::vector<DesignChange>& group : changesOf(design, standardCatalogue())) {
      for (const DesignChange& change : group) {
        for (const char* beyond :
             {"lock.", "token.", "unique_index.", "record.", "service.steps", "layer.", "code."})
          QVERIFY2(!change.name().starts_with(beyond), change.name().c_str());
        variesParam |= change.name() == "param.ttl=10s";
      }
    }
    QVERIFY(variesParam);
  }
};

IDEMSIM_SUITE(CodeSearchTest)

}  // namespace idemsim::test

#include "code_search_test.moc"

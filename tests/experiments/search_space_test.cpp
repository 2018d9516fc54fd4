#include "simulation/search/search_space.h"

#include <algorithm>
#include <set>

#include "simulation/scenario/writer.h"
#include "simulation/search/search.h"
#include "tests/support/picker.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class SearchSpaceTest : public QObject {
  Q_OBJECT

  static std::vector<Disturbances> combinationsOf(const SearchSpace& space, int size) {
    std::vector<Disturbances> all;
    space.forEach(size, [&](const Disturbances& each) {
      all.push_back(each);
      return Proceed::yes;
    });
    return all;
  }

 private Q_SLOTS:
  void lengthsLieEitherSideOfEachTimerInUse() {
    const Scenario design = test::scenarioFrom("[lock]\nttl = '20s'\n[token]\nenabled = false");
    const std::vector<Duration> expected{900_ms, 1100_ms, 1350_ms, 1650_ms, 18_s, 22_s};
    QVERIFY(tellingLengths(design, standardCatalogue()) == expected);
  }

  // Three tries of 1 s and two waits of 500 ms all queue behind the first try's row.
  void aTransactionIsHeldOpenPastTheCallersLastTry() {
    const Scenario design =
        test::scenarioFrom("service.steps = ['transaction', 'write']\nunique_index = {}");
    QCOMPARE(tellingLengths(design, standardCatalogue()).back(), 4400_ms);
    const SearchSpace space(design, standardCatalogue(), {});
    QVERIFY(std::ranges::any_of(combinationsOf(space, 1), [&](const Disturbances& each) {
      return space.attempt(each).worst == Outcome::unconfirmed;
    }));
  }

  // With no defence: two links, the steps work, write and answer, and four lengths.
  void everyFaultIsTriedAtEveryPoint() {
    const SearchSpace space(Scenario(), standardCatalogue(), {});
    ByDisturbanceKind<int> counts;
    for (const Disturbances& one : combinationsOf(space, 1)) ++counts[one.front().kind];
    QCOMPARE(counts[DisturbanceKind::lost_message], 2);
    QCOMPARE(counts[DisturbanceKind::late_message], 2 * 4);
    QCOMPARE(counts[DisturbanceKind::copied_message], 2 * (4 + 2));
    QCOMPARE(counts[DisturbanceKind::crash], 3);
    QCOMPARE(counts[DisturbanceKind::error], 3);
    QCOMPARE(counts[DisturbanceKind::lost_reply], 1);
    QCOMPARE(counts[DisturbanceKind::stall], 3 * 4 + 4);
    QCOMPARE(counts[DisturbanceKind::cache_incident], 0);
  }

  // The lock is taken at 11 ms, the work ends at 212, the write lands at 214 and the release at
  // 217. A click's first step lands 11 ms after it.
  void aClickLandsBetweenAnyTwoSteps() {
    const SearchSpace space(test::scenarioFrom("[lock]"), standardCatalogue(), {});
    const std::vector<Disturbances> all = combinationsOf(space, 1);
    const std::vector<Duration> steps{11_ms, 212_ms, 214_ms, 217_ms, 900_ms};
    for (const DisturbanceKind kind :
         {DisturbanceKind::second_click, DisturbanceKind::reload, DisturbanceKind::neighbour}) {
      for (std::size_t i = 1; i < steps.size(); ++i) {
        QVERIFY(std::ranges::any_of(all, [&](const Disturbances& one) {
          const Duration lands = one.front().at.sinceStart() + 11_ms;
          return one.front().kind == kind && lands > steps[i - 1] && lands < steps[i];
        }));
      }
    }
  }

  void noCombinationIsVisitedTwice() {
    const SearchSpace space(test::scenarioFrom("[token]"), standardCatalogue(), {});
    std::set<std::multiset<std::string>> seen;
    for (const Disturbances& pair : combinationsOf(space, 2)) {
      std::multiset<std::string> entries;
      for (const Disturbance& each : pair)
        entries.insert(
            writeScenario(disturbed({}, {each}, standardCatalogue()), standardCatalogue()));
      QVERIFY2(seen.insert(entries).second,
               describe(pair, space.base(), standardCatalogue()).english().c_str());
    }
    QVERIFY(seen.size() > 1000);
  }

  // Faults and clicks picked blindly, of any length and in any order, know nothing of the trace.
  void blindPairsReachNothingThatSearchMissed() {
    for (const char* text : {"[token]", "[lock]\n[select_first]", "[payment]\n[record]",
                             "[broker]\n[marker]\nmode = 'two_state'"}) {
      const Scenario design = test::scenarioFrom(text);
      const SearchResult result = searchDesign(design, standardCatalogue());
      const SearchSpace space(design, standardCatalogue(), {});
      const std::vector<Disturbances> singles = combinationsOf(space, 1);
      test::Picker pick(7);
      for (int round = 0; round < 5000; ++round) {
        Disturbances pair{pick.from(singles).front(), pick.from(singles).front()};
        for (Disturbance& each : pair) {
          const Duration any = 1_ms * pick.between(1, pick.from({20, 2000, 60'000}));
          if (each.isCaller()) each.at = Instant(any);
          if (!each.length.isZero()) each.length = any;
          if (each.isFault()) each.nth = pick.from({1U, 1U, 2U, 3U});
        }
        const Outcome worst = space.attempt(pair).worst;
        QVERIFY2(!isHarm(worst) || result.finding(worst) != nullptr,
                 (text + (": " + describe(pair, design, standardCatalogue()).english())).c_str());
      }
    }
  }
};

IDEMSIM_SUITE(SearchSpaceTest)

}  // namespace idemsim

#include "search_space_test.moc"

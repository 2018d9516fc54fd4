#include "simulation/search/repairs.h"

#include <algorithm>
#include <set>

#include "simulation/scenario/reader.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class RepairsTest : public QObject {
  Q_OBJECT

  static std::vector<Repair> repairsOf(std::string_view design, Outcome harm, int faults = 1,
                                       Jobs jobs = Jobs::all) {
    const SearchResult result =
        searchDesign(test::scenarioFrom(design), standardCatalogue(), {.faults = faults});
    return findRepairs(result, harm, standardCatalogue(), jobs);
  }

  static const Repair* repairThat(const std::vector<Repair>& repairs, std::string_view assignment) {
    const auto match = std::ranges::find_if(
        repairs, [&](const Repair& each) { return each.change.name() == assignment; });
    return match == repairs.end() ? nullptr : &*match;
  }

  // A message that comes twice already repeats the email, and a crash before it is sent loses it.
  static constexpr std::string_view kBooking = R"(
      service.steps = ["lock", "charge", "transaction", "write", "seat", "commit", "publish"]
      consumer.steps = ["email"]
      effect = { email.at = "outside", seat.at = "database" }
      lock = { ttl = "8s", key = "request_id" }
      payment = {}
      provider_key = {}
      unique_index = {}
      broker = {})";

 private Q_SLOTS:
  void theProvidersKeyEndsTheSecondCharge() {
    const std::vector<Repair> repairs = repairsOf("[payment]\n[unique_index]", Outcome::duplicated);
    QVERIFY(!repairs.empty());
    COMPARE_TEXT(repairs.front().change.name(), "provider_key.enabled=true");
    QCOMPARE(repairs.front().outcome, Outcome::correct);
    COMPARE_TEXT(repairs.front().whatRemains().english(), "No single fault brings the harm back.");
  }

  void aTokenTradesTheDuplicateForOtherHarm() {
    const std::vector<Repair> repairs = repairsOf("", Outcome::duplicated);
    const Repair* token = repairThat(repairs, "token.enabled=true");
    QVERIFY(token != nullptr);
    QCOMPARE(token->outcome, Outcome::false_failure);
    VERIFY_CONTAINS(token->whatRemains().english(), "comes back when the user reloads");
    QCOMPARE(token->newHarms.size(), 2U);
    QCOMPARE(token->newHarms[0].outcome, Outcome::blocked);
    COMPARE_TEXT(token->newHarms[1].title().english(), "False failure: the response is lost");
    QVERIFY(repairThat(repairs, "debounce.enabled=true") == nullptr);
  }

  void aLayerIsTriedInEachVariant() {
    const std::vector<Repair> repairs = repairsOf("[token]", Outcome::false_failure);
    QVERIFY(repairThat(repairs, "result_cache.position=before_token") != nullptr);
  }

  void aSearchThatWasCutShortIsNotPassedOffAsWhole() {
    const std::vector<Repair> repairs =
        repairsOf("[lock]\nwatchdog = true\n[result_cache]", Outcome::duplicated);
    const Repair* index = repairThat(repairs, "unique_index.enabled=true");
    QVERIFY(index != nullptr);
    VERIFY_CONTAINS(index->whatRemains().english(), "Runs cut short");
  }

  void aLongerTtlOnlyMovesTheRace() {
    const std::vector<Repair> repairs = repairsOf("[lock]\n[select_first]", Outcome::duplicated, 2);
    const Repair* longer = repairThat(repairs, "lock.ttl=10s");
    QVERIFY(longer != nullptr && longer->onlyMoves);
    VERIFY_CONTAINS(longer->whatRemains().english(), "only moves the harm");
    QVERIFY(std::ranges::is_sorted(repairs, {}, &Repair::onlyMoves));
    const Repair* index = repairThat(repairs, "unique_index.enabled=true");
    QVERIFY(index != nullptr && !index->otherWay);
    QCOMPARE(index->faultsChecked, 2);
    QVERIFY(index < longer);
  }

  void theNewPartsAreOffered_data() {
    QTest::addColumn<QString>("design");
    QTest::addColumn<Outcome>("harm");
    QTest::addColumn<QString>("change");
    const QString shipping = "broker = {}\nunique_index = {}\nconsumer.steps = ['ship']\n";
    const QString inbox =
        "effect.ship.at = 'database'\nlayer.inbox = {kind = 'unique_index', on = 'ship'}\n";
    QTest::newRow("outbox") << shipping + inbox + "service.steps = ['write', 'publish']"
                            << Outcome::partial << "service.steps=[write,outbox]";
    QTest::newRow("inbox") << shipping +
                                  "effect.ship.at = 'database'\nservice.steps = ['write', 'outbox']"
                           << Outcome::duplicated
                           << "layer.ship_inbox.kind=unique_index layer.ship_inbox.on=ship";
    QTest::newRow("provider key")
        << shipping + "effect.ship.at = 'outside'\nservice.steps = ['write', 'outbox']"
        << Outcome::duplicated << "layer.ship_key.kind=provider_key layer.ship_key.on=ship";
    QTest::newRow("marker in the transaction")
        << "broker = {}\nmarker = {}" << Outcome::lost
        << "marker.store=database consumer.steps=[transaction,marker,work,write]";
    QTest::newRow("transaction")
        << "service.steps = ['write', 'ship']\neffect.ship.at = 'database'\n"
           "unique_index = {}"
        << Outcome::partial << "service.steps=[transaction,write,ship]";
    QTest::newRow("lock around the transaction")
        << "service.steps = ['transaction', 'lock', 'select_first', 'work', 'write']\n"
           "lock = {}\nselect_first = {}"
        << Outcome::duplicated << "service.steps=[lock,transaction,select_first,work,write]";
    QTest::newRow("primary") << "lock = {}\nselect_first = {}\ndatabase.reads = 'replica'"
                             << Outcome::duplicated << "database.reads=primary";
    QTest::newRow("newer only") << "traffic.operation = 'set_value'\nunique_index = {}"
                                << Outcome::stale << "version_check.version=newer_only";
  }

  void theNewPartsAreOffered() {
    QFETCH(QString, design);
    QFETCH(Outcome, harm);
    QFETCH(QString, change);
    const std::vector<Repair> repairs =
        repairsOf(design.toStdString(), harm, harm == Outcome::stale ? 2 : 1);
    const Repair* repair = repairThat(repairs, change.toStdString());
    QVERIFY(repair != nullptr);
    QCOMPARE(repair->outcome, Outcome::correct);
    COMPARE_TEXT(test::shortcomings(repair->scenario), "");
  }

  // The key stops the second charge and the index the second order; neither stops both.
  void aCheckoutNeedsTwoChanges() {
    const Scenario checkout =
        loadScenario(test::sourcePath("tests/story/inputs/checkout.toml"), standardCatalogue())
            .scenario;
    const SearchResult result = searchDesign(checkout, standardCatalogue(), {.faults = 1});
    const std::vector<Repair> repairs =
        findRepairs(result, Outcome::duplicated, standardCatalogue());
    QVERIFY(!repairs.empty());
    QVERIFY(std::ranges::is_permutation(
        repairs.front().change.assignments,
        std::vector<std::string>{"provider_key.enabled=true", "unique_index.enabled=true"}));
    const std::int64_t before = test::metricsFrom(checkout).outcomes[Outcome::duplicated].count;
    QVERIFY(before > 0);
    QCOMPARE(repairs.front().traffic->before[Outcome::duplicated], before);
    QCOMPARE(repairs.front().traffic->after[Outcome::duplicated], 0);
  }

  void eachOfTwoEffectsGetsItsGuard() {
    const std::vector<Repair> repairs = repairsOf(
        "service.steps = ['email', 'ship']\neffect = {email.at = 'outside', ship.at = 'database'}",
        Outcome::duplicated);
    QVERIFY(!repairs.empty());
    QVERIFY(std::ranges::is_permutation(
        repairs.front().change.assignments,
        std::vector<std::string>{"layer.email_key.kind=provider_key", "layer.email_key.on=email",
                                 "layer.ship_index.kind=unique_index",
                                 "layer.ship_index.on=ship"}));
    QCOMPARE(repairs.front().waysLeft, 0U);
  }

  void aMilderHarmIsNotTradedForAWorseOne() {
    // With no token nothing is wrongly refused, but only an index then stops a second order.
    const std::vector<Repair> repairs = repairsOf("[token]\n[unique_index]", Outcome::blocked);
    QVERIFY(repairThat(repairs, "token.enabled=false") != nullptr);
    QVERIFY(repairThat(repairsOf("[token]\n[client]\nrequest_id = 'per_page'\n[network]\n"
                                 "response_loss = '10%'\n[traffic]\nintents = 200",
                                 Outcome::blocked),
                       "token.enabled=false") == nullptr);
  }

  void aRepeatedEmailExcusesNoOtherRepeat() {
    int checked = 0;
    for (const Outcome harm : {Outcome::partial, Outcome::blocked}) {
      for (const Repair& repair : repairsOf(kBooking, harm)) {
        const SearchResult after =
            searchDesign(repair.change.appliedTo(test::scenarioFrom(kBooking), standardCatalogue()),
                         standardCatalogue(), {.faults = 1});
        for (const Finding& way : after.waysTo(Outcome::duplicated))
          QVERIFY2(way.way.effects == std::vector<std::string>{"email"},
                   repair.change.name().c_str());
        ++checked;
      }
    }
    QVERIFY(checked > 1);
  }

  void aRefusalIsNotTradedForANewWayToHarmTheData() {
    // A record that a crash rolls back would no longer keep the retry from charging again.
    QVERIFY(repairThat(repairsOf("[record]", Outcome::blocked),
                       "record.store=database service.steps=[transaction,record,work,write]") !=
            nullptr);
    for (const Repair& repair : repairsOf("[record]\n[payment]", Outcome::blocked)) {
      const std::string name = repair.change.name();
      QVERIFY2(!name.starts_with("record.store=database service.steps") ||
                   name.find("provider_key") != std::string::npos,
               name.c_str());
      QVERIFY2(std::ranges::none_of(repair.newHarms, corruptsData, &Finding::outcome),
               name.c_str());
    }
  }

  // A marker that commits with the points ends their doubling, but an email cannot be rolled back.
  void aRepairOfOneEffectIsNotSaidToMoveTheHarm() {
    const std::vector<Repair> repairs = repairsOf(R"(
        consumer.steps = ["marker", "points", "email"]
        effect = { points.at = "database", email.at = "outside" }
        marker = {}
        broker = {})",
                                                  Outcome::duplicated);
    const auto partly =
        std::ranges::find(repairs, std::vector<std::string>{"points"}, &Repair::spared);
    QVERIFY(partly != repairs.end() && !partly->onlyMoves);
    VERIFY_CONTAINS(partly->whatRemains().english(), "It no longer harms points.");
  }

  void noAmountSwitchesALayerOffOrOutwaitsTheCaller() {
    // The charge may take 4 s, and the caller now waits 2 + 0.5 + 2 + 0.5 + 2 = 7 s in all.
    const Scenario design =
        test::scenarioFrom(kBooking, {"payment.timeout=4s", "client.timeout=2s", "lock.ttl=1min"});
    std::set<std::string> names;
    for (const std::vector<DesignChange>& group : changesOf(design, standardCatalogue())) {
      for (const DesignChange& change : group) names.insert(change.name());
    }
    for (const char* sensible : {"lock.ttl=12s", "client.backoff=5s", "client.tries=4"})
      QVERIFY2(names.contains(sensible), sensible);
    for (const char* absurd :
         {"lock.ttl=6s", "lock.ttl=600ms", "client.backoff=50s", "client.tries=6",
          "client.timeout=10s", "payment.timeout=2s", "cache.when_down=fail_open"})
      QVERIFY2(!names.contains(absurd), absurd);
  }

  void aRepeatedEffectIsNotTradedForAMissingOne() {
    const std::vector<Repair> repairs = repairsOf(R"(
        consumer.steps = ["marker", "label", "write", "email"]
        effect = { label.at = "outside", email.at = "outside" }
        marker.mode = "two_state"
        broker = {})",
                                                  Outcome::duplicated);
    QVERIFY(!repairs.empty());
    for (const Repair& repair : repairs)
      QVERIFY2(!corruptsData(repair.outcome), repair.change.name().c_str());
  }

  void whatAReviewerWouldRefuseIsNotOffered() {
    const std::vector<Repair> unblocking = repairsOf("[lock]", Outcome::blocked);
    QVERIFY(!unblocking.empty());
    for (const Repair& repair : unblocking) QCOMPARE(repair.outcome, Outcome::correct);
    const std::vector<Repair> repairs = repairsOf("[lock]", Outcome::duplicated);
    QVERIFY(repairThat(repairs, "token.enabled=true") != nullptr);
    // A reload gets past a token with or without a record.
    QVERIFY(repairThat(repairs, "token.enabled=true record.enabled=true") == nullptr);
    QVERIFY(repairThat(repairs, "lock.release=never") == nullptr);
  }

  void nothingIsGivenOrAnnouncedBeforeItIsPaidAndStored() {
    const Scenario design = test::scenarioFrom(R"(
      service.steps = ["charge", "write", "email", "publish"]
      consumer.steps = ["ship"]
      effect = { email.at = "outside", ship.at = "database" }
      payment.timeout = "1s"
      broker = {})");
    int reordered = 0;
    for (const std::vector<DesignChange>& group : changesOf(design, standardCatalogue())) {
      for (const DesignChange& change : group) {
        QVERIFY(!change.name().ends_with("timeout=never"));
        QVERIFY(change.name() != "broker.max_deliveries=1");
        if (!change.name().starts_with("service.steps=[") ||
            change.name().find("transaction") != std::string::npos)
          continue;
        QVERIFY2(change.name().starts_with("service.steps=[charge,write,"), change.name().c_str());
        ++reordered;
      }
    }
    // The outbox, and the message before the email.
    QCOMPARE(reordered, 2);
    COMPARE_TEXT(bothOf({{}, {"a=1", "b=1"}}, {{}, {"a=2"}}).name(), "b=1 a=2");
  }

  void trafficIsWorseOnlyIfHarmRises() {
    const auto isWorse = [](std::int64_t duplicated, std::int64_t failed, Outcome repaired) {
      TrafficEffect effect;
      effect.before[Outcome::duplicated] = 100;
      effect.after[Outcome::duplicated] = duplicated;
      effect.after[Outcome::failed] = failed;
      return effect.isWorse(repaired);
    };
    QVERIFY(!isWorse(0, 100, Outcome::duplicated));
    QVERIFY(isWorse(0, 200, Outcome::duplicated));
    QVERIFY(isWorse(101, 0, Outcome::duplicated));
    QVERIFY(isWorse(0, 1, Outcome::failed));
  }

  void noRepairOfARandomDesignBringsAWorseHarm() {
    int checked = 0;
    for (const auto make : {test::randomScenario, test::randomSystem}) {
      for (const Scenario& scenario : test::RandomScenarios(4, make)) {
        const SearchResult before = searchDesign(scenario, standardCatalogue(), {.faults = 1});
        if (before.found.empty()) continue;
        const Outcome harm = before.found.back().outcome;
        for (const Repair& repair : findRepairs(before, harm, standardCatalogue())) {
          ++checked;
          QVERIFY(test::metricsFrom(repair.scenario).worstOutcome() < harm);
          const Scenario repaired = repair.change.appliedTo(scenario, standardCatalogue());
          for (const Finding& now :
               searchDesign(repaired, standardCatalogue(), {.faults = 1}).found) {
            const Finding* then = before.finding(now.outcome);
            QVERIFY2(now.outcome < harm ||
                         (then != nullptr && then->disturbances.size() <= now.disturbances.size()),
                     repair.change.name().c_str());
          }
          const Metrics had = test::metricsFrom(scenario);
          const Metrics has = test::metricsFrom(repaired);
          for (const Outcome worse : kOutcomes)
            QVERIFY(worse < harm || has.outcomes[worse].count <= had.outcomes[worse].count);
        }
      }
    }
    if (test::RandomScenarios::useEverySeed()) QVERIFY(checked > 3);
  }

  void eachRepairReplaysWithoutTheHarm() {
    const std::string_view design = "[broker]\n[token]\n[lock]\n[marker]\n[unique_index]";
    for (const Outcome harm : {Outcome::lost, Outcome::blocked, Outcome::false_failure}) {
      const std::vector<Repair> repairs = repairsOf(design, harm);
      const std::vector<Repair> alone = repairsOf(design, harm, 1, Jobs{1});
      QVERIFY(!repairs.empty());
      QVERIFY(std::ranges::equal(repairs, alone, {}, &Repair::scenario, &Repair::scenario));
      for (const Repair& repair : repairs) {
        COMPARE_TEXT(test::shortcomings(repair.scenario), "");
        QCOMPARE(test::metricsFrom(repair.scenario).outcomes[harm].count, 0);
        QCOMPARE(test::metricsFrom(undisturbed(repair.scenario, standardCatalogue())).harmed(), 0);
      }
    }
  }
};

IDEMSIM_SUITE(RepairsTest)

}  // namespace idemsim

#include "repairs_test.moc"

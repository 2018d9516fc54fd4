// The odds against algebra, against plain runs, and over many seeds.

#include "simulation/odds/odds.h"

#include <cmath>

#include "simulation/odds/odds_tables.h"
#include "simulation/odds/odds_words.h"
#include "simulation/odds/weighted_sum.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/writer.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

// A try takes 24 ms and the work, and one that outlasts the timeout is sent again.
constexpr std::string_view kSlowWork = R"(
  client.timeout = "1636ms"
  service.work = { dist = "exponential", mean = "100ms" })";
const double kSlowWorkShare = std::exp(-(1636 - 24) / 100.0);

Odds oddsOf(const Scenario& scenario, std::int64_t mostIntents = 400'000, Jobs jobs = Jobs::all) {
  return estimateOdds(scenario, standardCatalogue(),
                      {.time = std::nullopt, .mostIntents = mostIntents, .jobs = jobs});
}

// Twice the interval's reach, which chance passes once in 10,000.
bool isNear(const Interval& found, double truth) {
  return truth >= found.mean - 2 * (found.mean - found.low) &&
         truth <= found.mean + 2 * (found.high - found.mean);
}

// Its traffic, with nothing that intents share.
Scenario apart(Scenario scenario) {
  using namespace settings;
  scenario.lists = {};
  for (const SettingSpec* shared : std::initializer_list<const SettingSpec*>{
           &traffic::kUsers, &traffic::kItems, &traffic::kLuck, &service::kWorkers,
           &cache::kCapacity, &broker::kConsumers, &broker::kPartitions})
    scenario.values.reset(*shared);
  return scenario;
}

}  // namespace

class OddsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void agreesWithAlgebra_data() {
    QTest::addColumn<QString>("toml");
    QTest::addColumn<QString>("metric");
    QTest::addColumn<double>("truth");
    const auto row = [](const char* name, std::string_view toml, const char* metric, double truth) {
      QTest::newRow(name) << qt(std::string(toml)) << metric << truth;
    };
    row("a slow tail", kSlowWork, "shares.duplicated", kSlowWorkShare);
    row("three losses", "network.response_loss = '0.1%'\nunique_index = {}", "shares.unconfirmed",
        1e-9);
    row("five losses", "network.request_loss = '1%'\nclient.tries = 5", "shares.failed", 1e-10);
    // The sum of two exponentials passes x of their means with the chance (1 + x) e^-x.
    row("two delays together", R"(
      client.timeout = "2024ms"
      service.work = { dist = "exponential", mean = "100ms" }
      payment = { latency = "0s", takes = { dist = "exponential", mean = "100ms" } })",
        "effect_shares.charge.duplicated", 21 * std::exp(-20.0));
    // Either a lost response or slow work brings a second write, and neither may hide the other.
    row("two ways", std::string(kSlowWork) + "\nnetwork.response_loss = 1e-7", "shares.duplicated",
        kSlowWorkShare + 1e-7);
    // Only a second click within the first's 200 ms of work and 2 ms of writing finds no row.
    row("a fast tail and a chance", R"(
      client = { double_click = 1e-4, click_gap = { dist = "uniform", min = "0s", max = "2040s" } }
      select_first = {})",
        "shares.duplicated", 1e-4 * 0.204 / 2040);
    // ln 10 is z(0.99) sigmas, so a thousand times the median is 3 z(0.99) of them.
    row("a lognormal", R"(
      client.timeout = "100024ms"
      service.work = { dist = "lognormal", p50 = "100ms", p99 = "1s" })",
        "shares.duplicated", std::erfc(3 * 2.3263478740 / std::sqrt(2.0)) / 2);
    row("a common harm", "network.response_loss = '30%'\nclient.tries = 2", "shares.duplicated",
        0.3);
  }

  void agreesWithAlgebra() {
    QFETCH(QString, toml);
    QFETCH(QString, metric);
    QFETCH(double, truth);
    const Odds odds = oddsOf(scenarioFrom(toml.toStdString()));
    const Odd& odd = odds.metrics.at(metric.toStdString());
    const std::string said = describeOdd(odd).english();
    QVERIFY(odds.method == OddsMethod::weighted);
    QVERIFY2(odd.isSteady && isNear(odd.share, truth), said.c_str());
    QVERIFY2(odd.share.high < 1.2 * odd.share.mean, said.c_str());
  }

  // With a true 95%, fewer than 33 of 40 hold once in 1,400 sets of seeds.
  void intervalsHoldTheTruthAsOftenAsTheySay() {
    int held = 0;
    for (int seed = 1; seed <= 40; ++seed) {
      const Odd odd = oddsOf(scenarioFrom(kSlowWork, {"seed=" + std::to_string(seed)}), 110'000)
                          .metrics.at("shares.duplicated");
      QVERIFY(odd.isSteady);
      held += odd.share.low <= kSlowWorkShare && kSlowWorkShare <= odd.share.high ? 1 : 0;
    }
    QVERIFY2(held >= 33, qPrintable(QString::number(held)));
  }

  void agreesWithPlainRunsOfRandomSystems() {
    int compared = 0;
    for (Scenario& scenario : RandomScenarios(8, scenarioOrSystem)) {
      scenario = apart(scenario);
      scenario.values.set(settings::traffic::kIntents, 2000);
      const OddsOptions options{.within = 1e-9, .time = std::nullopt, .mostIntents = 110'000};
      const std::optional<Odds> weighted = weightedOdds(scenario, standardCatalogue(), options);
      QVERIFY(weighted.has_value());
      const Odds plain =
          plainOdds(scenario, standardCatalogue(), {1e-9, false, std::nullopt, 40'000});
      for (const auto& [path, odd] : plain.metrics) {
        const Interval other = weighted.value_or(plain).metrics.at(path).share;
        const double reach = odd.share.high - odd.share.low + other.high - other.low;
        QVERIFY2(std::abs(odd.share.mean - other.mean) <= reach, path.c_str());
        compared += odd.share.mean > 0 && odd.share.mean < 1 ? 1 : 0;
      }
    }
    QVERIFY(compared > 25);
  }

  // Weights rest on this. What keeps to the clock is left out, since the rate moves arrivals.
  void intentsThatShareNothingEndTheSameAtAnyRate() {
    for (Scenario& scenario : RandomScenarios(400, scenarioOrSystem)) {
      scenario = apart(scenario);
      scenario.values.set(settings::outbox::kPoll, 1_ms);
      scenario.values.set(settings::broker::kCommitInterval, Duration());
      scenario.values.set(settings::traffic::kArrivals, Arrivals::even);
      const auto endsAt = [&](double rate) {
        scenario.values.set(settings::traffic::kRate, rate);
        std::map<IntentId, std::pair<Outcome, Duration>> ends;
        for (const IntentTrace& intent : traceEverything(scenario).intents)
          ends[intent.summary.id] = {intent.summary.outcome, intent.summary.answerTime};
        return ends;
      };
      QVERIFY(endsAt(1000) == endsAt(0.0001));
    }
  }

  void waysAddUpAndEachHasAnExampleThatOpens() {
    const Odds odds =
        oddsOf(scenarioFrom(kSlowWork, {"service.crash=1e-6", "network.response_loss=1e-5",
                                        "payment.enabled=true", "lock.ttl=1s"}));
    double duplicated = 0;
    for (const auto& [key, odd, example] : odds.ways) {
      duplicated += key.outcome == Outcome::duplicated ? odd.share.mean : 0;
      const Scenario saved = parseScenario(writeScenario(example.scenario, standardCatalogue()), "",
                                           standardCatalogue())
                                 .scenario;
      QVERIFY(WayKey::of(replayIntent(saved, standardCatalogue(), example.intent).summary) == key);
    }
    QVERIFY(odds.ways.size() >= 3);
    QVERIFY(std::abs(duplicated / odds.metrics.at("shares.duplicated").share.mean - 1) < 1e-3);
    const OddsWay* likeliest = odds.likeliestWayTo(Outcome::duplicated);
    QVERIFY(likeliest != nullptr);
    COMPARE_TEXT(likeliest->example.scenario[settings::traffic::kLuck], "response#1.loss=0");
  }

  void aHarmNeverSeenHasOnlyThePlainBound() {
    const Odds odds = oddsOf(scenarioFrom(kSlowWork, {"unique_index.enabled=true",
                                                      "goals.shares.duplicated=1 in a billion"}),
                             100'000);
    const Interval share = odds.metrics.at("shares.duplicated").share;
    QCOMPARE(share.mean, 0.0);
    QVERIFY(odds.fairIntents < odds.intents / 2);
    QVERIFY(std::abs(share.high * static_cast<double>(odds.fairIntents) - 3) < 0.01);
    VERIFY_CONTAINS(oddsJson(odds, standardCatalogue()), R"("verdict": "undecided")");
    VERIFY_CONTAINS(sentences(remarksOn(odds, standardCatalogue())).english(), "would take about");
  }

  void aFewHeavyWeightsAreNotSteady() {
    WeightedSum sum;
    for (int i = 0; i < 10'000; ++i) sum.add(1);
    QVERIFY(sum.isSteady());
    sum.add(600);
    QVERIFY(!sum.isSteady());
  }

  void whereIntentsMeetItRunsPlainlyAndSaysWhy() {
    for (const auto& [set, why] : std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"service.workers=50"}, "workers"},
             {{"cache.capacity=100"}, "cache"},
             {{"broker.partitions=40"}, "consumers"},
             {{"incident.1.kind=kill"}, "incident"},
             {{"fault.1.kind=drop", "fault.1.point=request"}, "scripted"},
             {{"traffic.items=3", "lock.key=item"}, "keys or rows"},
             {{"traffic.items=3", "traffic.operation=take_stock"}, "keys or rows"}}) {
      const Odds odds =
          oddsOf(scenarioFrom("traffic.intents = 100\nnetwork.response_loss = 0.1", set), 1);
      QVERIFY(odds.method == OddsMethod::plain);
      VERIFY_CONTAINS(odds.whyPlain.english(), why);
    }
    // A user in common is no meeting, where every key has the request's id in it.
    QVERIFY(oddsOf(scenarioFrom(kSlowWork, {"traffic.users=5", "record.enabled=true"}), 1).method ==
            OddsMethod::weighted);
  }

  // At 50 a second, 10 are in their 200 ms of work, and each has been charged by then.
  void aKillHarmsTheSameInAShortRunAndALong() {
    for (const char* intents : {"traffic.intents=300", "traffic.intents=3000"}) {
      const Odds odds = oddsOf(scenarioFrom(R"(
        traffic.rate = 50
        service.steps = ["charge", "work", "write"]
        payment.latency = "0s"
        incident = [{ kind = "kill", at = "2s", every = "12h" }])",
                                            {intents}),
                               100'000);
      QVERIFY(isNear(odds.splits.at("shares.duplicated").incidents.at(0).intents, 10.1));
      QVERIFY(isNear(odds.metrics.at("shares.duplicated").share, 2 * 10.1 / (50 * 86'400)));
      QVERIFY(std::abs(odds.metrics.at("shares.duplicated").share.mean * 50 * 86'400 - 20.2) < 4);
    }
  }

  // The kill comes before any intent, so all harm is that of slow work.
  void anIncidentDoesNotHideRareHarmBetweenIncidents() {
    const Odds odds =
        oddsOf(scenarioFrom(kSlowWork,
                            {"traffic.intents=1000", "incident.1.kind=kill", "incident.1.at=0s",
                             "incident.1.every=365d", "goals.shares.duplicated=1 in 100 million"}),
               130'000);
    QVERIFY(odds.method == OddsMethod::plain);
    QVERIFY(isNear(odds.metrics.at("shares.duplicated").share, kSlowWorkShare));
    QVERIFY(linesOf(odds, standardCatalogue()).front().verdict == GoalVerdict::missed);
    QVERIFY(odds.likeliestWayTo(Outcome::duplicated) != nullptr);
  }

  // A kill undoes the acks since the last commit: on average 2.5 s of them, at 10 a second.
  void aKillsHarmDoesNotDependOnWhereItFallsBetweenCommits() {
    for (const char* at : {"incident.1.at=10.01s", "incident.1.at=14.9s"}) {
      const Odds odds = oddsOf(scenarioFrom(R"(
        traffic = { rate = 10, intents = 250 }
        service.work = "1ms"
        broker.kind = "kafka"
        incident = [{ kind = "kill" }])",
                                            {at}),
                               30'000);
      QVERIFY(std::abs(odds.splits.at("shares.duplicated").incidents.at(0).intents.mean - 25) < 3);
    }
  }

  void bentLuckThatNeverEndsIsAllowedFor() {
    const Odds odds = oddsOf(scenarioFrom(R"(
      service.work = { dist = "percentiles", p50 = "10ms", p99 = "100ms", tail = "power" }
      lock = { ttl = "3s", watchdog = true }
      limits.events_per_intent = 2000)"),
                             120'000);
    QVERIFY(odds.cutShort > 0);
    QVERIFY(odds.metrics.at("shares.correct").share.low > 0.999);
  }

  void theResultIsTheSameOnAnyNumberOfThreads() {
    for (const char* workers : {"service.workers=unlimited", "service.workers=500"}) {
      const Scenario scenario =
          scenarioFrom(kSlowWork, {workers, "network.response_loss=1%", "traffic.intents=500"});
      COMPARE_TEXT(oddsJson(oddsOf(scenario, 110'000, Jobs{3}), standardCatalogue()),
                   oddsJson(oddsOf(scenario, 110'000, Jobs{1}), standardCatalogue()));
    }
  }

  void itCanBeCancelled() {
    std::stop_source stop;
    const Control control{stop.get_token(), [&](double /*done*/) { stop.request_stop(); }};
    QVERIFY_THROWS_EXCEPTION(Cancelled, estimateOdds(scenarioFrom(kSlowWork), standardCatalogue(),
                                                     {.control = control}));
  }
};

IDEMSIM_SUITE(OddsTest)

}  // namespace idemsim::test

#include "odds_test.moc"

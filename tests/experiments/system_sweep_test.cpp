#include "simulation/odds/randomness.h"
#include "simulation/scenario/files.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/reader.h"
#include "simulation/sweep/sweep_panels.h"
#include "tests/experiments/sweep_support.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class SystemSweepTest : public QObject {
  Q_OBJECT

  // The relay crashes before it marks its row, so the message comes twice.
  static constexpr std::string_view kShop =
      "service.steps = ['work', 'write', 'outbox']\nbroker = {}\n"
      "consumer.steps = ['work', 'ship']\neffect.ship.at = 'database'\n"
      "layer.inbox = { kind = 'unique_index', on = 'ship' }\n"
      "fault = [{ kind = 'crash', point = 'outbox.mark' }]\nsweep.runs = 2\n";
  static constexpr std::string_view kMail =
      "service.steps = ['email', 'write']\nclient = { tries = 1, timeout = '9s' }\n"
      "effect.email = { at = 'outside', timeout = '1s' }\nsweep.runs = 2\n";
  static constexpr const char* kMeasured = "={ dist = percentiles, p50 = 80ms, p99 = 900ms }";

  static SweepResult swept(std::string_view toml, const std::vector<std::string>& axes,
                           const std::vector<std::string>& set = {}) {
    return runSweep(sweepPlanFrom(toml, axes, set), standardCatalogue());
  }
  static QList<double> means(const SweepResult& sweep, std::string_view path) {
    QList<double> all;
    for (std::size_t cell = 0; cell < sweep.cells.size(); ++cell)
      all << intervalAt(sweep, cell, path).mean;
    return all;
  }
  static bool leads(const SweepResult& sweep, std::string_view path) {
    return std::ranges::count(leadingMetrics(sweep, standardCatalogue()), path, &MetricSpec::path) >
           0;
  }
  static std::string warningsOn(const SweepResult& sweep) {
    return sentences(sweepWarnings(sweep, standardCatalogue())).english();
  }
  static std::string suggested(std::string_view toml, std::string_view key) {
    return suggestedValues(scenarioFrom(toml), standardCatalogue(), key);
  }

 private Q_SLOTS:
  void anOwnLayerIsVariedAndJudged() {
    const SweepPlan plan = sweepPlanFrom(kShop, {"layer.inbox.enabled=false,true"},
                                         {"expect.effect_shares.ship.duplicated=0"});
    const Tuning tuning = runTuning(plan, standardCatalogue());
    QCOMPARE(means(tuning.sweep, "effects.ship.duplicated"), QList<double>({1, 0}));
    QCOMPARE(means(tuning.sweep, "effects.write.duplicated"), QList<double>({0, 0}));
    QCOMPARE(means(tuning.sweep, "layers.inbox.caught"), QList<double>({0, 1}));
    const Advice advice = adviceOn(tuning, standardCatalogue()).front();
    COMPARE_TEXT(advice.headline.english(), "layer.inbox.enabled meets the goals at true.");
    VERIFY_CONTAINS(sentences(advice.reasons).english(), "ship: duplicated (share)");
    // The goal's share stands for its count.
    QVERIFY(leads(tuning.sweep, "effect_shares.ship.duplicated"));
    QVERIFY(!leads(tuning.sweep, "effects.ship.duplicated"));
  }

  void aGuardHelpsOnlyTheEffectThatItIsOn() {
    QCOMPARE(means(swept(kShop, {"layer.inbox.on=write,ship"}), "effects.ship.duplicated"),
             QList<double>({1, 0}));
    COMPARE_TEXT(suggested(kShop, "layer.inbox.on"), "ship,write");
  }

  void aNewKindGoesBeforeTheLayersOtherKeys() {
    const SweepResult sweep =
        swept(kShop, {"layer.inbox.on=write,ship", "layer.inbox.kind=unique_index,select_first"});
    QCOMPARE(means(sweep, "effects.ship.duplicated"), QList<double>({1, 1, 0, 0}));
  }

  // The second click comes during the first one's work, and after a lock around the write alone.
  void listsOfStepsAreValues() {
    const std::string axis = "service.steps=[lock,work,write],[work,lock,write]";
    const std::string_view clicks = "intent = [{ clicks = ['50ms'] }]\nclient.tries = 1\n";
    const SweepResult sweep = swept(clicks, {axis}, {"lock.key=user_item"});
    QCOMPARE(means(sweep, "counts.writes"), QList<double>({1, 2}));
    COMPARE_TEXT(warningsOn(sweep), "");
    VERIFY_CONTAINS(warningsOn(swept(clicks, {axis})), "Switch [lock] on");
    VERIFY_CONTAINS(refusalBy([] { sweepPlanFrom("", {"service.steps=work,write"}); }), "brackets");
    VERIFY_CONTAINS(refusalBy([] { sweepPlanFrom("", {"service.steps=[write],[write,publish]"}); }),
                    "At service.steps=[write,publish]");
    COMPARE_TEXT(suggested(kShop, "service.steps"), "[work,write,outbox],[write,work,outbox]");
  }

  void aSlowProviderLeavesTheWriteMissing() {
    const SweepResult sweep = swept(kMail, {"effect.email.takes=100ms,2s"});
    QCOMPARE(means(sweep, "effects.write.missing"), QList<double>({0, 1}));
    QCOMPARE(means(sweep, "effects.email.once"), QList<double>({1, 1}));
    const SweepPanel tooLong = sweepPanels(sweep, standardCatalogue())[1];
    QCOMPARE(std::ranges::count(tooLong.metrics, "effects.write.missing", &MetricSpec::path), 1);
    QVERIFY(!leads(sweep, "effects.email.once"));
  }

  void aPartialThatWasNotSeenKeepsItsBound() {
    const SweepResult sweep =
        swept(kMail, {"effect.email.takes.p99=200ms,300ms"},
              {"effect.email.takes={ dist = lognormal, p50 = 80ms, p99 = 100ms }"});
    QVERIFY(intervalAt(sweep, 0, "outcomes.partial").isUnseen());
    QCOMPARE(intervalAt(sweep, 0, "effects.charge.missing").high, 0);
  }

  void aStaleValueIsHarm() {
    const std::string text = readTextFile(sourcePath("tests/cases/system/out-of-order.toml"));
    Scenario scenario = parseScenario(text, "", standardCatalogue()).scenario;
    scenario.goals.clear();
    putSweep(scenario, {"database.kind=generic,mysql"});
    const SweepResult sweep =
        runSweep(planSweep(scenario, standardCatalogue()), standardCatalogue());
    const SweepPanel toData = sweepPanels(sweep, standardCatalogue()).front();
    QCOMPARE(std::ranges::count(toData.metrics, "outcomes.stale", &MetricSpec::path), 1);
  }

  void ownPartsCanBeLeftToChance() {
    const auto isRandom = [](std::string_view toml, const std::vector<std::string>& set) {
      return dependsOnSeed(scenarioFrom(toml, set), standardCatalogue());
    };
    QVERIFY(!isRandom(kMail, {}));
    QVERIFY(isRandom(kMail, {"effect.email.error=1%"}));
    QVERIFY(!isRandom(kShop, {"effect.ship.error=1%"}));
    QVERIFY(isRandom("", {"service.routing=random", "service.nodes=2"}));
    QVERIFY(!isRandom("", {"service.routing=random"}));
  }

  void everyTailIsSwappedOnce() {
    Scenario scenario =
        scenarioFrom(kShop, {std::string("service.work") + kMeasured, "effect.email.at=outside",
                             std::string("effect.email.takes") + kMeasured});
    swapTails(scenario, standardCatalogue());
    for (const char* key : {"service.work.tail", "consumer.work.tail", "effect.email.takes.tail"})
      COMPARE_TEXT(typedValue(scenario, standardCatalogue(), key), "power");
  }

  void valuesWithNoEffectAreToldOf() {
    VERIFY_CONTAINS(warningsOn(swept(kShop, {"effect.ship.takes=1s,2s"})),
                    "only to an outside effect");
    VERIFY_CONTAINS(warningsOn(swept(kMail, {"outbox.poll=1s,2s"})), "At outbox.poll=2s");
    COMPARE_TEXT(warningsOn(swept(kShop, {"outbox.poll=1s,2s"})), "");
  }

  void everyOwnKeyOnOfferCanBeSwept() {
    for (const std::string_view toml : {kShop, kMail}) {
      const std::vector<std::string> keys = sweepableKeys(scenarioFrom(toml), standardCatalogue());
      QCOMPARE(std::ranges::count(keys, "effect.email.takes"), toml == kMail ? 1 : 0);
      QCOMPARE(std::ranges::count(keys, "effect.ship.takes"), 0);
      QCOMPARE(std::ranges::count(keys, "names.client"), 0);
      for (const std::string& key : keys) {
        // A guard may not fit an effect's other place.
        if (key.ends_with(".at")) continue;
        if (!key.starts_with("layer.") && !key.starts_with("effect.") && !key.ends_with(".steps"))
          continue;
        COMPARE_TEXT(refusalBy([&] { sweepPlanFrom(toml, {key + "=" + suggested(toml, key)}); }),
                     "accepted");
      }
    }
  }
};

IDEMSIM_SUITE(SystemSweepTest)

}  // namespace idemsim::test

#include "system_sweep_test.moc"

// Reading, checking and changing the lists, effects and layers that a user declares.

#include <fmt/format.h>

#include "simulation/plan/compile.h"
#include "simulation/scenario/changes.h"
#include "simulation/scenario/outline.h"
#include "simulation/scenario/own_parts.h"
#include "simulation/scenario/validation.h"
#include "simulation/scenario/writer.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

std::string refusalOfSystem(const std::string& toml,
                            const std::vector<std::string>& assignments = {}) {
  try {
    scenarioFrom(toml, assignments);
  } catch (const BadInput& bad) {
    return bad.problems().front().located().english();
  }
  return "It was accepted.";
}

std::string handlersOf(const std::string& toml) {
  const Outline outline = outlineOf(scenarioFrom(toml), standardCatalogue());
  std::string text;
  for (const ListedSteps* steps : {&outline.service, &outline.consumer}) {
    for (const std::string& name : namesOf(*steps)) text += name + " ";
    text += "|";
  }
  return text;
}

std::string manyOf(int count, const std::string& pattern) {
  std::string text;
  for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i);
  return text;
}

}  // namespace

class OwnSystemTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void anImpossibleSystemIsRefusedAtItsLine_data() {
    QTest::addColumn<QString>("toml");
    QTest::addColumn<QString>("where");
    QTest::addColumn<QString>("advice");
    const auto add = [](const char* name, const std::string& toml, const char* where,
                        const char* advice) {
      QTest::newRow(name) << qt(toml) << QString(where) << QString(advice);
    };
    add("no broker", "\nservice.steps = ['write', 'publish']", ":3: service.steps",
        "Switch [broker] on");
    add("no provider", "service.steps = ['charge']", ":2: service.steps", "Switch [payment] on");
    add("marker", "broker = {}\nmarker = {}\nservice.steps = ['marker', 'publish']",
        ":4: service.steps", "Move it to consumer.steps");
    add("twice", "service.steps = ['write', 'work', 'write']", ":2: service.steps", "Remove one");
    add("in both", "broker = {}\nservice.steps = ['write', 'publish']\nconsumer.steps = ['write']",
        ":4: consumer.steps", "Remove one");
    add("misspelt", "service.steps = ['wrok', 'write']", ":2: service.steps", "work");
    add("a guard", "service.steps = ['unique_index', 'write']", ":2: service.steps",
        "unique_index.on");
    add("commit", "service.steps = ['write', 'commit']", ":2: service.steps", "transaction");
    add("early commit", "service.steps = ['write', 'transaction', 'commit']", ":2: service.steps",
        "nothing to commit");
    add("late outbox", "broker = {}\nservice.steps = ['transaction', 'write', 'commit', 'outbox']",
        ":3: service.steps", "Move it before");
    add("lone outbox", "broker = {}\nservice.steps = ['outbox', 'write']", ":3: service.steps",
        "before it");
    add("silent", "broker = {}\nservice.steps = ['write']", ":3: service.steps",
        "Nothing reaches the broker");
    add("no effect", "service.steps = ['work']", ":2: service.steps", "No step has an effect");
    add("lone consumer", "consumer.steps = ['write']", ":2: consumer.steps", "needs a broker");
    add("unplaced", "\n[effect.email]", ":3: effect.email", "outside");
    add("unnamed", "[effect]\nat = 'outside'", ":3: effect.at", "[effect.NAME]");
    add("taken name", "effect.lock.at = 'outside'", ":2: effect.lock", "another name");
    add("odd name", "effect.'a.b'.at = 'outside'", ":2: effect.a.b", "[names]");
    add("no kind", "layer.inbox.on = 'write'", ":2: layer.inbox", "kind");
    add("odd kind", "[layer.inbox]\nkind = 'unique'", ":3: layer.inbox.kind", "unique_index");
    add("other kind's key", "[layer.inbox]\nkind = 'unique_index'\nttl = '1s'",
        ":4: layer.inbox.ttl", "on_conflict");
    add("guards nothing", "[unique_index]\non = 'shipp'\n[effect.ship]\nat = 'database'",
        ":3: unique_index.on", "ship");
    add("guards outside", "payment = {}\nunique_index.on = 'charge'", ":3: unique_index",
        "provider_key");
    add("guards unlisted", "effect.ship.at = 'database'\nunique_index.on = 'ship'",
        ":3: unique_index", "Add that step");
    add("late lock", "lock = {}\nfencing = {}\nservice.steps = ['write', 'lock', 'work']",
        ":3: fencing", "List the lock before");
    add("two tokens", "token = {}\nlayer.other.kind = 'token'", ":3: layer.other", "Switch one");
    add("newer stock", "version_check.version = 'newer_only'", ":2: version_check", "set_value");
    add("no such node", "incident = [{ kind = 'kill', node = 2 }]", ":2: incident.1.node",
        "service.nodes is 1");
    add("slow row", "effect.ship.at = 'database'\nfault = [{ kind = 'slow', point = 'ship' }]",
        ":3: fault.1.point", "cannot strike");
    add("unknown word", "names.shop = 'x'", ":2: names.shop", "shop");
    add("long word", "names.client = '" + std::string(41, 'x') + "'", ":2: names.client",
        "40 characters");
    add("steps", "service.steps = [" + manyOf(100, "'work',") + "'write']", ":2: service.steps",
        "100 steps");
    add("effects", manyOf(31, "effect.e{}.at = 'outside'\n"), ":32: effect.e30", "30 effects");
    add("layers", manyOf(21, "layer.l{}.kind = 'lock'\n"), ":22: layer.l20.kind", "20 layers");
    add("nodes", "service.nodes = 10001", ":2: service.nodes", "at most 10000");
    add("partitions", "broker.partitions = 10001", ":2: broker.partitions", "at most 10000");
  }

  void anImpossibleSystemIsRefusedAtItsLine() {
    QFETCH(QString, toml);
    QFETCH(QString, where);
    QFETCH(QString, advice);
    const std::string refusal = refusalOfSystem(toml.toStdString());
    VERIFY_CONTAINS(refusal, where.toStdString());
    VERIFY_CONTAINS(refusal, advice.toStdString());
  }

  void aSystemAtEveryLimitRuns() {
    const std::string toml =
        manyOf(30, "effect.e{}.at = 'outside'\n") + manyOf(20, "layer.l{}.kind = 'lock'\n") +
        "service.nodes = 10000\nbroker.partitions = 10000\nconsumer.steps = [" +
        manyOf(30, "'e{}',") + manyOf(20, "'l{}',") + manyOf(49, "'work',") + "'write']";
    QCOMPARE(metric(scenarioFrom(toml), "effects.e29.once"), 1.0);
    QCOMPARE(metric(scenarioFrom(toml), "layers.l19.passed"), 1.0);
    QCOMPARE(metric(scenarioFrom(toml), "outcomes.correct"), 1.0);
  }

  void whatIsNotListedTakesItsUsualPlace() {
    COMPARE_TEXT(handlersOf("token = {}\nlock = {}\nservice.steps = ['record', 'work', 'write']"),
                 "token lock work write ||");
    COMPARE_TEXT(handlersOf("record = {}\nlock = {}\nservice.steps = ['transaction', 'write']"),
                 "record transaction lock write ||");
    COMPARE_TEXT(handlersOf("broker = {}\npayment = {}\nmarker = {}\nselect_first = "
                            "{}\nservice.steps = ['write', 'publish']"),
                 "select_first write publish |marker work charge |");
  }

  void aSystemTypedLooselyIsTheSame() {
    const std::string clean =
        "service.steps = ['work', 'send_mail']\neffect.send_mail.at = 'outside'\n"
        "layer.once = { kind = 'provider_key', on = 'send_mail' }\nnames.provider = 'Bank'";
    const std::string loose =
        "Names.Payment = 'Bank'\r\nSERVICE.steps = 'Work; Send-Mail'\r\nLayer.Once = { On = 'Send "
        "mail', Kind = 'Provider-Key' }\r\n"
        "[Effect.Send-Mail]\r\nAt = 'Outside'";
    COMPARE_TEXT(writeScenario(scenarioFrom(loose), standardCatalogue()),
                 writeScenario(scenarioFrom(clean), standardCatalogue()));
  }

  void assignmentsBuildASystemAndRemovalUndoesThem() {
    const Scenario plain = scenarioFrom("service.steps = ['write']");
    Scenario built =
        scenarioFrom("", {"effect.ship.at=database", "service.steps=[write, ship]",
                          "layer.inbox.kind=unique_index", "layer.inbox.on=ship",
                          "names.ship=parcel", "fault.1.point=ship", "expect.effects.ship.once=1"});
    // The lost reply is retried: the write happens again, and the inbox stops the second shipment.
    QCOMPARE(metric(built, "effects.write.duplicated"), 1.0);
    QCOMPARE(metric(built, "layers.inbox.caught"), 1.0);
    COMPARE_TEXT(shortcomings(built), "");
    QCOMPARE(changesBetween(built, plain, standardCatalogue()).front().key,
             std::string("layer.inbox.kind"));
    for (const char* name : {"inbox", "ship"}) removeOwnPart(built, standardCatalogue(), name);
    QVERIFY(built == plain);
    VERIFY_CONTAINS(refusalOfSystem("", {"layer.inbox.on=write"}), "kind");
  }

  void theUsersWordsChangeNoResult() {
    const std::string system =
        "payment = {}\nlock = {}\nfault = [{ kind = 'drop', point = 'response' }]\n";
    const Scenario named = scenarioFrom(
        system +
        "names = { client = 'Stripe %2', write = 'refund', lock = 'mutex', database = 'Ledger' }");
    COMPARE_TEXT(everyMetric(metricsFrom(named)), everyMetric(metricsFrom(scenarioFrom(system))));
    const std::shared_ptr<const Legend> legend = compile(named, standardCatalogue()).legend;
    COMPARE_TEXT(legend->nameOf(Actor{Role::click, 1}).english(), "Stripe %2 1");
    COMPARE_TEXT(legend->effects[EffectId::write].counted(2).english(), "2 × refund");
    COMPARE_TEXT(legend->stores[StoreId::database].english(), "Ledger");
    COMPARE_TEXT(legend->layers[standardCatalogue().layer("lock").value()].noun.english(),
                 "the mutex");
  }

  void whatHasNoEffectIsPointedOut() {
    const auto oversight = [](const std::string& toml) {
      const std::vector<Problem> found = oversightsIn(scenarioFrom(toml), standardCatalogue());
      return found.empty() ? "" : found.front().key;
    };
    COMPARE_TEXT(oversight("effect.email.at = 'outside'"), "effect.email");
    COMPARE_TEXT(oversight("payment = {}\nservice.steps = ['write']"), "payment");
    COMPARE_TEXT(oversight("lock = {}\nservice.steps = ['write', 'lock']"), "service.steps");
    COMPARE_TEXT(oversight("database.replica_lag = '1s'"), "database.replica_lag");
    COMPARE_TEXT(oversight("broker.dedup_window = '5min'"), "broker.dedup_window");
    COMPARE_TEXT(oversight("client = { schedule = ['1s'], tries = 5 }"), "client.tries");
    COMPARE_TEXT(oversight("incident = [{ kind = 'kill', every = '7d' }]"), "");
  }
};

IDEMSIM_SUITE(OwnSystemTest)

}  // namespace idemsim::test

#include "own_system_test.moc"

// Systems and defences that the catalogue does not have. Each works, or fails with a message.

#include "simulation/kernel/require.h"
#include "simulation/plan/compile.h"
#include "simulation/scenario/overrides.h"
#include "simulation/story/story.h"
#include "simulation/world/context.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

const PointSpec kNoteNonce{"made_up.note", PointKind::cache, Text::verbatim("note")};
const PointSpec kUnlisted{"made_up.nose", PointKind::cache, Text::verbatim("nose")};

// Runs the rest again after an exception.
class Retrying final : public Defence {
 public:
  using Defence::Defence;

  Task handle(const Context& run) const override {
    const Answer first = co_await run.next();
    if (first != Answer::error) co_return first;
    co_return co_await run.next();
  }
};

class Doubling final : public Defence {
 public:
  using Defence::Defence;

  Task handle(const Context& run) const override {
    co_await run.next();
    co_return co_await run.next();
  }
};

// Stores a key made of an id of its own kind.
class Noncing final : public Defence {
 public:
  explicit Noncing(const DefenceSetup& setup)
      : Defence(setup), nonce_(setup.idKind("nonce")), note_(setup.step(kNoteNonce)) {}

  Task handle(const Context& run) const override {
    const CacheCommand note = CacheCommand::set(keyOf(run.freshId(nonce_)), {}, 1_h);
    co_await run.cache(note_, note);
    co_return co_await run.next();
  }

 private:
  IdKind nonce_;
  PointId note_;
};

class Greedy final : public Defence {
 public:
  explicit Greedy(const DefenceSetup& setup) : Defence(setup) {
    for (int kind = 0; kind < 100; ++kind) setup.idKind("kind" + std::to_string(kind));
  }
};

class Misnaming final : public Defence {
 public:
  explicit Misnaming(const DefenceSetup& setup) : Defence(setup) { setup.step(kUnlisted); }
};

class Handleless final : public Defence {
 public:
  using Defence::Defence;
};

// A scenario's system, with layers added and steps listed.
class MadeUpSystem {
 public:
  explicit MadeUpSystem(std::string_view toml) : scenario_(scenarioFrom(toml)) {}

  template <class Kind, Site Where = Site::service>
  void add() {
    spec_ = {.name = "made_up",
             .steps = {kNoteNonce},
             .place =
                 [](const LayerSettings&) {
                   return Placement{.wraps = Where, .outermost = Where == Site::service};
                 },
             .make = makeDefence<Kind>};
    std::vector<const DefenceSpec*> defences;
    for (const LayerId layer : standardCatalogue().layers())
      defences.push_back(&standardCatalogue().defence(layer));
    defences.push_back(&spec_);
    catalogue_ = &own_.emplace(defences);
    scenario_.switchPart(spec_.name, true);
  }
  void addLock(const std::string& name, const std::vector<std::string>& settings = {}) {
    const std::string table = "layer." + name + ".";
    set(table + "kind=lock");
    for (const std::string& setting : settings) set(table + setting);
  }
  void set(std::string_view assignment) { applyAssignment(scenario_, *catalogue_, assignment); }

  Plan plan() const { return compile(scenario_, *catalogue_); }
  Metrics metrics() const { return runPlan(plan()).metrics; }
  Episode episode() const {
    const Plan compiled = plan();
    Episode traced{compiled.legend, {}, {}, {}};
    runPlan(compiled, {.traces = [](IntentId id) { return id == IntentId{1}; },
                       .onIntent =
                           [&](const IntentSummary& summary, std::vector<Event>& events) {
                             if (summary.id == IntentId{1})
                               traced = {compiled.legend, summary, {}, std::move(events)};
                             return Proceed::yes;
                           }});
    return traced;
  }
  std::string failure() const {
    try {
      metrics();
    } catch (const std::exception& error) {
      return error.what();
    }
    return "It ran.";
  }

 private:
  Scenario scenario_;
  DefenceSpec spec_;
  std::optional<Catalogue> own_;
  const Catalogue* catalogue_ = &standardCatalogue();
};

int timesStarted(const Episode& episode, std::string_view point) {
  return static_cast<int>(std::ranges::count_if(episode.events, [&](const Event& event) {
    const auto* step = event.as<event::StepStarted>();
    return step != nullptr && episode.point(step->point).name == point;
  }));
}

}  // namespace

class NewDefenceTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void twoLocksAreHeldAndReleasedApart() {
    // The second click comes when both have been released, so neither has a holder left.
    MadeUpSystem system("intent = [{ clicks = ['1s'] }]\n[lock]");
    system.addLock("item_lock", {"key=item"});
    const Metrics metrics = system.metrics();
    QCOMPARE(metrics.counts[Counter::overlaps].count, 0);
    QCOMPARE(metrics.counts[Counter::cache_calls].count, 8);
    QCOMPARE(metrics.layers.back().of(Verdict::leaked, &cause::kReleased).count, 1);
  }

  void anOuterLockThatExpiresIsSeenBehindAnInnerOne() {
    MadeUpSystem system("intent = [{ clicks = ['150ms'] }]\nclient.tries = 1\nlock.ttl = '100ms'");
    system.addLock("item_lock", {"key=item"});
    const Metrics metrics = system.metrics();
    QCOMPARE(metrics.counts[Counter::expired_locks].count, 1);
    QCOMPARE(metrics.counts[Counter::overlaps].count, 1);
    QCOMPARE(metrics.layers.back().verdicts[Verdict::caught].count, 1);
    QCOMPARE(metrics.outcomes[Outcome::correct].count, 1);
  }

  void fencingChecksTheGrantOfEachLock() {
    // Only the outer lock is shared. It expires under the first buyer, who writes last.
    MadeUpSystem system(
        "intent = [{ item = 1 }, { item = 1, at = '200ms' }]\nclient.tries = 1\n"
        "fault = [{ kind = 'pause', point = 'write', for = '500ms' }]\nlock = { ttl = '100ms', key "
        "= 'item' }\n[fencing]");
    system.addLock("own_lock", {"key=request_id"});
    QCOMPARE(system.metrics().counts[Counter::writes].count, 1);
  }

  void twoWatchdogsEachRenewTheirOwnLock() {
    MadeUpSystem system("service.work = '950ms'\nlock = { ttl = '300ms', watchdog = true }");
    system.addLock("item_lock", {"key=item", "ttl=600ms", "watchdog=true"});
    // Each is held for some 960 ms, and renewed every third of its TTL.
    QCOMPARE(timesStarted(system.episode(), "lock.renew"), 9);
    QCOMPARE(timesStarted(system.episode(), "item_lock.renew"), 4);
    QCOMPARE(system.metrics().counts[Counter::expired_locks].count, 0);
  }

  void aCrashEndsBothWatchdogs() {
    MadeUpSystem system(
        "client.tries = 1\nfault = [{ kind = 'crash', point = 'write' }]\nlock = { ttl = '450ms', "
        "watchdog = true }");
    system.addLock("item_lock", {"key=item", "ttl=450ms", "watchdog=true"});
    QCOMPARE(timesStarted(system.episode(), "lock.renew"), 1);
    QCOMPARE(timesStarted(system.episode(), "item_lock.renew"), 1);
  }

  void aSecondNextRunsTheRestAgain() {
    MadeUpSystem system("client.tries = 1\nfault = [{ kind = 'error', point = 'work' }]\n[lock]");
    system.add<Retrying>();
    const Episode episode = system.episode();
    QCOMPARE(episode.summary.outcome, Outcome::correct);
    QCOMPARE(timesStarted(episode, "lock.acquire"), 2);
    QCOMPARE(timesStarted(episode, "lock.release"), 2);
  }

  void aSecondWriteCountsInATransactionToo() {
    MadeUpSystem system("");
    system.add<Doubling, Site::business>();
    QCOMPARE(system.metrics().outcomes[Outcome::duplicated].count, 1);
    system.set("service.steps=transaction,made_up,write");
    QCOMPARE(system.metrics().counts[Counter::writes].count, 2);
  }

  void aNewKindOfIdIsNamedInTheTrace() {
    MadeUpSystem system("");
    system.add<Noncing>();
    const Episode episode = system.episode();
    const auto set = std::ranges::find_if(episode.events, [](const Event& event) {
      return event.as<event::KeyChanged>() != nullptr;
    });
    const Key key = set->as<event::KeyChanged>()->key;
    QCOMPARE(indexOf(key.first.kind()), indexOf(IdKind::text) + 1);
    COMPARE_TEXT(episode.legend->nameOf(key), "made_up:n1.1");
  }

  void whatCannotWorkSaysWhy() {
    MadeUpSystem greedy("");
    greedy.add<Greedy>();
    VERIFY_CONTAINS(greedy.failure(), "32 kinds of id");
    MadeUpSystem misnaming("");
    misnaming.add<Misnaming>();
    VERIFY_CONTAINS(misnaming.failure(), "made_up.nose");
    MadeUpSystem handleless("");
    handleless.add<Handleless>();
    VERIFY_CONTAINS(handleless.failure(), "no `handle`");
    MadeUpSystem brokerless("");
    brokerless.set("service.steps=work,publish");
    VERIFY_CONTAINS(brokerless.failure(), "publish");
  }

  void stepsRunInTheOrderThatTheyAreListed() {
    // Behind the index, a repeat is stopped before it can charge.
    MadeUpSystem system(
        "fault = [{ kind = 'drop', point = 'response' }]\n[payment]\n[unique_index]");
    QCOMPARE(system.metrics().counts[Counter::charges].count, 2);
    system.set("service.steps=work,write,charge");
    QCOMPARE(system.metrics().counts[Counter::charges].count, 1);
    VERIFY_CONTAINS(tellStory(system.episode()).why.english(),
                    "rightly stopped by the unique index");
  }

  void aStoryNamesALayerFromTheTraceAlone() {
    MadeUpSystem system("intent = [{ clicks = ['50ms'] }]\nclient.tries = 1");
    system.addLock("item_lock", {"key=item"});
    VERIFY_CONTAINS(tellStory(system.episode()).why.english(),
                    "Server 2 was rightly stopped by the item_lock");
  }
};

IDEMSIM_SUITE(NewDefenceTest)

}  // namespace idemsim::test

#include "new_defence_test.moc"
